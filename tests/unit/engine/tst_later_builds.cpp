#include "staged_clinic.h"

#include <QTest>

#include <algorithm>

using namespace plumbline;
using namespace plumbline::testing;

/// Incidents that `verify.after_build_of` keeps waiting for a table downstream.
class TestLaterBuilds : public QObject
{
    Q_OBJECT

    static constexpr qint64 minute = 60;

private Q_SLOTS:
    void aLaterBuildIsWaitedForAndChecked_data()
    {
        QTest::addColumn<QString>("build");
        QTest::addColumn<bool>("isReported");
        QTest::addColumn<Outcome>("outcome");
        const QString rebuild =
            "delete from claims; insert into claims select visit_id, fee, seen_at from bills";
        QTest::newRow("seen by its size") << rebuild << false << Outcome::Passed;
        QTest::newRow("told by dbt") << "select 1" << true << Outcome::Passed;
        QTest::newRow("with duplicates")
            << QString(rebuild + "; insert into claims select * from claims limit 50") << false
            << Outcome::Failed;
        QTest::newRow("emptied") << "delete from claims" << true << Outcome::Failed;
    }

    void aLaterBuildIsWaitedForAndChecked()
    {
        QFETCH(QString, build);
        QFETCH(bool, isReported);
        QFETCH(Outcome, outcome);
        StagedClinic clinic;
        VERIFY_OK(clinic.open("verify: {after_build_of: [claims, visits]}"));
        VERIFY_OK(clinic.addCopy("claims", "bills"));
        clinic.reportBuild("claims");
        VERIFY_OK(approveRepair(clinic));
        const QString rerun = clinic.latest(ProposalKind::Rerun).id;
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.sql("create table unrelated (id)"));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.incident().state, IncidentState::Verifying);
        VERIFY_CONTAINS(clinic.obstacle(), "waits for a build of claims");
        QCOMPARE(clinic.incident().checks.size(), 2);

        VERIFY_OK(clinic.sql(build));
        if (isReported)
            clinic.reportBuild("claims");
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.scan());
        const Incident incident = clinic.all().first();
        QCOMPARE(incident.state, outcome == Outcome::Passed ? IncidentState::Resolved : IncidentState::Open);
        QVERIFY(std::ranges::any_of(incident.checks, [&](const CheckResult &result) {
            return result.downstream == "claims" && result.outcome == outcome && !result.query.isEmpty();
        }));
        QCOMPARE(clinic.engine->workspace().history().proposal(rerun)->state, ProposalState::Done);

        VERIFY_OK(clinic.buildCopy("claims", "bills"));
        clinic.reportBuild("claims");
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.all().first().state, IncidentState::Resolved);
        QCOMPARE(clinic.runs(), 1);
    }

    void aBuildThatBeganBeforeTheRepairEndedDoesNotCount()
    {
        StagedClinic clinic;
        VERIFY_OK(clinic.open("verify: {after_build_of: [claims]}"));
        VERIFY_OK(clinic.addCopy("claims", "bills"));
        VERIFY_OK(approveRepair(clinic));
        VERIFY_OK(clinic.scan());
        VERIFY_OK(
            clinic.sql("insert into claims select visit_id, fee, seen_at from bills where visit_id = 9601"));
        clinic.reportBuild("claims", 10 * minute);
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.incident().state, IncidentState::Verifying);
        VERIFY_CONTAINS(clinic.obstacle(), "waits for a build of claims");

        VERIFY_OK(clinic.buildCopy("claims", "bills"));
        clinic.reportBuild("claims");
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.all().first().state, IncidentState::Resolved);
    }

    void aRebuildByHandWaitsDownstreamToo()
    {
        StagedClinic clinic;
        VERIFY_OK(clinic.open("verify: {after_build_of: [claims]}"));
        VERIFY_OK(clinic.addCopy("claims", "bills"));
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.importLate());
        clinic.reportBuild("claims"); // Before the rows were back.
        VERIFY_OK(clinic.sql(
            "insert into bills select visit_id, ward, fee, seen_at from visits where visit_id > 9600"));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.incident().state, IncidentState::Verifying);
        VERIFY_OK(
            clinic.sql("insert into claims select visit_id, fee, seen_at from bills where visit_id > 9600"));
        VERIFY_OK(clinic.advance(5 * minute));
        QCOMPARE(clinic.all().first().state, IncidentState::Resolved);
    }

    void aBuildCountsOnlyAfterThoseOfTheTablesOnTheWay()
    {
        StagedClinic clinic;
        VERIFY_OK(
            clinic.open("verify: {after_build_of: [statements]}", "L2", "watch: {include: [statements]}\n"));
        VERIFY_OK(clinic.addCopy("claims", "bills"));
        VERIFY_OK(clinic.addCopy("statements", "claims"));
        VERIFY_OK(approveRepair(clinic));
        VERIFY_OK(clinic.scan());
        const auto build = [&](const QString &name, const QString &parent) -> Result<> {
            TRY(clinic.buildCopy(name, parent));
            clinic.reportBuild(name);
            return clinic.scan();
        };
        VERIFY_OK(build("statements", "claims"));
        VERIFY_CONTAINS(clinic.obstacle(), "waits for a build of claims");
        VERIFY_OK(build("claims", "bills"));
        VERIFY_CONTAINS(clinic.obstacle(), "waits for a build of statements");

        // That the table on the way is newer once more does not matter.
        VERIFY_OK(clinic.buildCopy("statements", "claims"));
        VERIFY_OK(build("claims", "bills"));
        QCOMPARE(clinic.all().first().state, IncidentState::Resolved);
    }

    void aBuildOfNoAssetIsAnError()
    {
        StagedClinic clinic;
        VERIFY_OK(clinic.open("verify: {after_build_of: [clams]}"));
        VERIFY_OK(approveRepair(clinic));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.incident().state, IncidentState::Verifying);
        VERIFY_CONTAINS(clinic.obstacle(), "`after_build_of`");
        VERIFY_CONTAINS(clinic.obstacle(), "clams");
    }
};

QTEST_GUILESS_MAIN(TestLaterBuilds)
#include "tst_later_builds.moc"
