#include "depot.h"
#include "engine/asset_health.h"
#include "engine/triage.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;
using namespace std::chrono_literals;

namespace {

constexpr qint64 hour = Depot::hour;
constexpr qint64 day = Depot::day;

Triage triageOf(const Depot &depot)
{
    return Triage(depot.engine->workspace(), "on-call");
}

/// `parcels` feeds `north` and `south`; `returns` has nothing to do with them.
Result<> startLineage(Depot &depot, const QString &settings = {})
{
    for (const char *table : {"parcels", "north", "south", "returns"}) {
        TRY(depot.create(table));
        TRY(depot.addDays(Depot::about(400, 30), table));
    }
    depot.writeManifest({{"parcels", {}}, {"north", {"parcels"}}, {"south", {"parcels"}}, {"returns", {}}});
    TRY(depot.open("projects: [{type: dbt, path: .}]\nwatch: {include: [returns]}\n" + settings));
    return depot.scanAfter(0);
}

Result<> nullYesterday(Depot &depot, const QStringList &tables)
{
    for (const QString &table : tables)
        TRY(depot.sql("update " + table + " set amount = null where created_at >= '2026-05-19'"));
    return depot.scanAfter(60);
}

} // namespace

/// What pages, what belongs together, and what people do about it.
class TestTriage : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSlightDepartureWaitsForASecondDay()
    {
        Depot depot;
        VERIFY_OK(depot.start(Depot::about(1000, 40)));
        VERIFY_OK(depot.nextDay(690));
        QVERIFY(depot.points("parcels", "rows").last().flagged);
        VERIFY_INCIDENTS(depot, 0);
        VERIFY_OK(depot.nextDay(680));
        VERIFY_INCIDENTS(depot, 1);
        QCOMPARE(depot.incident().signals.first().grounds, Grounds::Persistent);
    }

    void aSlightDepartureThatAnotherMeasureBearsOutDoesNotWait()
    {
        Depot depot;
        VERIFY_OK(depot.start(Depot::about(1000, 40)));
        VERIFY_OK(depot.nextDay(690, {.distance = "3.4"}));
        VERIFY_INCIDENTS(depot, 1);
        QCOMPARE(depot.incident().signals.first().grounds, Grounds::Corroborated);
    }

    void aJumpInASourceIsOnlyNotedUnlessItsRowsAreCopies()
    {
        Depot depot;
        VERIFY_OK(depot.start(Depot::about(400, 30)));
        VERIFY_OK(depot.nextDay(4000));
        VERIFY_INCIDENTS(depot, 0);
        VERIFY_CONTAINS(depot.observations().value(0).summary, "jumped to 4,000");
        VERIFY_OK(depot.nextDay(404));
        VERIFY_OK(depot.add(400, depot.midnight(), day));
        VERIFY_OK(depot.nextDay(400));
        VERIFY_INCIDENTS(depot, 1);
        VERIFY_CONTAINS(depot.incident().signals.first().title, "loaded twice");
    }

    void aFallOfAFifthNeedsNoHistory()
    {
        Depot depot;
        VERIFY_OK(depot.start({500}));
        VERIFY_OK(depot.sql(
            "create table kept as select * from parcels limit 100; delete from parcels where rowid <= 100"));
        VERIFY_OK(depot.scanAfter(60));
        VERIFY_INCIDENTS(depot, 1);
        QCOMPARE(depot.incident().signals.first().title, "parcels shrank from 500 to 400 rows");
        VERIFY_OK(depot.sql("insert into parcels select * from kept"));
        VERIFY_OK(depot.scanAfter(60));
        QCOMPARE(depot.incident().state, IncidentState::Resolved);
    }

    void aDroppedColumnStandsUntilItIsAccepted()
    {
        Depot depot;
        VERIFY_OK(depot.start(Depot::about(400, 30)));
        VERIFY_OK(depot.sql("alter table parcels drop column distance"));
        VERIFY_OK(depot.scanAfter(60));
        VERIFY_OK(depot.scanAfter(60));
        VERIFY_INCIDENTS(depot, 1);
        QCOMPARE(depot.incident().diagnosis.title, "parcels: 'distance' is gone");
        VERIFY_OK(triageOf(depot).dismiss("INC-1", Dismissal::NewNormal, "The carrier no longer sends it."));
        VERIFY_OK(depot.scanAfter(60));
        VERIFY_OK(depot.scanAfter(60));
        VERIFY_INCIDENTS(depot, 1);
        for (const MonitorStatus &status : depot.monitors())
            QVERIFY2(status.outcome == Outcome::Passed, qPrintable(status.metric + ": " + status.summary));
    }

    void aTableThatIsGoneIsMissed()
    {
        Depot depot;
        VERIFY_OK(depot.start(Depot::about(100, 14)));
        VERIFY_OK(depot.sql("drop table parcels"));
        VERIFY_OK(depot.scanAfter(60));
        QCOMPARE(depot.monitor("parcels", "rows").outcome, Outcome::NotEvaluated);
        VERIFY_CONTAINS(depot.observations().value(0).summary, "parcels is no longer in");
        VERIFY_OK(depot.scanAfter(8 * day));
        QVERIFY(depot.monitors().isEmpty());
    }

    void aSourceThatSignalsLaterBecomesTheRoot()
    {
        Depot depot;
        VERIFY_OK(startLineage(depot));
        VERIFY_OK(nullYesterday(depot, {"north", "south", "returns"}));
        VERIFY_INCIDENTS(depot, 2);
        VERIFY_OK(nullYesterday(depot, {"parcels"}));
        VERIFY_INCIDENTS(depot, 2);
        QCOMPARE(depot.all().first().asset.name, "raw.returns");
        QCOMPARE(depot.incident().asset.name, "raw.parcels");
        QVERIFY(depot.incident().diagnosis.title.startsWith("raw.parcels"));
        QCOMPARE(std::ranges::count(depot.incident().signals,
                                    QString("raw.parcels: null_share(amount) rose to 100%"), &Signal::title),
                 1);
    }

    void incidentsThatASourceExplainsAreMerged()
    {
        Depot depot;
        VERIFY_OK(startLineage(depot));
        VERIFY_OK(depot.sql("update south set distance = 900 where created_at >= '2026-05-19'"));
        VERIFY_OK(nullYesterday(depot, {"north"}));
        VERIFY_INCIDENTS(depot, 2);
        VERIFY_OK(nullYesterday(depot, {"parcels"}));
        QCOMPARE(depot.all().first().asset.name, "raw.parcels");
        QCOMPARE(depot.incident().handling.mergedInto, "INC-1");
    }

    void aLaterFaultDownstreamIsAnIncidentOfItsOwn()
    {
        Depot depot;
        VERIFY_OK(startLineage(depot));
        VERIFY_OK(nullYesterday(depot, {"parcels"}));
        for (const int rows : Depot::about(400, 4)) {
            for (const char *table : {"north", "south", "returns"})
                VERIFY_OK(depot.add(rows, depot.midnight(), day, {}, table));
            VERIFY_OK(depot.nextDay(rows));
        }
        VERIFY_OK(depot.sql("update north set distance = 900 where created_at >= '2026-05-23'"));
        VERIFY_OK(depot.scanAfter(60));
        VERIFY_INCIDENTS(depot, 2);
    }

    void severityRisesAsAPayoutNearsAndEndsASnooze()
    {
        Depot depot;
        VERIFY_OK(startLineage(
            depot, "readers: [{name: payout, reads: [north], schedule: \"0 18 21 * *\", money: true}]\n"));
        VERIFY_OK(nullYesterday(depot, {"parcels", "returns"}));
        const auto on = [&](const QString &name) {
            const QList<Incident> all = depot.all();
            return all.first().asset.name == name ? all.first() : all.last();
        };
        QCOMPARE(on("raw.returns").rating.severity, Severity::Low);
        QCOMPARE(on("raw.parcels").rating.severity, Severity::High);
        VERIFY_OK(triageOf(depot).snooze(on("raw.parcels").id, 72h));
        VERIFY_OK(depot.scanAfter(hour));
        QVERIFY(on("raw.parcels").handling.isSnoozed(depot.now));
        VERIFY_OK(depot.scanAfter(6 * hour));
        QCOMPARE(on("raw.parcels").rating.severity, Severity::Critical);
        QVERIFY(!on("raw.parcels").handling.isSnoozed(depot.now));
    }

    void whatPeopleDoSurvivesARestart()
    {
        Depot depot;
        VERIFY_OK(startLineage(depot));
        VERIFY_OK(nullYesterday(depot, {"parcels", "returns"}));
        VERIFY_OK(triageOf(depot).acknowledge("INC-1"));
        VERIFY_OK(triageOf(depot).assign("INC-1", "owner"));
        VERIFY_OK(triageOf(depot).comment("INC-1", "The carrier changed its feed."));
        VERIFY_OK(triageOf(depot).merge("INC-2", "INC-1"));
        VERIFY_OK(depot.reopen());
        VERIFY_OK(depot.scanAfter(60));
        VERIFY_INCIDENTS(depot, 2);
        QCOMPARE(depot.all().first().handling.acknowledgedBy, "on-call");
        QCOMPARE(depot.all().first().handling.assignee, "owner");
        QCOMPARE(depot.incident().handling.dismissal, Dismissal::Merged);
        for (const char *asset : {"parcels", "returns"}) {
            VERIFY_LET(health, healthOf(depot.engine->workspace(), asset));
            QCOMPARE(health.outcome, Outcome::Failed);
        }
    }

    void aNewNormalBecomesTheBaseline()
    {
        Depot depot;
        VERIFY_OK(depot.start(Depot::about(1000, 40)));
        VERIFY_OK(depot.nextDay(300));
        VERIFY_OK(triageOf(depot).dismiss("INC-1", Dismissal::NewNormal, "A customer has left."));
        VERIFY_OK(depot.reopen());
        for (const int rows : {305, 296, 302})
            VERIFY_OK(depot.nextDay(rows));
        VERIFY_INCIDENTS(depot, 1);
        QVERIFY(!depot.points("parcels", "rows").last().flagged);
        VERIFY_OK(depot.nextDay(60));
        VERIFY_INCIDENTS(depot, 2);
    }

    void onlyAFalseAlarmMakesRoomForItsLike()
    {
        for (const Dismissal as : {Dismissal::FalseAlarm, Dismissal::RealFault}) {
            Depot depot;
            VERIFY_OK(depot.start(Depot::about(1000, 40)));
            VERIFY_OK(depot.nextDay(400));
            VERIFY_OK(triageOf(depot).dismiss("INC-1", as, "Looked into."));
            for (const int rows : {1003, 992, 1010, 410})
                VERIFY_OK(depot.nextDay(rows));
            VERIFY_INCIDENTS(depot, as == Dismissal::FalseAlarm ? 1 : 2);
        }
    }

    void aQuietPeriodCoversWhatReadsTheTableAndHidesNothingThatOutlastsIt()
    {
        Depot depot;
        VERIFY_OK(startLineage(depot));
        VERIFY_OK(triageOf(depot).quiet("parcels", depot.now, depot.now.addSecs(2 * hour), "A backfill."));
        VERIFY_OK(depot.reopen());
        VERIFY_OK(depot.sql("delete from parcels; delete from north"));
        VERIFY_OK(depot.scanAfter(hour));
        VERIFY_INCIDENTS(depot, 0);
        VERIFY_LET(health, healthOf(depot.engine->workspace(), "north"));
        QCOMPARE(health.outcome, Outcome::NotEvaluated);
        VERIFY_OK(depot.sql("insert into parcels select * from south"));
        VERIFY_OK(depot.scanAfter(2 * hour));
        VERIFY_INCIDENTS(depot, 1);
        QCOMPARE(depot.incident().asset.name, "north");
    }

    void metaAdjustsAMonitorAndExcludeRemovesOne()
    {
        Depot depot;
        VERIFY_OK(startLineage(depot));
        const QJsonObject monitor{{"rules", QJsonObject{{"cheap", "amount < 20"}}}};
        depot.writeManifest({{"parcels", {}}, {"north", {"parcels"}}, {"south", {"parcels"}}},
                            {{"materialized", "table"},
                             {"meta", QJsonObject{{"plumbline", QJsonObject{{"monitor", monitor}}}}}});
        VERIFY_OK(depot.open("projects: [{type: dbt, path: .}]\nwatch: {exclude: [south]}\n"));
        VERIFY_OK(depot.scanAfter(60));
        QCOMPARE(depot.monitor("north", "rule(cheap)").outcome, Outcome::Failed);
        QCOMPARE(depot.monitor("north", "rows").outcome, Outcome::Passed);
        QVERIFY(depot.monitor("south", "rows").id.isEmpty());
        VERIFY_INCIDENTS(depot, 1);
    }

    void aFailingDbtTestIsAnIncidentUntilItPasses()
    {
        Depot depot;
        VERIFY_OK(startLineage(depot));
        depot.write("target/manifest.json",
                    depot.read("target/manifest.json")
                        .replace("\"model.p.north\": {",
                                 "\"test.p.paid\": {\"name\": \"paid\", \"resource_type\": \"test\", "
                                 "\"attached_node\": \"model.p.north\", "
                                 "\"depends_on\": {\"nodes\": [\"model.p.north\"]}}, \"model.p.north\": {"));
        for (const char *status : {"fail", "pass"}) {
            const QJsonObject metadata{
                {"dbt_schema_version", "https://schemas.getdbt.com/dbt/run-results/v6.json"},
                {"generated_at", toRfc3339(depot.now)}};
            const QJsonObject result{{"unique_id", "test.p.paid"},
                                     {"status", status},
                                     {"failures", depot.all().isEmpty() ? 3 : 0}};
            depot.write("target/run_results.json", QJsonDocument({{"metadata", metadata},
                                                                  {"args", QJsonObject{{"which", "test"}}},
                                                                  {"results", QJsonArray{result}}})
                                                       .toJson());
            VERIFY_OK(depot.scanAfter(60));
            VERIFY_INCIDENTS(depot, 1);
        }
        QCOMPARE(depot.incident().diagnosis.title, "The test paid fails on north");
        QCOMPARE(depot.incident().state, IncidentState::Resolved);
    }
};

QTEST_GUILESS_MAIN(TestTriage)
#include "tst_triage.moc"
