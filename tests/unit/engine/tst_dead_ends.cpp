#include "engine/jobs/drafts.h"
#include "engine/jobs/requests.h"
#include "engine/standing.h"
#include "engine/submissions/submissions.h"
#include "outside_systems.h"
#include "present_clinic.h"
#include "staged_clinic.h"

#include <QDir>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

constexpr qint64 pastTheExpiry = 5LL * 3600;

Result<> signChange(Clinic &clinic, const QString &before, const QString &after)
{
    clinic.write("plumbline.yml", clinic.read("plumbline.yml").replace(before, after));
    clinic.commitAll("Change the policy");
    TRY(clinic.reopen());
    return clinic.engine->signPolicy(clinic.owner);
}

Result<> approveLatest(Clinic &clinic, ProposalKind kind)
{
    return clinic.engine->decide(clinic.latest(kind).id, Verdict::Approve, clinic.owner);
}

Proposal current(const Clinic &clinic, const QString &id)
{
    return *clinic.engine->workspace().history().proposal(id);
}

} // namespace

/// A proposal that leaves the usual path has a way on, and that is no way round a rule.
class TestDeadEnds : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPolicyThatNeedsFewerApprovalsAsksAgain()
    {
        PresentClinic clinic;
        VERIFY_OK(clinic.start());
        VERIFY_OK(signChange(clinic, "approvers: [owner]", "approvers: [owner, lead], approvals: 2"));
        for (const ProposalKind kind : {ProposalKind::Diff, ProposalKind::Rerun})
            VERIFY_OK(approveLatest(clinic, kind));
        VERIFY_OK(signChange(clinic, "approvals: 2", "approvals: 1"));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.runs(), 0);
        VERIFY_OK(clinic.approveAndMerge());
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.runs(), 1);
    }

    void silenceOnAMergedDiffLetsNothingRunUnasked()
    {
        StagedClinic clinic;
        VERIFY_OK(clinic.open("unasked_after: 1", "L3", "watch: false\n"));
        VERIFY_OK(approveRepair(clinic));
        VERIFY_OK(clinic.scan());
        clinic.setModel(Clinic::model);
        clinic.commitAll("Bring the old filter back");
        VERIFY_OK(clinic.importLate(100));
        VERIFY_OK(clinic.prepareRebuild());
        VERIFY_OK(clinic.mergeDiff());
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.scan(pastTheExpiry));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.runs(), 1);
        VERIFY_ERROR(approveLatest(clinic, ProposalKind::Diff), "It is merged");

        VERIFY_OK(approveLatest(clinic, ProposalKind::Rerun));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.runs(), 2);
    }

    void aRebuildWaitsForCiWhoeverWroteTheFix()
    {
        PresentClinic clinic;
        VERIFY_OK(clinic.start());
        VERIFY_LET(host, startSource("github", {clinic.path(".git")}));
        clinic.changeSettings("connections: {",
                              "connections: {hub: " + sourceConnection("github", host->port()) + ", ");
        clinic.changeSettings("path: .}", "path: ., code_host: hub}");
        VERIFY_OK(signChange(clinic, "[bills]}", "[bills], wait_for_ci: true}"));
        clinic.setModel(
            QString(Clinic::model)
                .replace("where seen_at > (select max(seen_at)", "where visit_id not in (select visit_id"));
        clinic.commitAll("Fix it another way");
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.engine->decide(clinic.latest(ProposalKind::Diff).id, Verdict::Reject, clinic.owner,
                                        "Fixed"));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.latest(ProposalKind::Rerun).content.after, QStringList());
        VERIFY_OK(approveLatest(clinic, ProposalKind::Rerun));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.runs(), 0);
        VERIFY_CONTAINS(clinic.obstacle(), "waits for the CI");

        const QJsonObject passed{{"name", "dbt"}, {"status", "completed"}, {"conclusion", "success"}};
        host->control("ci", QJsonObject{{"commit", git(clinic.path(), {"rev-parse", "HEAD"}).out.trimmed()},
                                        {"workflow_runs", QJsonArray{passed}}});
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.runs(), 1);
    }

    void aMergedDiffThatIsRejectedCanBeUndone()
    {
        PresentClinic clinic;
        VERIFY_OK(clinic.start());
        const QString diff = clinic.latest(ProposalKind::Diff).id;
        VERIFY_OK(clinic.mergeDiff());
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.engine->decide(diff, Verdict::Reject, clinic.owner, "Not reviewed"));
        VERIFY_LET(undo, proposeUndo(clinic.engine->workspace(), diff, "engineer"));
        VERIFY_EXIT(git(clinic.path(), {"apply", "-"}, current(clinic, undo).content.diff.toUtf8()), 0);
        QCOMPARE(clinic.read("models/bills.sql"), Clinic::model);
    }

    void aReleaseIsNotEscalatedPastANewIncident()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create("watch: false\nreaders: [{name: payouts, reads: [bills]}]\n"));
        VERIFY_OK(clinic.scan());
        Workspace &workspace = clinic.engine->workspace();
        VERIFY_LET(holdDraft, draftHold(workspace, "payouts"));
        VERIFY_LET(hold, submitAction(workspace, holdDraft, "engineer"));
        VERIFY_OK(clinic.engine->decide(hold, Verdict::Approve, clinic.owner));
        VERIFY_OK(clinic.scan());
        VERIFY_LET(releaseDraft, draftRelease(workspace, "payouts"));
        VERIFY_LET(release, submitAction(workspace, releaseDraft, "engineer"));

        clinic.now = clinic.now.addSecs(pastTheExpiry);
        VERIFY_OK(clinic.importLate());
        QCOMPARE(holdViews(workspace.history()).value(0).release, "");
        VERIFY_CONTAINS(current(clinic, release).stateReason, "INC-1 now reaches the job");
    }

    void anEditCannotReachBelowL2()
    {
        StagedClinic clinic;
        VERIFY_OK(clinic.open({}, "L2", "watch: false\n"));
        VERIFY_OK(clinic.addCopy("claims", "bills"));
        clinic.write("models/claims.sql", "select 1\n");
        clinic.write("target/manifest.json",
                     clinic.read("target/manifest.json")
                         .replace("\"name\": \"claims\"",
                                  "\"name\": \"claims\", \"original_file_path\": \"models/claims.sql\""));
        VERIFY_OK(signChange(clinic, "domains: {", "domains: {claims: {assets: [claims], level: L1}, "));
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.importLate());
        const Proposal draft = clinic.latest(ProposalKind::Diff);
        const Submission edit{
            .diff = draft.content.diff +
                    "--- a/models/claims.sql\n+++ b/models/claims.sql\n@@ -1 +1 @@\n-select 1\n+select 2\n"};
        VERIFY_ERROR(editProposal(clinic.engine->workspace(), draft.id, edit, clinic.owner), "at L2");
        QCOMPARE(current(clinic, draft.id).state, ProposalState::Waiting);
    }

    void aDiffWhoseApproverHasLeftSaysSoWhenItExpires()
    {
        PresentClinic clinic;
        VERIFY_OK(clinic.start());
        const QString diff = clinic.latest(ProposalKind::Diff).id;
        VERIFY_OK(approveLatest(clinic, ProposalKind::Diff));
        VERIFY_OK(signChange(clinic, "approvers: [owner]", "approvers: [lead]"));
        VERIFY_OK(clinic.scan(pastTheExpiry));
        VERIFY_CONTAINS(current(clinic, diff).stateReason, "no longer counts");
    }

    void aWipedStoreLetsNoHeldReaderPass()
    {
        PresentClinic clinic;
        VERIFY_OK(clinic.create("watch: false\nreaders: [{name: payouts, reads: [bills]}]\n"));
        const QString hold = clinic.json({"hold", "payouts"})["id"].toString();
        VERIFY_EXIT(clinic.plumb({"approve", hold, "--as", "owner"}), 0);
        VERIFY_EXIT(clinic.plumb({"scan"}), 0);
        VERIFY_EXIT(clinic.plumb({"check", "payouts"}), 3);

        clinic.engine.reset();
        QVERIFY(QDir(clinic.path(".plumbline")).removeRecursively());
        VERIFY_EXIT(clinic.plumb({"scan"}), 0);
        VERIFY_EXIT(clinic.plumb({"check", "payouts"}), 4);
        VERIFY_CONTAINS(clinic.plumb({"resume", "--as", "owner"}).err, "No policy is in force");
        const QString id = clinic.json({"policy", "sign", "--as", "owner"})["workspace"].toString();
        VERIFY_CONTAINS(clinic.plumb({"check", "payouts"}).err, "Holds may be missing");
        VERIFY_EXIT(clinic.plumb({"trust", id}), 0);
        VERIFY_EXIT(clinic.plumb({"check", "payouts"}), 0);
    }

    void aDecisionSaysWhatComesNext()
    {
        PresentClinic clinic;
        VERIFY_OK(clinic.start());
        const auto sign = [&](const QString &verdict, const QString &kind) {
            return clinic.plumb({verdict, clinic.idOf(kind), "--as", "owner"}).out;
        };
        VERIFY_CONTAINS(sign("approve", "diff"), "merge it");
        VERIFY_CONTAINS(sign("approve", "rerun"), "waits for the diff to be merged");
        QVERIFY(sign("reject", "rerun").trimmed().endsWith("is rejected."));
        VERIFY_CONTAINS(clinic.plumb({"run", "rebuild"}).err, "is a command");
    }
};

QTEST_GUILESS_MAIN(TestDeadEnds)
#include "tst_dead_ends.moc"
