#include "../../vendors/orchestrators/workplace.h"
#include "alert_service.h"
#include "approve/actions.h"
#include "approve/receipt.h"
#include "base/text.h"
#include "engine/pushed_points.h"
#include "engine/triage.h"
#include "engine/verification/verification.h"
#include "staged_clinic.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

/// What it takes for a repair to count.
class TestVerification : public QObject
{
    Q_OBJECT

    static constexpr qint64 minute = 60;

    /// A person submits a plan to the first incident, and signs that it was carried out.
    static Result<QString> carryOutPlan(Clinic &clinic)
    {
        clinic.now = clinic.now.addSecs(minute);
        const Incident incident = clinic.all().first();
        TRY(clinic.engine->workspace().ledger().record(
            incident.id, record::Proposed{{.incident = incident.id,
                                           .kind = ProposalKind::Replay,
                                           .title = "Load it again",
                                           .assetNames = incident.asset.names(),
                                           .submittedBy = "lead",
                                           .createdAt = clinic.now,
                                           .expiresAt = clinic.now.addSecs(60 * minute)}}));
        const QString id = clinic.all().first().proposals.last().id;
        TRY(clinic.engine->decide(id, Verdict::Approve, clinic.owner));
        TRY(clinic.engine->decide(id, Verdict::Done, clinic.owner));
        return id;
    }

    static ProposalState stateOf(const Clinic &clinic, const QString &proposal)
    {
        return clinic.engine->workspace().history().proposal(proposal)->state;
    }

private Q_SLOTS:
    /// Field case 18.
    void aGreenRunThatLeavesRowsMissingKeepsThePayoutHeld()
    {
        Airflow2StandIn airflow;
        VERIFY_OK(airflow.waitUntilReady());
        VERIFY_LET(pager, AlertService::start("pagerduty"));
        VERIFY_LET(chat, AlertService::start("slack"));
        Workplace place(airflow);
        VERIFY_OK(place.open());
        place.write("plumbline.yml", place.read("plumbline.yml")
                                         .replace("clinic.db}", "clinic.db}, " + pager.connection() + ", " +
                                                                    chat.connection()));
        VERIFY_OK(approveRepair(place, "visit_id <= 9896"));
        VERIFY_OK(Triage(place.workspace()).snooze("INC-1", Seconds(600 * minute)));
        const QString rerun = place.latest(ProposalKind::Rerun).id;
        const QString hold = place.latest(ProposalKind::Hold).id;

        // The pause is taken, but neither its reply nor the reading back arrives.
        VERIFY_OK(place.engine->decide(hold, Verdict::Approve, place.owner));
        place.spoil(airflow.switchRequest, {{"status", 504}, {"times", 9}});
        VERIFY_OK(advanceAction(place.workspace(), hold));
        QVERIFY(!place.find(hold).stateReason.contains("is in force"));
        QVERIFY(place.find(hold).state != ProposalState::Done);
        airflow.front->control("heal");
        airflow.setOn("payouts", false);
        VERIFY_LET(held, place.finish(hold));
        VERIFY_CONTAINS(held.stateReason, "in force. Read back as stopped");

        QCOMPARE(place.run("sh", {"job.sh"}).exitCode, 0);
        for (int scan = 0; scan < 3; ++scan)
            VERIFY_OK(place.scan());
        QCOMPARE(place.find(rerun).run.value_or(Run()).exitCode, 0);
        QCOMPARE(place.find(rerun).state, ProposalState::Failed);
        QCOMPARE(place.incident().state, IncidentState::Open);
        QCOMPARE(place.latest(ProposalKind::Rerun).state, ProposalState::Waiting);
        QCOMPARE(place.launches(), 1);
        QCOMPARE(airflow.switchedOn("payouts"), QStringList());
        QCOMPARE(heldJobs(place.workspace().history()).value(0).name, "payouts");
        QVERIFY(place.workspace().history().looseProposals().isEmpty());

        QCOMPARE(pager.received().count("failed its check"), 1);
        const auto told = std::ranges::count_if(chat.server->requests(), [](const QJsonValue &request) {
            const QJsonObject message = QJsonDocument::fromJson(request["body"].toString().toUtf8()).object();
            return message["reply_broadcast"].toBool() && canonicalJson(message).contains("37 missing rows");
        });
        QCOMPARE(told, 1);

        // A second run, approved anew, mends it. The receipt keeps the first.
        VERIFY_OK(place.prepareRebuild());
        QCOMPARE(place.run("sh", {"job.sh"}).exitCode, 0);
        VERIFY_OK(place.engine->decide(place.latest(ProposalKind::Rerun).id, Verdict::Approve, place.owner));
        VERIFY_OK(place.scan());
        VERIFY_LET(file, place.engine->receipt("INC-1"));
        VERIFY_LET(receipt, verifyReceipt(file));
        QCOMPARE(receipt.incident.state, IncidentState::Resolved);
        const CheckResult failed = receipt.incident.checks.first();
        QCOMPARE(failed.outcome, Outcome::Failed);
        QVERIFY(failed.at >= place.find(rerun).doneAt());
        QCOMPARE(failed.remaining.value_or(Damage()).rows, 37);
        QCOMPARE(failed.remaining.value_or(Damage()).money.value_or(Money()).amount.toDouble(), 373.7);
        QCOMPARE(receipt.incident.checks.last().remaining.value_or(Damage()).rows, 0);
        QCOMPARE(airflow.switchedOn("payouts"), QStringList());
    }

    void aRunThatNoOneWasAskedForIsNotRepeatedEither()
    {
        StagedClinic clinic;
        VERIFY_OK(clinic.open("unasked_after: 1", "L3"));
        VERIFY_OK(approveRepair(clinic));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.incident().state, IncidentState::Resolved);

        clinic.setModel(Clinic::model);
        clinic.commitAll("Bring the old filter back");
        VERIFY_OK(clinic.importLate(100));
        VERIFY_OK(clinic.prepareRebuild("visit_id <= 9996"));
        const QString rerun = clinic.latest(ProposalKind::Rerun).id;
        VERIFY_OK(
            clinic.engine->decide(clinic.latest(ProposalKind::Diff).id, Verdict::Approve, clinic.owner));
        VERIFY_OK(clinic.mergeDiff());
        for (int scan = 0; scan < 3; ++scan)
            VERIFY_OK(clinic.scan());
        QCOMPARE(stateOf(clinic, rerun), ProposalState::Failed);
        QVERIFY(clinic.engine->workspace().history().proposal(rerun)->run.value_or(Run()).isUnasked());
        QCOMPARE(clinic.incident().checks.last().remaining.value_or(Damage()).rows, 37);
        QCOMPARE(clinic.latest(ProposalKind::Rerun).state, ProposalState::Waiting);
        QCOMPARE(clinic.runs(), 2);
    }

    void aCheckThatCannotRunProvesNothingAndIsTriedAgain()
    {
        StagedClinic clinic;
        VERIFY_OK(clinic.open());
        VERIFY_OK(approveRepair(clinic));
        VERIFY_OK(executeSqlite(clinic.path("rebuilt.db"), "alter table bills rename to bills_new"));
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.advance(minute));
        QCOMPARE(clinic.incident().state, IncidentState::Verifying);
        QCOMPARE(clinic.incident().checks.size(), 1);
        QVERIFY(!clinic.incident().checks.first().remaining);
        VERIFY_CONTAINS(clinic.obstacle(), "not verified");
        VERIFY_OK(clinic.sql("alter table bills_new rename to bills"));
        VERIFY_OK(clinic.advance(minute));
        QCOMPARE(clinic.incident().state, IncidentState::Resolved);
    }

    void rowsMayCatchUp_data()
    {
        QTest::addColumn<bool>("arrive");
        QTest::newRow("in time") << true;
        QTest::newRow("never") << false;
    }

    void rowsMayCatchUp()
    {
        QFETCH(bool, arrive);
        StagedClinic clinic;
        VERIFY_OK(clinic.open("verify: {catch_up: 15m}"));
        VERIFY_OK(approveRepair(clinic, "visit_id <= 9896"));
        const QString rerun = clinic.latest(ProposalKind::Rerun).id;
        VERIFY_OK(clinic.scan());
        const QString until = "until " + minuteText(clinic.now.addSecs(15 * minute));
        VERIFY_OK(clinic.advance(14 * minute));
        QCOMPARE(clinic.incident().state, IncidentState::Verifying);
        VERIFY_CONTAINS(clinic.obstacle(), "37 missing rows");
        VERIFY_CONTAINS(clinic.obstacle(), until);

        if (arrive)
            VERIFY_OK(clinic.sql("insert into bills select * from visits where visit_id > 9896"));
        VERIFY_OK(clinic.advance(3));
        QCOMPARE(clinic.incident().state, IncidentState::Verifying); // Not at every turn.
        VERIFY_OK(clinic.advance(minute));
        QCOMPARE(clinic.incident().state, arrive ? IncidentState::Resolved : IncidentState::Open);
        QCOMPARE(stateOf(clinic, rerun), arrive ? ProposalState::Done : ProposalState::Failed);
        QCOMPARE(clinic.incident().checks.size(), 2);
        QCOMPARE(clinic.runs(), 1);
    }

    void aReplicaThatLagsIsNotEvaluated()
    {
        VERIFY_LET(primary, PostgresServer::start());
        VERIFY_OK(primary->execute("postgres",
                                   "create table owed as select 37 as missing; create role reader "
                                   "login password 'read'; grant select on owed to reader"));
        VERIFY_OK(primary->execute("postgres", "alter system set wal_receiver_timeout = '4s'"));
        VERIFY_LET(standby, PostgresServer::startStandbyOf(*primary));
        qputenv("READER_PASSWORD", "read");
        Clinic clinic;
        VERIFY_OK(clinic.create());
        clinic.write(
            "plumbline.yml",
            clinic.read("plumbline.yml")
                .replace("projects: [{type: dbt, path: .}]", "")
                .replace("clinic.db}",
                         QString("clinic.db}, copy: {type: postgres, host: 127.0.0.1, port: %1, "
                                 "database: postgres, user: reader, password: 'env:READER_PASSWORD'}")
                             .arg(standby->port())));
        VERIFY_OK(clinic.reopen());
        const Incident incident{
            .diagnosis = {.checks = {{"Nothing is owed", "copy", "select missing from owed", {"missing"}}}}};
        QDateTime repairedAt;
        const auto check = [&] {
            return runChecks(clinic.engine->workspace(), incident, repairedAt).first();
        };
        const auto pauseAndSet = [&](int missing) {
            VERIFY_OK(standby->execute("postgres", "select pg_wal_replay_pause()"));
            QTRY_COMPARE(*standby->execute("postgres", "select pg_get_wal_replay_pause_state()"), "paused");
            VERIFY_OK(primary->execute("postgres", QString("update owed set missing = %1").arg(missing)));
            repairedAt = QDateTime::currentDateTimeUtc().addMSecs(1);
        };

        // Its old rows would fail a good repair. The primary then stays idle.
        pauseAndSet(0);
        QCOMPARE(check().outcome, Outcome::NotEvaluated);
        VERIFY_CONTAINS(check().summary, "is to a replica");
        VERIFY_OK(standby->execute("postgres", "select pg_wal_replay_resume()"));
        QTRY_COMPARE_WITH_TIMEOUT(check().outcome, Outcome::Passed, 60'000);

        // And pass a bad one, however long it is paused.
        VERIFY_OK(primary->execute("postgres", "grant pg_read_all_stats to reader"));
        QTRY_COMPARE_WITH_TIMEOUT(
            *standby->execute("postgres", "select pg_has_role('reader', 'pg_read_all_stats', 'usage')"), "t",
            60'000);
        pauseAndSet(5);
        QTest::qSleep(4500);
        QCOMPARE(check().outcome, Outcome::NotEvaluated);
        VERIFY_OK(standby->execute("postgres", "select pg_wal_replay_resume()"));
        QTRY_COMPARE_WITH_TIMEOUT(check().outcome, Outcome::Failed, 60'000);

        // One that is cut off has replayed all that it was sent, too.
        primary->stop();
        repairedAt = QDateTime::currentDateTimeUtc().addMSecs(1);
        QCOMPARE(check().outcome, Outcome::NotEvaluated);
    }

    void aPlanWithNothingToCheckIsNotVerified()
    {
        StagedClinic clinic;
        VERIFY_OK(clinic.open());
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.importLate());
        // Its gap is all that there is of it: no query to prove a repair, and no other signal.
        Diagnosis diagnosis = clinic.incident().diagnosis;
        diagnosis.checks.clear();
        VERIFY_OK(clinic.engine->workspace().ledger().record("INC-1", record::Diagnosed{diagnosis}));
        VERIFY_LET(plan, carryOutPlan(clinic));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.incident().state, IncidentState::Verifying);
        QCOMPARE(clinic.incident().checks.size(), 0);
        QCOMPARE(stateOf(clinic, plan), ProposalState::Done);
        VERIFY_CONTAINS(clinic.obstacle(), "no check to run");

        const Incident judgesNothing{.diagnosis = {.checks = {{"It runs", "db", "select 1 as one"}}}};
        QCOMPARE(runChecks(clinic.engine->workspace(), judgesNothing, {}).first().outcome,
                 Outcome::NotEvaluated);
    }

    void aPlanIsVerifiedByItsSignals_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("plan");
        QTest::addColumn<IncidentState>("state");
        const QString day = " where seen_at between '2026-05-19' and '2026-05-19 20:00'";
        const QString copies = "insert into bills select * from bills where visit_id <= 20";
        QTest::newRow("a day comes back")
            << QString("delete from bills" + day)
            << QString("insert into bills select visit_id, ward, fee, seen_at from visits" + day)
            << IncidentState::Resolved;
        QTest::newRow("a day stays away")
            << QString("delete from bills" + day) << "select 1" << IncidentState::Open;
        QTest::newRow("copies are removed")
            << copies << "delete from bills where rowid > 9600" << IncidentState::Resolved;
        QTest::newRow("all is removed") << copies << "delete from bills" << IncidentState::Open;
    }

    void aPlanIsVerifiedByItsSignals()
    {
        QFETCH(QString, fault);
        QFETCH(QString, plan);
        QFETCH(IncidentState, state);
        StagedClinic clinic;
        VERIFY_OK(clinic.open({}, "L2",
                              "watch: false\nmonitors: [{table: bills, time: seen_at, key: "
                              "[visit_id]}]\nlimits: {diagnosis_queries: 0}\n"));
        clinic.write("plumbline.yml",
                     clinic.read("plumbline.yml").replace("projects: [{type: dbt, path: .}]", ""));
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.sql(fault));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.all().size(), 1);
        QVERIFY(clinic.incident().diagnosis.checks.isEmpty());

        VERIFY_OK(clinic.sql(plan));
        VERIFY_LET(id, carryOutPlan(clinic));
        VERIFY_OK(clinic.advance(1));
        QCOMPARE(clinic.all().first().state, state);
        QCOMPARE(stateOf(clinic, id),
                 state == IncidentState::Resolved ? ProposalState::Done : ProposalState::Failed);
    }

    void pushedPointsMustBeNewerThanThePlan()
    {
        StagedClinic clinic;
        VERIFY_OK(clinic.open());
        const auto push = [&](double value, int times) -> Result<> {
            for (int point = 0; point < times; ++point) {
                clinic.now = clinic.now.addSecs(minute);
                TRY(pushPoints(clinic.engine->workspace(), {{{"bills", "latency"}, value}}));
            }
            return clinic.advance(1);
        };
        VERIFY_OK(push(100, 14));
        VERIFY_OK(push(1e6, 2));
        VERIFY_LET(first, carryOutPlan(clinic));
        VERIFY_OK(clinic.advance(1));
        QCOMPARE(clinic.incident().state, IncidentState::Verifying);
        VERIFY_OK(push(1e6, 1));
        QCOMPARE(stateOf(clinic, first), ProposalState::Failed);

        VERIFY_OK(push(100, 2));
        VERIFY_OK(carryOutPlan(clinic));
        VERIFY_OK(push(100, 2));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.incident().state, IncidentState::Verifying);
        VERIFY_CONTAINS(clinic.obstacle(), "3 calm points");
        VERIFY_OK(push(100, 1));
        QCOMPARE(clinic.incident().state, IncidentState::Resolved);
    }
};

QTEST_GUILESS_MAIN(TestVerification)
#include "tst_verification.moc"
