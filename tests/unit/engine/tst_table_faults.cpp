#include "depot.h"
#include "engine/asset_health.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

constexpr qint64 hour = Depot::hour;
constexpr qint64 day = Depot::day;

/// The night's load, stamped at 02:00.
Result<> loadAtTwo(const Depot &depot, int daysAgo, int rows)
{
    TRY(depot.sql(QString("with recursive n(i) as (select 1 union all select i + 1 from n where i < %1) "
                          "insert into loads select 5 + (i * %1) % 7, '%2' from n where i <= %1")
                      .arg(rows)
                      .arg(toRfc3339(depot.midnight().addDays(-daysAgo).addSecs(2 * hour)))));
    return {};
}

/// Scanned at 03:00, after 30 such loads.
Result<> startNightly(Depot &depot)
{
    depot.now = parseTime("2026-05-20 03:00");
    TRY(depot.sql("create table loads (weight integer, _loaded_at timestamp)"));
    int daysAgo = 30;
    for (const int rows : Depot::about(300, daysAgo))
        TRY(loadAtTwo(depot, --daysAgo, rows));
    TRY(depot.open());
    return depot.scanAfter(0);
}

Result<> nextNight(Depot &depot, int rows)
{
    TRY(loadAtTwo(depot, -1, rows));
    return depot.scanAfter(day);
}

} // namespace

class TestTableFaults : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aStampedLoadIsJudgedAsItLands()
    {
        Depot depot;
        VERIFY_OK(startNightly(depot));
        VERIFY_OK(nextNight(depot, 60));
        VERIFY_INCIDENTS(depot, 1);
        QCOMPARE(depot.incident().diagnosis.title, "loads: rows fell to 60");
    }

    void aMissedLoadThatTheNextMakesUpIsOneIncident()
    {
        Depot depot;
        VERIFY_OK(startNightly(depot));
        VERIFY_OK(nextNight(depot, 0));
        VERIFY_INCIDENTS(depot, 1);
        for (const int rows : {0, 905, 296, 303, 299})
            VERIFY_OK(nextNight(depot, rows));
        VERIFY_INCIDENTS(depot, 1);
        QCOMPARE(depot.incident().state, IncidentState::Resolved);
    }

    void aScanJustAfterOneBuildSaysNothingOfTheHoursAround_data()
    {
        QTest::addColumn<int>("minutes");
        QTest::newRow("later") << 55;
        QTest::newRow("earlier") << -30;
    }

    void aScanJustAfterOneBuildSaysNothingOfTheHoursAround()
    {
        QFETCH(int, minutes);
        Depot depot;
        depot.now = parseTime("2026-05-20 00:05");
        for (const char *table : {"parcels", "built"}) {
            VERIFY_OK(depot.create(table));
            VERIFY_OK(depot.addDays(Depot::about(900, 20), table));
        }
        depot.writeManifest({{"parcels", {}}, {"built", {"parcels"}}});
        VERIFY_OK(depot.open("projects: [{type: dbt, path: .}]\nwatch: false\nmonitors: [{table: built}]\n"));
        VERIFY_OK(depot.scanAfter(0));
        VERIFY_OK(depot.add(900, depot.midnight(), day, {}, "built"));
        VERIFY_OK(depot.scanAfter(day));
        if (minutes > 0)
            VERIFY_OK(depot.add(900, depot.midnight(), day, {}, "built"));
        VERIFY_OK(depot.scanAfter(day + 60LL * minutes));
        VERIFY_INCIDENTS(depot, 0);
    }

    void anAggregatesNewestDateMayHoldOnlyAPartOfItsDay()
    {
        Depot depot;
        depot.now = parseTime("2026-05-20 02:00");
        VERIFY_OK(depot.create());
        VERIFY_OK(depot.addDays(Depot::about(900, 30)));
        VERIFY_OK(depot.sql(
            "create table daily (day date, country text, parcel_count integer, revenue real);"
            "insert into daily select date(created_at), country, count(*), sum(amount) from parcels "
            "where created_at < '2026-05-19 04:00' group by 1, 2"));
        depot.writeManifest({{"parcels", {}}, {"daily", {"parcels"}}});
        VERIFY_OK(depot.open("projects: [{type: dbt, path: .}]\nwatch: {include: [daily]}\n"));
        VERIFY_OK(depot.scanAfter(0));
        VERIFY_OK(depot.scanAfter(hour));
        QCOMPARE(utcFromMSecs(depot.points("daily", "rows", 1).value(0).at), parseTime("2026-05-18 00:00"));
        VERIFY_INCIDENTS(depot, 0);
    }

    void oneSilenceAcrossAWeekendIsOneIncident()
    {
        Depot depot;
        QList<int> counts = Depot::about(200, 42);
        for (qsizetype index = 0; index < counts.size(); ++index)
            counts[index] *=
                depot.now.addDays(index - counts.size()).date().dayOfWeek() >= Qt::Saturday ? 0 : 1;
        VERIFY_OK(depot.start(counts));
        for (int days = 0; days < 9; ++days)
            VERIFY_OK(depot.nextDay(0));
        VERIFY_INCIDENTS(depot, 1);
    }

    void wrongValuesUpstreamDoNotExplainABuildThatStops()
    {
        Depot depot;
        for (const char *table : {"parcels", "totals"}) {
            VERIFY_OK(depot.create(table));
            VERIFY_OK(depot.addDays(Depot::about(200, 30), table));
        }
        depot.writeManifest({{"parcels", {}}, {"totals", {"parcels"}}});
        VERIFY_OK(depot.open("projects: [{type: dbt, path: .}]\n"));
        VERIFY_OK(depot.scanAfter(0));
        VERIFY_OK(depot.nextDay(201, {.amount = "1500 + i % 7"}));
        VERIFY_INCIDENTS(depot, 2);
    }

    void nullsThatBeganNineDaysBeforeTheFirstScanAreStillAFault()
    {
        Depot depot;
        VERIFY_OK(depot.create());
        VERIFY_OK(depot.addDays(Depot::about(200, 50)));
        VERIFY_OK(depot.sql("update parcels set distance = null where created_at >= '2026-05-11'"));
        VERIFY_OK(depot.open());
        VERIFY_OK(depot.scanAfter(0));
        VERIFY_INCIDENTS(depot, 1);
        QCOMPARE(depot.incident().signals.first().onset(), parseTime("2026-05-11 00:00"));
        QVERIFY(depot.incident().diagnosis.onset <= parseTime("2026-05-11 00:00"));
        QVERIFY(depot.incident().diagnosis.onset > parseTime("2026-05-10 23:45"));
    }

    void aTableThatWasBeingLoadedAndIsGonePages()
    {
        Depot depot;
        VERIFY_OK(depot.create("scratch"));
        VERIFY_OK(depot.start(Depot::about(100, 14)));
        VERIFY_OK(depot.sql("alter table parcels rename to plumbline_aside; drop table scratch"));
        VERIFY_OK(depot.scanAfter(60));
        VERIFY_OK(depot.scanAfter(60));
        VERIFY_INCIDENTS(depot, 1);
        QCOMPARE(depot.incident().diagnosis.title, "parcels is gone");
        VERIFY_LET(health, healthOf(depot.engine->workspace(), "parcels"));
        QCOMPARE(health.outcome, Outcome::NotEvaluated);
        VERIFY_OK(depot.sql("alter table plumbline_aside rename to parcels"));
        VERIFY_OK(depot.scanAfter(60));
        QCOMPARE(depot.incident().state, IncidentState::Resolved);
    }

    void whatIsUndoneResolves_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::addColumn<QString>("repair");
        QTest::addColumn<QString>("title");
        QTest::newRow("a rename") << "alter table parcels rename amount to amt"
                                  << "alter table parcels rename amt to amount"
                                  << "parcels: 'amount' is gone";
        QTest::newRow("rows with no time")
            << "insert into parcels select null, country, amount, distance from parcels limit 40"
            << "delete from parcels where created_at is null"
            << "parcels has new rows with no 'created_at'";
    }

    void whatIsUndoneResolves()
    {
        QFETCH(QString, damage);
        QFETCH(QString, repair);
        QFETCH(QString, title);
        Depot depot;
        VERIFY_OK(depot.start(Depot::about(100, 20)));
        VERIFY_OK(depot.sql(damage));
        VERIFY_OK(depot.scanAfter(60));
        VERIFY_OK(depot.scanAfter(60));
        VERIFY_INCIDENTS(depot, 1);
        QCOMPARE(depot.incident().diagnosis.title, title);
        QCOMPARE(depot.incident().state, IncidentState::Open);
        VERIFY_OK(depot.sql(repair));
        VERIFY_OK(depot.scanAfter(60));
        QCOMPARE(depot.incident().state, IncidentState::Resolved);
        QCOMPARE(depot.monitor("parcels", "mean(amount)").outcome, Outcome::Passed);
    }

    void aValueThatIsNoFiniteNumberFails()
    {
        VERIFY_LET(server, PostgresServer::start());
        VERIFY_OK(server->execute("postgres", "create table sales as select n as sale_id, timestamptz "
                                              "'2026-05-20' - n * interval '10 min' as created_at, "
                                              "(array['web', 'app'])[1 + n % 2] as channel, (10 + n % "
                                              "7)::numeric as amount from generate_series(1, 3000) as n"));
        Depot depot;
        VERIFY_OK(depot.openOn(*server));
        VERIFY_OK(depot.scanAfter(0));
        qsizetype incidents = 0;
        for (const QString value : {"'NaN'", "1e400"}) {
            VERIFY_OK(
                server->execute("postgres", "update sales set amount = " + value + " where sale_id = 5"));
            VERIFY_OK(depot.scanAfter(60));
            ++incidents;
            VERIFY_INCIDENTS(depot, incidents);
            QCOMPARE(depot.incident().diagnosis.title, "sales: 'amount' is not a finite number");
            QCOMPARE(depot.monitor("sales", "sum(amount)").outcome, Outcome::NotEvaluated);
            VERIFY_OK(server->execute("postgres", "update sales set amount = 15 where sale_id = 5"));
            VERIFY_OK(depot.scanAfter(60));
            QCOMPARE(depot.incident().state, IncidentState::Resolved);
        }
    }

    void theSizeOfATableWithNoTime_data()
    {
        QTest::addColumn<QList<int>>("sizes");
        QTest::addColumn<int>("incidents");
        QTest::newRow("a slow drain") << QList<int>{1000, 850, 722} << 1;
        QTest::newRow("a double load, undone") << QList<int>{1000, 2000, 1000} << 0;
        QTest::newRow("a queue pages once") << QList<int>{40, 5, 45, 0, 60, 12} << 1;
    }

    void theSizeOfATableWithNoTime()
    {
        QFETCH(QList<int>, sizes);
        QFETCH(int, incidents);
        Depot depot;
        VERIFY_OK(depot.sql("create table items (name text)"));
        VERIFY_OK(depot.open());
        for (const int rows : sizes) {
            VERIFY_OK(depot.sql(QString("delete from items; with recursive n(i) as (select 1 union all "
                                        "select i + 1 from n where i < %1) "
                                        "insert into items select 'item ' || i from n where i <= %1")
                                    .arg(rows)));
            VERIFY_OK(depot.scanAfter(day));
        }
        VERIFY_INCIDENTS(depot, incidents);
    }
};

QTEST_GUILESS_MAIN(TestTableFaults)
#include "tst_table_faults.moc"
