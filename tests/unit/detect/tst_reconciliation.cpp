#include "../connectors/warehouse_fixture.h"

#include "base/json_mapping.h"
#include "detect/reconcile/reconciliation.h"

#include <QJsonDocument>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

class Side : public WarehouseFixture
{
public:
    using WarehouseFixture::setUp;
    using WarehouseFixture::sql;

    Warehouse *warehouse() const { return m_warehouse.get(); }
};

/// As a dry run is: it notes each query and runs none.
class IdleWarehouse : public Warehouse
{
public:
    explicit IdleWarehouse(Warehouse *real) : m_real(real) {}

    const Dialect &dialect() const override { return m_real->dialect(); }
    Result<Rows> select(const QString &sql) override
    {
        queries << sql;
        return Rows();
    }
    Result<TableInfo> describe(const Relation &relation) override { return m_real->describe(relation); }
    Result<QList<ViewDefinition>> views() override { return m_real->views(); }
    Result<QList<TableInfo>> catalogue(const QStringList &schemas) override
    {
        return m_real->catalogue(schemas);
    }
    Result<std::optional<QString>> changeMark(const QList<Relation> &all) override
    {
        return m_real->changeMark(all);
    }
    Result<std::optional<double>> planCost(const QString &sql) override { return m_real->planCost(sql); }

    QStringList queries;

private:
    Warehouse *m_real;
};

/// Begins an INSERT that selects from `n`, whose `i` runs from 1 to `last`.
QString counting(int last)
{
    return QString("with recursive n(i) as (select 1 union all select i + 1 from n where i < %1) ").arg(last);
}

} // namespace

/// The source's table is `a`, and the copy's is `b`.
class ReconciliationTest : public QObject
{
    Q_OBJECT

    /// `@` stands for the side's table.
    Result<> onBoth(const QString &statements)
    {
        TRY(m_source.sql(QString(statements).replace('@', 'a')));
        TRY(m_copy.sql(QString(statements).replace('@', 'b')));
        return {};
    }

    Result<> makeOrders(int count)
    {
        compare({"id"}, {"amount"}, "at");
        return onBoth("create table @ (id integer, amount numeric(12, 2), at timestamp);" + counting(count) +
                      "insert into @ select i, i * 0.01, '2026-09-21 02:00:00' from n;"
                      "update @ set at = '2026-09-21 02:30:00' where id = 1");
    }

    void compare(const QStringList &key, const QStringList &sums, const QString &time = {})
    {
        m_reconciliation.settings.copy =
            m_reconciliation.settings.source = {.key = key, .sums = sums, .time = time};
    }

    Outcome run() { return runOn(m_copy.warehouse(), m_source.warehouse()); }

    Outcome runOn(const Result<Warehouse *> &copy, const Result<Warehouse *> &source)
    {
        m_now = m_now.addSecs(60);
        m_found = reconcile(m_reconciliation, copy, source, m_status, m_budget, m_now);
        m_status = m_found.statuses.value(0);
        return m_status.outcome;
    }

    Signal signal() const { return m_found.signals.value(0); }

    QString figures(const QStringList &names) const
    {
        QStringList values;
        for (const QString &name : names)
            values << signal().figures.value(name, "none");
        return values.join(' ');
    }

    Side m_source;
    Side m_copy;
    Reconciliation m_reconciliation;
    CostBudget m_budget;
    MonitorStatus m_status;
    Measurement m_found;
    QDateTime m_now;

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("sourceType");
        QTest::addColumn<QString>("copyType");
        QTest::newRow("postgres to sqlite") << "postgres"
                                            << "sqlite";
        QTest::newRow("sqlite to postgres") << "sqlite"
                                            << "postgres";
    }

    void init()
    {
        QFETCH_GLOBAL(QString, sourceType);
        QFETCH_GLOBAL(QString, copyType);
        m_source.setUp(sourceType);
        m_copy.setUp(copyType);
        m_reconciliation = {.copy = {.id = "lake:b", .name = "b", .relation = {.table = "b"}},
                            .source = {.id = "shop:a", .name = "a", .relation = {.table = "a"}}};
        m_budget = {};
        m_status = {};
        m_now = parseTime("2026-09-21 03:00:00");
    }

    /// Field case 2.
    void namesTheRowThatCommittedLate()
    {
        VERIFY_OK(makeOrders(50'000));
        VERIFY_OK(m_copy.sql("delete from b where id = 7741"));
        VERIFY_OK(m_source.sql("update a set at = '2026-09-21 02:29:58' where id = 7741;"
                               "insert into a values (50001, 5, '2026-09-21 02:30:01')"));
        QCOMPARE(run(), Outcome::Failed);
        QCOMPARE(signal().title, "b is missing 1 row of a");
        QCOMPARE(signal().summary,
                 "a holds 50,000 rows, and b holds 49,999. That leaves out 1 row in flight. "
                 "The sum of amount is 12,500,250 in the source and 12,500,172.59 in the copy. "
                 "The copy has 1 row missing: id 7741 (amount 77.41). Not compared: at.");
        QCOMPARE(figures({"missing_rows", "missing_sum(amount)", "extra_rows"}), "1 77.41 0");
        QCOMPARE(m_found.series.value(0).metric, (Metric{"b", "unreconciled_rows(a)"}));
        QCOMPARE(m_found.series.value(0).points.value(0).value, 1);
    }

    /// Field case 5.
    void confirmsACapByTotals()
    {
        VERIFY_OK(onBoth("create table @ (day int)"));
        for (const int total : {83, 91, 97, 104, 118, 131, 140}) {
            VERIFY_OK(m_source.sql(counting(total) + "insert into a select i from n"));
            VERIFY_OK(m_copy.sql(counting(std::min(total, 100)) + "insert into b select i from n"));
        }
        QCOMPARE(run(), Outcome::Failed);
        VERIFY_CONTAINS(signal().summary, "93 rows missing");
        QCOMPARE(signal().value, "93");
    }

    /// Field case 13.
    void quotesAwkwardNames()
    {
        VERIFY_OK(
            onBoth(R"(create table "Sales 2026" ("order" int, "Net Amount" numeric, "values" int, "a.b" int,
                                                       "say ""%1""" int);
                            insert into "Sales 2026" values (1, 2, 3, 4, 5), (2, 2.5, 3, 4, 5))"));
        VERIFY_OK(m_copy.sql(R"(delete from "Sales 2026" where "order" = 2)"));
        m_reconciliation.copy.relation = m_reconciliation.source.relation = {.table = "Sales 2026"};
        compare({"order", "say \"%1\""}, {"Net Amount", "values"}, "a.b");
        QCOMPARE(run(), Outcome::Failed);
        VERIFY_CONTAINS(signal().summary, "order 2, say \"%1\" 5 (Net Amount 2.5, values 3)");
    }

    void tellsEachKindOfMismatch()
    {
        VERIFY_OK(makeOrders(20));
        VERIFY_OK(m_copy.sql(
            "insert into b (id, amount) values (3, 0.03), (3, 0.03);"
            "update b set id = null where id = 4; update b set amount = amount + 0.01 where id = 5;"
            "update b set amount = amount - 0.01 where id = 6"));
        QCOMPARE(run(), Outcome::Failed);
        QCOMPARE(figures({"missing_rows", "extra_rows", "duplicate_rows", "differing_rows",
                          "duplicate_sum(amount)"}),
                 "1 1 2 2 0.06");
        VERIFY_CONTAINS(signal().summary, "1 row that the source lacks: id NULL (amount 0.04).");
        VERIFY_CONTAINS(signal().summary, "id 5 (amount off by 0.01); id 6 (amount off by -0.01).");
    }

    void matchesKeysAcrossTypes()
    {
        VERIFY_OK(m_source.sql(
            "create table a (u uuid, n numeric(9, 2), i bigint, d date, f boolean, s text, t text);"
            "insert into a values ('a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11', 7, 9007199254740993,"
            "'2026-05-01', true, 'é😀|,', null), (null, null, null, null, null, null, '')"));
        VERIFY_OK(m_copy.sql(
            "create table b (u text, n real, i text, d text, f int, s varchar(9), t text);"
            "insert into b values ('A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11', 7, '9007199254740993',"
            "'2026-05-01T00:00:00Z', 1, 'é😀|,', null), (null, null, null, null, null, null, '')"));
        compare({"u", "n", "i", "d", "f", "s", "t"}, {});
        QCOMPARE(run(), Outcome::Passed);
        VERIFY_OK(m_copy.sql("update b set s = '', t = null where t = ''"));
        QCOMPARE(run(), Outcome::Failed);
        QCOMPARE(figures({"missing_rows", "extra_rows"}), "1 1");
    }

    void keepsTextKeysOutOfTheSignal()
    {
        VERIFY_OK(onBoth("create table @ (phone text)"));
        VERIFY_OK(m_source.sql("insert into a values ('5550100'), ('a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11')"));
        compare({"phone"}, {});
        QCOMPARE(run(), Outcome::Failed);
        VERIFY_CONTAINS(m_status.figures.value(summaryWithKeys), "5550100");
        QCOMPARE(m_status.summary, signal().summary);
        VERIFY_CONTAINS(signal().summary, "a0eebc99");
        QVERIFY(!QJsonDocument(toJson(signal()).toObject()).toJson().contains("5550100"));
    }

    void addsDecimalsExactlyAndFloatsWithinTolerance()
    {
        VERIFY_OK(
            onBoth("create table @ (id int, big text, rate double precision);"
                   "insert into @ values (1, '123456789012345678901.123456789', 1000), (2, '0.1', null)"));
        compare({"id"}, {"big", "rate"});
        VERIFY_OK(m_copy.sql("update b set rate = 1000.0000000001 where id = 1"));
        QCOMPARE(run(), Outcome::Passed);
        VERIFY_OK(m_copy.sql("update b set rate = 1000.00001 where id = 1"));
        QCOMPARE(run(), Outcome::Failed);
        VERIFY_OK(
            m_copy.sql("update b set rate = 1000, big = '123456789012345678901.123456788' where id = 1"));
        QCOMPARE(run(), Outcome::Failed);
        QCOMPARE(figures({"source_sum(big)", "differing_sum(big)"}),
                 "123456789012345678901.223456789 -0.000000001");
        VERIFY_OK(m_copy.sql("update b set big = 'NaN'"));
        QCOMPARE(run(), Outcome::NotEvaluated);
        VERIFY_CONTAINS(m_status.summary, "big holds a value that is not a finite number");
    }

    void leavesOutWhatIsInFlight()
    {
        VERIFY_OK(makeOrders(20));
        VERIFY_OK(onBoth("insert into @ values (99, 1, '2099-01-01 00:00:00')"));
        VERIFY_OK(m_source.sql("update a set amount = 9, at = '2026-09-21 02:45:00' where id = 5;"
                               "insert into a values (21, 1, '2026-09-21 02:45:00')"));
        QCOMPARE(run(), Outcome::Passed);
        compare({}, {}, "at");
        QCOMPARE(run(), Outcome::Passed);
        compare({}, {"amount"}, "at");
        QCOMPARE(run(), Outcome::NotEvaluated);
        VERIFY_CONTAINS(m_status.summary, "Give a key");

        compare({"id"}, {"amount"}, "at");
        VERIFY_OK(m_source.sql("insert into a values (22, 1, '2026-09-21 02:29:00')"));
        QCOMPARE(run(), Outcome::Failed);
        m_reconciliation.settings.delay = std::chrono::minutes(5);
        QCOMPARE(run(), Outcome::Passed);
        VERIFY_OK(m_copy.sql("delete from b"));
        QCOMPARE(run(), Outcome::Failed);
        QCOMPARE(signal().value, "23");
    }

    void copesWithMoreInFlightThanItLists()
    {
        VERIFY_OK(makeOrders(20));
        VERIFY_OK(m_source.sql(counting(50'001) +
                               "insert into a select i + 20, 1, '2026-09-21 02:45:00' from n;"
                               "update a set amount = 9, at = '2026-09-21 02:45:00' where id = 5"));
        VERIFY_OK(m_copy.sql("delete from b where id = 6"));
        QCOMPARE(run(), Outcome::Failed);
        QCOMPARE(figures({"in_flight_rows", "missing_rows", "extra_rows"}), "50002 1 0");
    }

    void saysAtLeastPastTheCap()
    {
        VERIFY_OK(makeOrders(60'000));
        VERIFY_OK(m_copy.sql("delete from b where id > 10"));
        QCOMPARE(run(), Outcome::Failed);
        QCOMPARE(signal().title, "b is missing at least 59,990 rows of a");
        QCOMPARE(figures({"missing_rows_at_least", "missing_sum(amount)"}), "59990 none");
        QCOMPARE(signal().summary.count("id "), 5);
    }

    void comparesWhatTheFiltersLeave()
    {
        VERIFY_OK(makeOrders(20));
        VERIFY_OK(m_copy.sql("delete from b where id % 2 = 0"));
        const MonitorStatus whole = m_reconciliation.status();
        m_reconciliation.settings.source.where = "id % 2 = 1 or id < 0 -- odd";
        QCOMPARE(run(), Outcome::Passed);
        QVERIFY(m_status.id != whole.id && m_status.metric != whole.metric);
    }

    void remembersWhenItBeganToFail()
    {
        VERIFY_OK(makeOrders(20));
        QCOMPARE(run(), Outcome::Passed);
        const QDateTime passedAt = m_now;
        QCOMPARE(run(), Outcome::Passed);
        QCOMPARE(m_status.measuredAt, passedAt);

        VERIFY_OK(m_copy.sql("delete from b where id = 2"));
        QCOMPARE(run(), Outcome::Failed);
        const QDateTime failedAt = m_now;
        QCOMPARE(run(), Outcome::Failed);
        QCOMPARE(signal().at, failedAt);
        QCOMPARE(runOn(m_copy.warehouse(), Error{"The server is down."}), Outcome::NotEvaluated);
        QCOMPARE(m_status.failingSince, failedAt);
        VERIFY_OK(m_source.sql("delete from a where id = 2"));
        QCOMPARE(run(), Outcome::Passed);
        QVERIFY(!m_status.failingSince.isValid() && m_found.signals.isEmpty());
    }

    void saysWhyItIsNotEvaluated()
    {
        const auto reason = [this] { return run() == Outcome::NotEvaluated ? m_status.summary : QString(); };
        VERIFY_CONTAINS(reason(), "no table or view b");
        VERIFY_OK(makeOrders(2));
        compare({"idd"}, {});
        VERIFY_CONTAINS(reason(), "no column 'idd'. The nearest is 'id'");
        compare({"id"}, {}, "at");
        VERIFY_OK(onBoth("update @ set at = null"));
        VERIFY_CONTAINS(reason(), "no telling which rows are in flight");
        VERIFY_OK(onBoth("delete from @"));
        VERIFY_CONTAINS(reason(), "Neither side has rows");
        m_status = {};
        m_budget.spent = m_budget.limits.completenessPerDay;
        VERIFY_CONTAINS(reason(), "budget");
    }

    void showsBothSidesToADryRun()
    {
        VERIFY_OK(makeOrders(2));
        IdleWarehouse copy(m_copy.warehouse());
        IdleWarehouse source(m_source.warehouse());
        QCOMPARE(runOn(&copy, &source), Outcome::NotEvaluated);
        VERIFY_CONTAINS(copy.queries.join(' '), "checksum");
        VERIFY_CONTAINS(source.queries.join(' '), "checksum");
        QVERIFY(m_status.fingerprint.isEmpty());
    }
};

QTEST_GUILESS_MAIN(ReconciliationTest)
#include "tst_reconciliation.moc"
