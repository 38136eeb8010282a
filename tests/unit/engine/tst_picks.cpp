#include "depot.h"
#include "detect/picks/column_names.h"
#include "engine/monitor_views.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

/// One table, with 96 rows a day for 30 days. A column is its definition and SQL for its values, in which `i`
/// counts the rows, `t` is a row's time in seconds, and `age` is in hours.
class PickedTable : public Depot
{
public:
    using Columns = QList<std::pair<QString, QString>>;

    static Columns dated(const Columns &columns)
    {
        return Columns{{"created_at timestamp", "datetime(t, 'unixepoch')"}} + columns;
    }

    Result<> scanFirst(const Columns &columns, const QString &table = "orders")
    {
        m_table = table;
        m_columns = columns;
        m_start = now.addDays(-30);
        TRY(rebuild());
        TRY(open());
        return scanAfter(0);
    }

    Result<> scanDaysLater(int days)
    {
        now = now.addDays(days);
        TRY(rebuild());
        return scanAfter(0);
    }

    Pick pick(const QString &role, const QString &column) const
    {
        const auto view = monitorsViewOf(engine->workspace());
        for (const Pick &one : view ? view->coverage.value(0).picks : QList<Pick>()) {
            if (one.role == role && one.column == column)
                return one;
        }
        return {.isTaken = false};
    }

    QStringList metrics() const
    {
        QStringList names;
        for (const MonitorStatus &status : monitors())
            names << status.metric;
        return names;
    }

private:
    Result<> rebuild() const
    {
        QStringList definitions;
        QStringList values;
        for (const auto &[definition, value] : m_columns) {
            definitions << definition;
            values << value;
        }
        TRY(sql(QString("drop table if exists %1; create table %1 (%2);"
                        "with recursive n(i, t) as (select 0, %4 + 450 union all "
                        "select i + 1, t + 900 from n where t + 900 < %5) "
                        "insert into %1 select %3 from (select i, t, (%5 - t) / 3600.0 as age from n)")
                    .arg(m_table, definitions.join(", "), values.join(", "),
                         QString::number(m_start.toSecsSinceEpoch()),
                         QString::number(now.toSecsSinceEpoch()))));
        return {};
    }

    QString m_table;
    Columns m_columns;
    QDateTime m_start;
};

using Columns = PickedTable::Columns;

constexpr auto varied = "10 + i * 7 % 11";

/// Filled in the rows for which `isShipped` holds.
Columns shipping(const QString &isShipped)
{
    return {{"carrier text", "case when " + isShipped + " then 'post' end"},
            {"cost real", "case when " + isShipped + " then " + varied + " else 0 end"}};
}

Columns shippedAt(const QString &isShipped)
{
    return {
        {"shipped_at timestamp", "case when " + isShipped + " then datetime(t + 108000, 'unixepoch') end"}};
}

} // namespace

/// How columns are picked with nothing declared.
class TestPicks : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTimeOfChangeTellsFreshnessAlone()
    {
        PickedTable table;
        VERIFY_OK(table.scanFirst({{"updated_at timestamp", "datetime(t, 'unixepoch')"}}));
        QCOMPARE(table.monitor("orders", "age_hours").outcome, Outcome::Passed);
        QVERIFY(!table.metrics().contains("rows"));
        VERIFY_CONTAINS(table.pick("time", "*").reason, "New rows are not watched");
        VERIFY_OK(table.scanAfter(3 * Depot::day));
        VERIFY_INCIDENTS(table, 1);
        VERIFY_CONTAINS(table.story(), "By 'updated_at'");
    }

    void aTimeOfCreationIsPreferred_data()
    {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("value");
        QTest::newRow("timestamp") << "created_at timestamp"
                                   << "datetime(t, 'unixepoch')";
        QTest::newRow("epoch") << "created integer"
                               << "t";
        QTest::newRow("milliseconds") << "CreatedAt integer"
                                      << "t * 1000";
        QTest::newRow("date key") << "date_key integer"
                                  << "strftime('%Y%m%d', t, 'unixepoch')";
    }

    void aTimeOfCreationIsPreferred()
    {
        QFETCH(QString, column);
        QFETCH(QString, value);
        PickedTable table;
        table.now = parseTime("2028-03-10 12:00"); // The history holds a leap day.
        VERIFY_OK(table.scanFirst({{"updated integer", "t"}, {column, value}}));
        VERIFY_INCIDENTS(table, 0);
        VERIFY_CONTAINS(table.monitor("orders", "age_hours").summary, column.section(' ', 0, 0));
        const QList<Point> points = table.points("orders", "rows", 25);
        QCOMPARE(points.size(), 25);
        QCOMPARE(utcFromMSecs(points.last().at), parseTime("2028-03-09 00:00"));
        QVERIFY(std::ranges::all_of(points, [](const Point &point) { return point.value == 96; }));
        QCOMPARE(table.metrics().filter("mean("), QStringList());
    }

    void aTimeAndAKeyAreFoundWhateverTheyAreCalled()
    {
        PickedTable table;
        VERIFY_OK(table.scanFirst({{"beleg text", "'B' || i"},
                                   {"notiz text", "'2026 war gut'"},
                                   {"gebucht_am text", "datetime(t, 'unixepoch')"}}));
        QVERIFY(table.pick("time", "gebucht_am").isTaken);
        QVERIFY(table.pick("key", "beleg").isTaken);
        QCOMPARE(table.points("orders", "rows", 1).value(0).value, 96);
    }

    void aFirstColumnThatRepeatsIsNoKey()
    {
        PickedTable table;
        VERIFY_OK(table.scanFirst(
            {{"kunde integer", "i / 2"}, {"created_at timestamp", "datetime(t, 'unixepoch')"}}));
        QVERIFY(!table.metrics().contains("duplicates"));
    }

    void aTableWithNoTimeSaysWhatIsNotWatched()
    {
        PickedTable table;
        VERIFY_OK(table.scanFirst({{"weight real", varied}}));
        const Pick pick = table.pick("time", "*");
        QVERIFY(!pick.isTaken);
        for (const char *part : {"Freshness and new rows are not watched", "No column's name", "`time`"})
            VERIFY_CONTAINS(pick.reason, part);
    }

    void columnsThatAreFilledInLaterOpenNothing_data()
    {
        QTest::addColumn<Columns>("columns");
        QTest::addColumn<QString>("evidence");
        QTest::newRow("with a time") << shipping("age > 30") + shippedAt("age > 30") +
                                            Columns{
                                                {"method text", "case when age > 30 then 'm' || (i % 2) end"}}
                                     << "'shipped_at'";
        QTest::newRow("with a status")
            << shipping("age > 30") +
                   Columns{{"status text", "case when age < 9 then 'placed' when age < 30 then "
                                           "'packed' when age < 70 then 'sent' else 'done' end"}}
            << "'status'";
        QTest::newRow("gradually") << shipping("age > i * 37 % 72") << "gradually";
    }

    void columnsThatAreFilledInLaterOpenNothing()
    {
        QFETCH(Columns, columns);
        QFETCH(QString, evidence);
        PickedTable table;
        VERIFY_OK(table.scanFirst(PickedTable::dated(columns)));
        VERIFY_CONTAINS(table.pick("measure", "carrier").reason, evidence);
        VERIFY_CONTAINS(table.pick("amount", "cost").reason, evidence);
        QVERIFY(!table.pick("segment", "method").isTaken);
        VERIFY_OK(table.scanDaysLater(1));
        VERIFY_INCIDENTS(table, 0);
    }

    void aFaultAtTheFirstScanOpensAnIncident_data()
    {
        QTest::addColumn<Columns>("columns");
        for (const int days : {1, 4})
            QTest::addRow("%d days", days) << shipping(QString("age > 12 + 24 * %1").arg(days));
        QTest::newRow("in some rows") << shipping("age > 72 or i % 5 < 3");
        QTest::newRow("beside a time that is filled in later")
            << shipping("age > 48") + shippedAt("age > 30");
        QTest::newRow("with an earlier time")
            << shipping("age > 48") +
                   Columns{{"signed_up_at timestamp", "case when age > 48 then '2025-01-01 10:00:00' end"}};
    }

    void aFaultAtTheFirstScanOpensAnIncident()
    {
        QFETCH(Columns, columns);
        PickedTable table;
        VERIFY_OK(table.scanFirst(PickedTable::dated(columns)));
        VERIFY_INCIDENTS(table, 1);
        VERIFY_CONTAINS(table.story(), "null_share(carrier)");
        VERIFY_CONTAINS(table.story(), "zero_share(cost)");
    }

    void aColumnThatEmptiedLongAgoIsWatched()
    {
        for (const int days : {9, 20}) {
            PickedTable table;
            const QString isOlder = QString("age > 24 * %1").arg(days);
            VERIFY_OK(table.scanFirst(PickedTable::dated(shipping(isOlder) + shippedAt(isOlder))));
            for (const char *metric : {"null_share(carrier)", "null_share(shipped_at)", "zero_share(cost)"})
                QVERIFY2(table.metrics().contains(metric), metric);
        }
    }

    void aWaitThatGrowsOldIsJudged()
    {
        PickedTable table;
        const QString isShipped = QString("t < %1").arg(table.now.addDays(-2).toSecsSinceEpoch());
        VERIFY_OK(table.scanFirst(PickedTable::dated(shipping(isShipped) + shippedAt(isShipped))));
        VERIFY_INCIDENTS(table, 0);
        VERIFY_OK(table.scanDaysLater(5));
        VERIFY_INCIDENTS(table, 1);
        VERIFY_CONTAINS(table.story(), "null_share(carrier)");
    }

    void namesAreSplitIntoWords()
    {
        for (const char *name : {"OrderId", "orderID", "Order Id", "ORDER_ID", "Order_Id"})
            QCOMPARE(wordsOfName(name), "order_id");
        QCOMPARE(wordsOfName("HTTPStatus"), "http_status");

        PickedTable table;
        VERIFY_OK(table.scanFirst({{"OrderId integer", "i"},
                                   {"CreatedAt text", "datetime(t, 'unixepoch')"},
                                   {"CountryCode text", "case when i % 2 then 'NO' else 'SE' end"},
                                   {"TotalAmount real", varied}},
                                  "CamelOrders"));
        QVERIFY(table.pick("key", "OrderId").isTaken);
        QVERIFY(table.pick("time", "CreatedAt").isTaken);
        QVERIFY(table.pick("segment", "CountryCode").isTaken);
        QVERIFY(table.pick("amount", "TotalAmount").isTaken);
        QVERIFY(!table.metrics().contains("mean(OrderId)"));
    }

    void meansFillTheRoomWithMoneyFirst()
    {
        Columns columns;
        for (int number = 0; number < 10; ++number)
            columns << std::pair(QString("size_%1 real").arg(number), QString(varied));
        columns << std::pair("price real",
                             QString("(%1) * case when age < 36 then 100 else 1 end").arg(varied));
        PickedTable table;
        VERIFY_OK(table.scanFirst(PickedTable::dated(columns)));
        VERIFY_CONTAINS(table.story(), "mean(price)");
        QVERIFY(table.metrics().contains("mean(size_4)"));
        QVERIFY(!table.metrics().contains("mean(size_9)"));
        VERIFY_CONTAINS(table.pick("measure", "size_9").reason, "has its 12 series");
    }

    void personalValuesMakeNoSegment_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<bool>("isTaken");
        QTest::newRow("email") << "buyer@example.com" << false;
        QTest::newRow("account") << "NO93 8601 1117 947" << false;
        QTest::newRow("card") << "**** 4242" << false;
        QTest::newRow("phone") << "+1 (202) 555-0100" << false;
        QTest::newRow("text") << "rang twice and asked us to leave it at the back door" << false;
        QTest::newRow("category") << "Spring campaign 2026" << true;
    }

    void personalValuesMakeNoSegment()
    {
        QFETCH(QString, value);
        QFETCH(bool, isTaken);
        PickedTable table;
        VERIFY_OK(table.scanFirst(
            PickedTable::dated({{"source text", "case when i % 2 then 'web' else '" + value + "' end"}})));
        const Pick pick = table.pick("segment", "source");
        QCOMPARE(pick.isTaken, isTaken);
        QCOMPARE(pick.reason.contains("kept for good"), !isTaken);
        QVERIFY(!pick.reason.contains(value));
        QCOMPARE(table.points("orders", "rows{source=" + value + '}').isEmpty(), !isTaken);
    }
};

QTEST_GUILESS_MAIN(TestPicks)
#include "tst_picks.moc"
