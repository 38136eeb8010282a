#include "clinic.h"
#include "engine/asset_health.h"
#include "engine/pushed_points.h"
#include "engine/scan/responsive_warehouses.h"
#include "engine/triage.h"
#include "watched_folder.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

constexpr qint64 day = 86'400;
constexpr auto visitsMonitor = "watch: false\nmonitors: [{table: desk.visits, time: seen_at, by: [ward], "
                               "metrics: {avg_fee: avg(fee)}}]\n";

Outcome healthOfBills(const Clinic &clinic)
{
    const auto health = healthOf(clinic.engine->workspace(), "bills");
    return health ? health->outcome : Outcome::Failed;
}

} // namespace

class TestMonitors : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aWarehouseThatStopsAnsweringIsAskedNoMore()
    {
        VERIFY_LET(server, PostgresServer::start());
        WatchedFolder folder;
        VERIFY_OK(folder.openOn(*server));
        int asked = 0;
        const auto find = [&](const QString &connection) {
            ++asked;
            return folder.engine->workspace().warehouse(connection);
        };
        ResponsiveWarehouses warehouses(find, Seconds(0));
        for (int slowSteps = 0; slowSteps < 2; ++slowSteps)
            VERIFY_OK(warehouses.find("db"));
        server->stop();
        for (int tables = 0; tables < 3; ++tables)
            VERIFY_ERROR(warehouses.find("db"), "has stopped answering");
        QCOMPARE(asked, 3);
    }

    void theFirstScanBackfillsAndOldDeparturesOpenNothing()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create(visitsMonitor));
        VERIFY_OK(clinic.sql("delete from visits where date(seen_at) = '2026-05-17'; delete from bills where "
                             "date(seen_at) = '2026-05-17'"));
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.all().size(), 0);
        VERIFY_LET(points, clinic.engine->workspace().store().points({"desk.visits", "rows"}, 100));
        QCOMPARE(points.size(), 40);
        QVERIFY(points[37].flagged && points[37].value == 0);
        QCOMPARE(points.last().value, 240); // Today's half day is not judged.
        QCOMPARE(healthOfBills(clinic), Outcome::Passed);
    }

    void aPartialLoadIsOneIncidentUntilThatDayIsWhole()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create(visitsMonitor));
        VERIFY_OK(clinic.scan());
        const QDateTime noon = clinic.now;
        VERIFY_OK(clinic.land(120, noon.addSecs(day / 2), noon.addSecs(day), noon));
        VERIFY_OK(clinic.scan(day));
        QCOMPARE(clinic.all().size(), 1);
        QCOMPARE(clinic.incident().diagnosis.title, "desk.visits: rows fell to 120");
        QCOMPARE(clinic.incident().diagnosis.blastRadius.first().asset.name, "bills");
        QCOMPARE(healthOfBills(clinic), Outcome::Failed);

        VERIFY_OK(clinic.land(5 * 240, noon.addSecs(day), noon.addSecs(6 * day), noon));
        VERIFY_OK(clinic.scan(5 * day));
        QCOMPARE(clinic.incident().state, IncidentState::Open);
        VERIFY_OK(clinic.land(120, noon, noon.addSecs(day / 2 - 60), noon));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.all().size(), 1);
        QCOMPARE(clinic.incident().state, IncidentState::Resolved);
    }

    void aMetricIsJudgedInEachSegment()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create(visitsMonitor));
        VERIFY_OK(clinic.sql(
            "update visits set fee = 1 where ward = 'ward 1' and seen_at > '2026-05-19'; delete from bills; "
            "insert into bills select visit_id, ward, fee, seen_at from visits"));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.all().size(), 1);
        QCOMPARE(clinic.incident().diagnosis.title, "desk.visits: avg_fee{ward=ward 1} fell to 1");
    }

    void aTableThatStopsLoadingIsStale()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create("monitors: [{table: visits, time: seen_at, fresh_within: 3h}]\n"));
        VERIFY_OK(clinic.land(1, clinic.now.addYears(9), clinic.now.addYears(9), clinic.now));
        VERIFY_OK(clinic.scan(2LL * 3600));
        QCOMPARE(clinic.monitor("freshness").outcome, Outcome::Passed);
        VERIFY_OK(clinic.scan(2LL * 3600));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.all().size(), 1);
        QCOMPARE(clinic.incident().signals.size(), 1);
        VERIFY_CONTAINS(clinic.incident().diagnosis.title, "no new rows since 2026-05-20 12:00");
        VERIFY_OK(clinic.land(1, clinic.now, clinic.now, clinic.now));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.incident().state, IncidentState::Resolved);
    }

    void daysAreCutInTheWorkspacesZone()
    {
        Clinic clinic;
        clinic.now = parseTime("2026-03-12 12:00");
        VERIFY_OK(clinic.create("timezone: America/Chicago\nmonitors: [{table: visits, time: seen_at}]\n"));
        VERIFY_OK(clinic.scan());
        VERIFY_LET(points, clinic.engine->workspace().store().points({"desk.visits", "rows"}, 4));
        QCOMPARE(utcFromMSecs(points.first().at), parseTime("2026-03-08 06:00"));
        QCOMPARE(points.first().value, 230);
        QCOMPARE(points.last().value, 240);
        QCOMPARE(clinic.all().size(), 0);
    }

    void aRedefinedMonitorStartsAfresh()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create("watch: false\nmonitors: [{table: visits, time: seen_at}]\n"));
        VERIFY_OK(clinic.scan());
        clinic.write(
            "plumbline.yml",
            clinic.read("plumbline.yml").replace("time: seen_at", "time: seen_at, where: ward = 'ward 0'"));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.all().size(), 0);
        VERIFY_CONTAINS(clinic.monitor("volume").summary, "rows: 120, within");
    }

    void oldSegmentsGoWithTheirDefinition()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create(visitsMonitor));
        VERIFY_OK(clinic.scan());
        clinic.write("plumbline.yml", clinic.read("plumbline.yml").replace("by: [ward]", "by: [fee]"));
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.all().size(), 0);
        VERIFY_LET(points,
                   clinic.engine->workspace().store().points({"desk.visits", "rows{ward=ward 0}"}, 1));
        QVERIFY(points.isEmpty());
    }

    void tablesOfOneNameKeepTheirOwnSeries()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create(
            "monitors: [{table: notes, connection: db, time: none}, {table: other, connection: db}]\n"));
        clinic.write("plumbline.yml",
                     clinic.read("plumbline.yml")
                         .replace("connections: {", "connections: {annex: {type: sqlite, path: annex.db}, ")
                         .replace("other, connection: db", "notes, connection: annex")
                         .replace("path: .}", "path: ., connection: db}"));
        VERIFY_OK(clinic.sql("create table notes as select * from visits"));
        VERIFY_OK(executeSqlite(clinic.path("annex.db"), "create table notes as select 1"));
        VERIFY_OK(clinic.scan());
        VERIFY_LET(annex, clinic.engine->workspace().store().points({"annex:main.notes", "rows"}, 9));
        VERIFY_LET(main, clinic.engine->workspace().store().points({"db:main.notes", "rows"}, 9));
        QCOMPARE(annex.value(0).value, 1);
        QCOMPARE(main.value(0).value, 9600);
    }

    void aPointFromTheFutureSilencesNothingAndADismissalHolds()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create());
        const Metric weight{"scales", "weight"};
        const auto push = [&](const QList<PushedPoint> &points) {
            return pushPoints(clinic.engine->workspace(), points);
        };
        VERIFY_OK(push(QList<PushedPoint>(12, {weight, 100})
                       << PushedPoint{weight, 100, clinic.now.addYears(4).toMSecsSinceEpoch()}));
        VERIFY_OK(push({{weight, 0}}));
        VERIFY_OK(Triage(clinic.engine->workspace())
                      .dismiss("INC-1", Dismissal::RealFault, "The scales are being serviced."));
        VERIFY_OK(push({{weight, 0}}));
        QCOMPARE(clinic.all().size(), 1);
        VERIFY_OK(push({{weight, 100}, {weight, 0}}));
        QCOMPARE(clinic.all().size(), 2);
    }

    void aFaultThatLastsIsNoRecovery()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create());
        for (int days = 0; days < 30; ++days) {
            clinic.now = clinic.now.addDays(1);
            VERIFY_OK(
                pushPoints(clinic.engine->workspace(), {{{"scales", "weight"}, days < 15 ? 100.0 : 40.0}}));
        }
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.all().size(), 1);
        QCOMPARE(clinic.incident().state, IncidentState::Open);
    }

    void aManifestThatStopsScansIsNotHealth()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create());
        VERIFY_OK(clinic.scan());
        clinic.write("target/manifest.json", "{");
        VERIFY_ERROR(clinic.scan(), "manifest.json");
        QCOMPARE(healthOfBills(clinic), Outcome::NotEvaluated);
    }

    void whatCannotBeMeasuredIsNotEvaluatedAndTheRestRuns()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create("monitors: [{table: visits, time: sean_at}]\nwatch: false\n"));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.monitor("volume").outcome, Outcome::NotEvaluated);
        VERIFY_CONTAINS(clinic.monitor("volume").summary,
                        "plumbline.yml:9: main.visits has no column 'sean_at'. The nearest is 'seen_at'.");
        QCOMPARE(clinic.monitor("completeness").outcome, Outcome::Passed);
        QCOMPARE(healthOfBills(clinic), Outcome::NotEvaluated);
    }

    void scansThatHaveStoppedAreNotHealth()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create());
        QCOMPARE(healthOfBills(clinic), Outcome::NotEvaluated);
        VERIFY_OK(clinic.scan());
        QCOMPARE(healthOfBills(clinic), Outcome::Passed);
        clinic.now = clinic.now.addDays(2);
        QCOMPARE(healthOfBills(clinic), Outcome::NotEvaluated);
    }

    void aSpentBudgetIsNotEvaluatedUntilTheNextDay()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create("limits: {completeness_per_day: 10m}\n"));
        VERIFY_OK(clinic.engine->workspace().store().putDocument(
            "workspace", "scan", {{"at", toRfc3339(clinic.now)}, {"completeness_ms", 600'000}}));
        VERIFY_OK(clinic.importLate());
        VERIFY_CONTAINS(clinic.monitor("completeness").summary, "limits.completeness_per_day");
        VERIFY_OK(clinic.scan(day));
        QCOMPARE(clinic.all().size(), 1);
    }

    void aModelThatCannotBeDerivedSaysWhy()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create());
        clinic.setModel(QString(Clinic::model).replace("{% endif %}", "{% else %} where 1 {% endif %}"));
        VERIFY_OK(clinic.importLate());
        QCOMPARE(clinic.monitor("completeness").outcome, Outcome::NotEvaluated);
        VERIFY_CONTAINS(clinic.monitor("completeness").summary, "else branch");
    }

    void changedAmountsAreNotLateRows()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create());
        VERIFY_OK(clinic.sql("update visits set fee = fee + 0.01 where visit_id <= 3"));
        VERIFY_OK(clinic.scan());
        const Diagnosis diagnosis = clinic.incident().diagnosis;
        QCOMPARE(diagnosis.title, "bills has wrong sums in 3 rows");
        QCOMPARE(diagnosis.cause.kind, "changes_missed");
        const auto late =
            std::ranges::find(diagnosis.otherCauses, QString("late_rows_skipped"), &Cause::kind);
        QCOMPARE(late->status, CauseStatus::RuledOut);
        QStringList fixes;
        for (const Proposal &proposal : clinic.incident().proposals)
            fixes << proposal.content.fix;
        QCOMPARE(fixes.join(' '), "changes_missed/cursor changes_missed/rebuild");
    }

    void rowsDeletedFromTheTableDoNotConfirmLateRows()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create());
        VERIFY_OK(clinic.sql("delete from bills where visit_id between 6000 and 6009"));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.incident().diagnosis.damage.rows, 10);
        QCOMPARE(clinic.incident().diagnosis.cause.status, CauseStatus::Suspected);
        QVERIFY(!clinic.latest(ProposalKind::Diff).content.diff.contains("models/bills.sql"));
    }

    void anAggregateTellsLateRowsFromAPurge()
    {
        const QString totals = "select date(seen_at) as visit_id, count(*) as visit_count, sum(fee) as fee, "
                               "max(seen_at) as seen_at from ";
        Clinic clinic;
        VERIFY_OK(clinic.create());
        clinic.setModel(totals + "{{ source('desk', 'visits') }} {% if is_incremental() %} where seen_at > "
                                 "(select max(seen_at) from {{ this }}) {% endif %} group by 1");
        const QString rebuild = "drop table bills; create table bills as " + totals + "visits group by 1;";
        VERIFY_OK(clinic.sql(rebuild + "delete from visits where visit_id between 3000 and 3010"));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.monitor("completeness").outcome, Outcome::Passed);

        VERIFY_OK(clinic.importLate(10));
        QCOMPARE(clinic.incident().diagnosis.cause.status, CauseStatus::Confirmed);
        QCOMPARE(clinic.incident().diagnosis.damage.money.value_or(Money()).amount, "101");
        VERIFY_OK(clinic.sql("create table late as select * from visits where visit_id > 9600; delete from "
                             "visits where visit_id > 9600"));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.incident().state, IncidentState::Open);
        VERIFY_OK(clinic.sql("insert into visits select * from late;" + rebuild));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.incident().state, IncidentState::Resolved);
    }

    void aJoinIsBlamedOnLateRowsOnlyIfSomeLandedLate()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create());
        clinic.setModel(
            QString(Clinic::model).replace("'visits') }}", "'visits') }} join billable using (ward)"));
        VERIFY_OK(clinic.sql("create table billable as select distinct ward from visits; delete from bills "
                             "where ward = 'ward 0'"));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.incident().diagnosis.cause.status, CauseStatus::Suspected);
        VERIFY_OK(clinic.importLate());
        QCOMPARE(clinic.incident().diagnosis.cause.status, CauseStatus::Confirmed);
    }

    void aRebuildThatWouldStoreVersionsTwiceIsNotProposed()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create());
        clinic.setModel(
            QString(Clinic::model)
                .replace("select visit_id,",
                         "select case when visit_id > 9602 then 1 else visit_id end as visit_id,"));
        VERIFY_OK(clinic.importLate(5));
        QCOMPARE(clinic.incident().diagnosis.damage.rows, 2);
        QVERIFY(clinic.latest(ProposalKind::Rerun).id.isEmpty());
        VERIFY_CONTAINS(clinic.obstacle(), "would store duplicates");
    }

    void lowerLevelsDoLess()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create({}, "L0"));
        VERIFY_OK(clinic.importLate());
        QCOMPARE(clinic.all().size(), 0);
        QCOMPARE(healthOfBills(clinic), Outcome::Failed);

        for (const auto &[from, to] : {std::pair("L0", "L1"), std::pair("L1", "L2")}) {
            QCOMPARE(clinic.incident().proposals.size(), 0);
            clinic.write(
                "plumbline.yml",
                clinic.read("plumbline.yml").replace(QString("level: ") + from, QString("level: ") + to));
            VERIFY_OK(clinic.reopen());
            VERIFY_OK(clinic.engine->signPolicy(clinic.owner));
            VERIFY_OK(clinic.scan());
            QCOMPARE(clinic.all().size(), 1);
        }
        QCOMPARE(clinic.incident().proposals.size(), 2);
        QCOMPARE(clinic.obstacle(), QString());
    }
};

QTEST_GUILESS_MAIN(TestMonitors)
#include "tst_monitors.moc"
