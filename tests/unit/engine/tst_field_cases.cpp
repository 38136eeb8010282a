#include "depot.h"
#include "engine/asset_health.h"
#include "engine/triage.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

constexpr qint64 hour = Depot::hour;
constexpr qint64 day = Depot::day;
constexpr auto project = "projects: [{type: dbt, path: .}]\n";

qsizetype flaggedIn(const QList<Point> &points)
{
    return std::ranges::count_if(points, &Point::flagged);
}

} // namespace

/// Failures of kinds that public issue threads report, with nothing declared unless the case asks for it.
class TestFieldCases : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void oneRowThatCommitsLateIsNamedThoughVolumeIsInBand()
    {
        Depot depot;
        depot.now = parseTime("2026-05-20 02:35");
        VERIFY_OK(depot.create());
        VERIFY_OK(depot.addDays(Depot::about(2500, 20)));
        VERIFY_OK(depot.add(260, depot.midnight(), 5 * hour / 2));
        VERIFY_OK(executeSqlite(
            depot.path("app.db"),
            "attach '" + depot.path("data.db") +
                "' as copy;"
                "create table orders as select rowid as id, created_at, amount from copy.parcels;"
                "create table copy.orders as select * from main.orders where id <> 7741;"
                "update main.orders set amount = 19.99 where id = 7741;"
                "insert into main.orders values (60000, '2026-05-20 02:31:00', 5)"));
        depot.write("plumbline.yml",
                    "version: 1\nconnections: {db: {type: sqlite, path: data.db}, app: {type: sqlite, path: "
                    "app.db}}\n"
                    "reconcile: [{table: orders, connection: db, key: id, sum: amount, time: created_at,\n"
                    "             with: {table: orders, connection: app}}]\n");
        VERIFY_OK(depot.reopen());
        VERIFY_OK(depot.scanAfter(0));
        VERIFY_INCIDENTS(depot, 1);
        VERIFY_CONTAINS(depot.incident().diagnosis.title, "is missing 1 row");
        QCOMPARE(depot.monitor("db:main.orders", "rows").outcome, Outcome::Passed);
        const QString finding = depot.monitor("db:main.orders", "unreconciled_rows(app:main.orders)").summary;
        for (const char *part : {"7741", "19.99", "in flight"})
            VERIFY_CONTAINS(finding, part);
    }

    void nullsInAMergeKeyAreEqual()
    {
        Depot depot;
        VERIFY_OK(depot.create());
        VERIFY_OK(depot.sql("create table totals (day date, region text, amount real);"
                            "insert into totals values ('2026-05-01', 'north', 10), ('2026-05-01', null, 40),"
                            "('2026-05-01', null, 40), ('2026-05-01', null, 40)"));
        depot.writeManifest({{"parcels", {}}, {"totals", {"parcels"}}},
                            {{"materialized", "incremental"}, {"unique_key", QJsonArray{"day", "region"}}});
        VERIFY_OK(depot.open(project));
        VERIFY_OK(depot.scanAfter(0));
        VERIFY_INCIDENTS(depot, 1);
        for (const char *part : {"2 rows too many", "null in the key", "overstate amount by 80.00"})
            VERIFY_CONTAINS(depot.incident().signals.first().summary, part);
    }

    void aSiblingColumnAndTheNullsThatItLeavesAreOneIncident()
    {
        Depot depot;
        VERIFY_OK(depot.start(Depot::about(400, 30)));
        VERIFY_OK(depot.sql("alter table parcels add amount__alt real"));
        VERIFY_OK(depot.nextDay(400, {.amount = "case when i % 10 >= 3 then 15 end"}));
        VERIFY_INCIDENTS(depot, 1);
        VERIFY_CONTAINS(depot.story(), "null_share(amount)");
        VERIFY_CONTAINS(depot.story(), "'amount__alt' was added");
    }

    void identicalRoundCountsAreASuspectedCap()
    {
        Depot depot;
        VERIFY_OK(depot.start({71, 80, 76, 85, 79, 88, 74, 90, 81, 86, 78, 83, 91, 97}));
        for (int load = 0; load < 4; ++load)
            VERIFY_OK(depot.nextDay(100));
        VERIFY_INCIDENTS(depot, 1);
        QVERIFY(depot.points("parcels", "rows").last().isStuck());
        VERIFY_CONTAINS(depot.story(), "page or file limit; what is lost is unknown");
    }

    void anAbsentDayIsAZeroEvenInsideAWideBand()
    {
        Depot depot;
        VERIFY_OK(depot.start({20, 9, 40, 12, 35, 15, 38, 10, 31, 22, 40, 9, 28, 14, 36}));
        VERIFY_OK(depot.nextDay(0));
        VERIFY_OK(depot.nextDay(30));
        const QList<Point> points = depot.points("parcels", "rows");
        QCOMPARE(points.size(), 16);
        QVERIFY(points[14].value == 0 && points[14].flagged);
        QVERIFY(std::ranges::all_of(points,
                                    [](const Point &point) { return point.band.value_or(Band()).low >= 0; }));
        VERIFY_INCIDENTS(depot, 1);
    }

    void aTableThatIsEmptyEverySundayIsQuietOnSunday()
    {
        Depot depot;
        QList<int> counts = Depot::about(200, 42);
        for (qsizetype index = 0; index < counts.size(); ++index)
            counts[index] *=
                depot.now.addDays(index - counts.size()).date().dayOfWeek() == Qt::Sunday ? 0 : 1;
        VERIFY_OK(depot.start(counts));
        for (const int rows : Depot::about(200, 14))
            VERIFY_OK(depot.nextDay(depot.now.date().dayOfWeek() == Qt::Sunday ? 0 : rows));
        VERIFY_INCIDENTS(depot, 0);
        QCOMPARE(flaggedIn(depot.points("parcels", "rows", 14)), 0);
    }

    void anIncidentDoesNotTeachTheBaseline()
    {
        Depot depot;
        VERIFY_OK(depot.start({1000, 1010, 990, 1005, 995, 1000, 1002},
                              "monitors: [{table: parcels, time: created_at}]\n"));
        for (const int rows : {0, 0, 0, 1003, 998, 1008, 992, 1001, 0, 1004})
            VERIFY_OK(depot.nextDay(rows));
        QList<Point> zeros = depot.points("parcels", "rows");
        QCOMPARE(flaggedIn(zeros), 4);
        zeros.removeIf([](const Point &point) { return point.value > 0; });
        QCOMPARE(flaggedIn(zeros), 4);
        VERIFY_INCIDENTS(depot, 2);
    }

    void anUnfinishedBucketIsOpenButSilenceIsNoticedNow_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::newRow("derived") << "";
        QTest::newRow("by the day") << "monitors: [{table: parcels, time: created_at, every: 1d}]\n";
        QTest::newRow("in another zone") << "timezone: Asia/Tokyo\n";
    }

    void anUnfinishedBucketIsOpenButSilenceIsNoticedNow()
    {
        QFETCH(QString, settings);
        for (const int hoursLoaded : {6, 1}) {
            Depot depot;
            depot.now = parseTime("2026-05-20 06:10");
            VERIFY_OK(depot.create());
            VERIFY_OK(depot.addDays(Depot::about(2400, 28)));
            VERIFY_OK(depot.add(100 * hoursLoaded, depot.midnight(), hoursLoaded * hour));
            VERIFY_OK(depot.open(settings));
            VERIFY_OK(depot.scanAfter(0));
            VERIFY_INCIDENTS(depot, hoursLoaded == 6 ? 0 : 1);
            QCOMPARE(depot.monitor("parcels", "age_hours").outcome,
                     hoursLoaded == 6 ? Outcome::Passed : Outcome::Failed);
            if (hoursLoaded == 6)
                VERIFY_CONTAINS(depot.monitor("parcels", "rows").summary, "is open");
        }
    }

    void aChangeOfTheClocksIsNoAlarm_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<int>("rows");
        QTest::newRow("spring") << "2026-03-08" << 2300;
        QTest::newRow("autumn") << "2026-11-01" << 2500;
    }

    void aChangeOfTheClocksIsNoAlarm()
    {
        QFETCH(QString, change);
        QFETCH(int, rows);
        Depot depot;
        depot.now = parseTime(change + " 00:00");
        VERIFY_OK(depot.create());
        VERIFY_OK(depot.add(2400 * 21, depot.now.addDays(-21), 21 * day));
        VERIFY_OK(depot.open(
            "timezone: America/Chicago\nmonitors: [{table: parcels, time: created_at, every: 1d},\n"
            "           {table: parcels, time: created_at, every: 1h}]\n"));
        for (int scan = 0; scan < 12; ++scan) {
            VERIFY_OK(depot.add(300, depot.now, 3 * hour));
            VERIFY_OK(depot.scanAfter(3 * hour));
        }
        VERIFY_INCIDENTS(depot, 0);
        QCOMPARE(depot.points("parcels", "rows").last().value, rows);
        const QList<Point> hours = depot.points("parcels", "rows (2)", 30);
        QVERIFY(std::ranges::all_of(hours,
                                    [](const Point &point) { return point.value == 100 && !point.flagged; }));
        QCOMPARE(hours.last().at - hours.first().at, 29 * hour * 1000);
    }

    void aMonthEndThatLooksLikeAnOrdinaryDayIsFlagged_data()
    {
        QTest::addColumn<int>("daysOfHistory");
        QTest::addColumn<QString>("settings");
        QTest::newRow("learned") << 180 << "";
        QTest::newRow("declared") << 35 << "calendars: {closing: [last day]}\nwatch: {calendar: closing}\n";
    }

    void aMonthEndThatLooksLikeAnOrdinaryDayIsFlagged()
    {
        QFETCH(int, daysOfHistory);
        QFETCH(QString, settings);
        Depot depot;
        depot.now = parseTime("2026-02-28 12:00");
        QList<int> counts = Depot::about(200, daysOfHistory);
        for (qsizetype index = 0; index < counts.size(); ++index)
            counts[index] *= depot.now.addDays(index + 1 - counts.size()).date().day() == 1 ? 25 : 1;
        VERIFY_OK(depot.start(counts, settings));
        VERIFY_OK(depot.nextDay(5100));
        QVERIFY(!depot.points("parcels", "rows").last().flagged);
        for (const int rows : Depot::about(200, 30))
            VERIFY_OK(depot.nextDay(rows));
        VERIFY_INCIDENTS(depot, 0);
        VERIFY_OK(depot.nextDay(210));
        VERIFY_INCIDENTS(depot, 1);
        VERIFY_CONTAINS(depot.story(), "rows fell to 210");
    }

    void aMonthEndThatCannotBeKnownYetSaysSo()
    {
        Depot depot;
        depot.now = parseTime("2026-02-28 12:00");
        VERIFY_OK(depot.start(Depot::about(200, 20)));
        VERIFY_OK(depot.nextDay(5100));
        VERIFY_CONTAINS(depot.monitor("parcels", "rows").summary, "calendar");
    }

    void aVanishedSegmentIsAnIncidentAndANewOneIsLearned()
    {
        Depot depot;
        VERIFY_OK(depot.create());
        const Depot::Parcel usual{
            .country = "case when i % 46 = 0 then 'DK' when i % 2 = 0 then 'NO' else 'SE' end"};
        int daysAgo = 16;
        for (const int rows : Depot::about(18'400, daysAgo))
            VERIFY_OK(depot.add(rows, depot.midnight().addDays(-daysAgo--), day, usual));
        VERIFY_OK(depot.open("monitors: [{table: parcels, time: created_at, by: [country], rules: {moved: "
                             "distance <> 0}}]\n"));
        VERIFY_OK(depot.scanAfter(0));
        VERIFY_OK(depot.add(30, depot.midnight(), day, {.country = "'IS'"}));
        VERIFY_OK(depot.nextDay(18'000, {.country = "case when i % 2 = 0 then 'NO' else 'SE' end"}));
        VERIFY_INCIDENTS(depot, 1);
        QCOMPARE(depot.incident().diagnosis.title, "parcels: rows{country=DK} fell to 0");
        VERIFY_CONTAINS(depot.observations().value(0).summary, "new segment, country=IS, with 30 rows");
        const QList<Point> fresh = depot.points("parcels", "rows{country=IS}");
        QVERIFY(fresh.size() == 1 && !fresh.first().band);

        VERIFY_OK(depot.add(1, depot.now.addSecs(-hour), hour, {.country = "'FO'", .distance = "0"}));
        VERIFY_OK(depot.scanAfter(60));
        VERIFY_CONTAINS(depot.monitor("parcels", "rule(moved)").summary, "does not hold in 1 row");
    }

    void nothingToJudgeIsNotEvaluatedAndAMeasuredZeroPasses()
    {
        Depot depot;
        VERIFY_OK(depot.create("empty"));
        VERIFY_OK(depot.start(
            Depot::about(100, 14),
            "monitors:\n- {table: empty, time: created_at, columns: [amount]}\n- {table: dropped}\n"
            "- {table: parcels, metrics: {lag: min(0)}, bounds: {lag: {max: 60}}}\n"));
        QCOMPARE(depot.monitor("empty", "null_share(amount)").outcome, Outcome::NotEvaluated);
        VERIFY_CONTAINS(depot.monitor("empty", "null_share(amount)").summary, "no rows");
        QCOMPARE(depot.monitor("dropped", "rows").outcome, Outcome::NotEvaluated);
        VERIFY_CONTAINS(depot.monitor("dropped", "rows").summary, "dropped");
        QCOMPARE(depot.monitor("parcels", "lag").outcome, Outcome::Passed);
        VERIFY_LET(health, healthOf(depot.engine->workspace(), "dropped"));
        QCOMPARE(health.outcome, Outcome::NotEvaluated);
    }

    void emptyingATableMendsNeitherNullsNorDuplicates_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::newRow("nulls") << "update parcels set amount = null where created_at >= '2026-05-19'";
        QTest::newRow("duplicates") << "insert into parcels select * from parcels limit 3";
    }

    void emptyingATableMendsNeitherNullsNorDuplicates()
    {
        QFETCH(QString, damage);
        Depot depot;
        VERIFY_OK(depot.start(Depot::about(100, 20), "monitors: [{table: parcels, key: [created_at]}]\n"));
        VERIFY_OK(depot.sql(damage));
        VERIFY_OK(depot.scanAfter(60));
        VERIFY_INCIDENTS(depot, 1);
        VERIFY_OK(depot.sql("delete from parcels"));
        VERIFY_OK(depot.scanAfter(60));
        QCOMPARE(depot.all().first().state, IncidentState::Open);
        QCOMPARE(depot.monitor("parcels", "duplicates").outcome, Outcome::NotEvaluated);
    }

    void awkwardNamesAreMeasured()
    {
        Depot depot;
        VERIFY_OK(depot.create());
        VERIFY_OK(depot.addDays(Depot::about(100, 20)));
        VERIFY_OK(depot.sql("create table \"Sales 2026\" (created_at timestamp, \"order\" integer, \"Net "
                            "Amount\" real, \"values\" real,"
                            "\"a.b\" real, \"say \"\"hi\"\"\" real); insert into \"Sales 2026\" "
                            "select created_at, rowid, amount, distance, distance, distance from parcels; "
                            "drop table parcels"));
        VERIFY_OK(depot.open());
        VERIFY_OK(depot.scanAfter(0));
        for (const MonitorStatus &status : depot.monitors())
            QVERIFY2(status.outcome == Outcome::Passed, qPrintable(status.metric + ": " + status.summary));
        const QString query = depot.monitor("Sales 2026", "rows").query;
        for (const char *name :
             {"\"order\"", "\"Net Amount\"", "\"values\"", "\"a.b\"", "\"say \"\"hi\"\"\""})
            VERIFY_CONTAINS(query, name);
        VERIFY_OK(depot.sql("update \"Sales 2026\" set \"a.b\" = null where created_at >= '2026-05-19'"));
        VERIFY_OK(depot.scanAfter(60));
        VERIFY_CONTAINS(depot.story(), "null_share(a.b) rose to 100%");
    }

    void oneCauseWithFortyAlarmsIsOneIncident()
    {
        Depot depot;
        QMap<QString, QStringList> parents = {{"parcels", {}}, {"stock", {}}};
        QString build;
        for (int number = 0; number < 39; ++number) {
            const QString name = QString("mart_%1").arg(number);
            parents[name] << (number < 3 ? QString("parcels") : QString("mart_%1").arg(number % 3));
            VERIFY_OK(depot.create(name));
            build += QString("insert into %1 select * from parcels where rowid > (select count(*) from %1);")
                         .arg(name);
        }
        depot.writeManifest(parents);
        VERIFY_OK(depot.create());
        VERIFY_OK(depot.sql("create table stock (id integer); with recursive n(i) as (select 1 union all "
                            "select i + 1 from n where i < 50) "
                            "insert into stock select i from n"));
        VERIFY_OK(depot.add(6 * 24 * 12, depot.now.addDays(-12), 12 * day));
        VERIFY_OK(depot.sql("begin;" + build + "commit"));
        VERIFY_OK(depot.open(project + QString("watch: {include: [\"source:*\", \"mart_*\"]}\n")));
        // A day of hourly loads shows how soon the models follow.
        for (int scan = 0; scan < 30; ++scan) {
            VERIFY_OK(depot.sql("begin;" + Depot::rowsSql(6, depot.now, hour, {}) + build + "commit"));
            VERIFY_OK(depot.scanAfter(hour));
        }
        VERIFY_INCIDENTS(depot, 0);

        VERIFY_OK(depot.sql("insert into stock values (7), (8)"));
        qint64 entries = 0;
        for (int scan = 0; scan < 12; ++scan) {
            entries = depot.engine->workspace().history().length();
            VERIFY_OK(depot.scanAfter(hour / 2));
        }
        VERIFY_INCIDENTS(depot, 2);
        QCOMPARE(depot.all().first().asset.name, "raw.stock");
        QCOMPARE(depot.incident().asset.name, "raw.parcels");
        QCOMPARE(depot.incident().signals.size(), 1 + 39);
        QCOMPARE(depot.engine->workspace().history().length(), entries);
    }

    void theQueryCanBeSeenFirstAndReadsOnlyRecentRows()
    {
        Depot depot;
        QStringList metrics;
        for (int number = 0; number < 20; ++number)
            metrics << QString("m%1: max(amount + %1)").arg(number);
        VERIFY_OK(depot.create());
        VERIFY_OK(depot.addDays(Depot::about(100, 60)));
        VERIFY_OK(depot.open("monitors: [{table: parcels, time: created_at, by: none, metrics: {" +
                             metrics.join(", ") + "}}]\n"));
        const auto withMetrics = [](QList<PlannedQuery> queries) {
            queries.removeIf([](const PlannedQuery &query) { return !query.sql.contains("max(amount + "); });
            return queries;
        };
        VERIFY_LET(first, depot.engine->dryRun());
        QCOMPARE(withMetrics(first).size(), 1);
        QVERIFY(depot.monitors().isEmpty());

        VERIFY_OK(depot.scanAfter(0));
        VERIFY_LET(later, depot.engine->dryRun());
        QCOMPARE(withMetrics(later).size(), 1);
        const QString sql = withMetrics(later).first().sql;
        VERIFY_CONTAINS(sql, "\"created_at\" >= '2026-05-1");
        QVERIFY(!sql.contains("order by") && !sql.contains("random"));
        VERIFY_OK(depot.scanAfter(0));
        QCOMPARE(depot.monitor("parcels", "m19").query, sql);
    }

    void aQueryOverTheTimeLimitIsNotEvaluated()
    {
        Depot depot;
        VERIFY_OK(depot.start(
            Depot::about(100, 14),
            "limits: {query_timeout: 1s}\nmonitors: [{table: parcels, time: created_at, metrics: {endless: "
            "\"max((with recursive n(i) as (select 1 union all select i + 1 from n) select max(i) from "
            "n))\"}}]\n"));
        QCOMPARE(depot.monitor("parcels", "endless").outcome, Outcome::NotEvaluated);
        VERIFY_CONTAINS(depot.monitor("parcels", "endless").summary, "limit");
        VERIFY_INCIDENTS(depot, 0);
    }
};

QTEST_GUILESS_MAIN(TestFieldCases)
#include "tst_field_cases.moc"
