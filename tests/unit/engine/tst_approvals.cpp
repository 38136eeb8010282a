#include "present_clinic.h"

using namespace plumbline;
using namespace plumbline::testing;

namespace {

const QString payouts = "readers: [{name: payouts, reads: [bills], schedule: '0 3 * * *', money: true}]\n";
const QString plan = "title: Copy the late visits\nundo: Delete them again.\nsteps:\n  - Tell finance.\n"
                     "  - {text: Copy them., statement: insert into bills select 1}\n";

Finished sign(const PlumbUser &user, const QString &verdict, const QString &proposal,
              const QString &person = "owner")
{
    return user.plumb({verdict, proposal, "--as", person});
}

Result<> changePolicy(PresentClinic &clinic, const QString &before, const QString &after)
{
    clinic.changeSettings(before, after);
    clinic.commitAll("Change the policy");
    TRY(clinic.reopen());
    return clinic.engine->signPolicy(clinic.owner);
}

/// Adds a line at the top of the model.
QString commentDiff(const QString &comment)
{
    return "--- a/models/bills.sql\n+++ b/models/bills.sql\n@@ -1,1 +1,2 @@\n+-- " + comment + "\n " +
           QString(Clinic::model).section('\n', 0, 0) + '\n';
}

} // namespace

class TestApprovals : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void twoApprovalsAreTwoPeople()
    {
        PresentClinic clinic;
        VERIFY_OK(clinic.start());
        VERIFY_OK(changePolicy(clinic, "approvers: [owner]", "approvers: [owner, lead], approvals: 2"));
        VERIFY_OK(clinic.approveAndMerge());
        const QString rerun = clinic.idOf("rerun");
        VERIFY_CONTAINS(sign(clinic, "approve", rerun).err, "already approved");
        QCOMPARE(clinic.json({"approvals", "--as", "owner"}).toArray().size(), 0);
        QCOMPARE(clinic.json({"approvals", "--as", "lead"}).toArray().size(), 2);
        VERIFY_EXIT(sign(clinic, "approve", rerun, "lead"), 0);
        VERIFY_EXIT(clinic.plumb({"scan"}), 0);
        QCOMPARE(clinic.runs(), 0);
        VERIFY_CONTAINS(clinic.shown(rerun)["waiting_on"].toString(), "lead to approve the diff");
        VERIFY_EXIT(sign(clinic, "approve", clinic.idOf("diff"), "lead"), 0);
        VERIFY_EXIT(clinic.plumb({"scan"}), 0);
        QCOMPARE(clinic.runs(), 1);
    }

    void anEditNeedsApprovingAgainAndItsEditorMay()
    {
        PresentClinic clinic;
        VERIFY_OK(clinic.start());
        const QString draft = clinic.idOf("diff");
        VERIFY_EXIT(sign(clinic, "approve", draft), 0);
        VERIFY_EXIT(sign(clinic, "approve", clinic.idOf("rerun")), 0);
        clinic.write("edit.txt", clinic.proposal("diff")["diff"].toString().replace("_loaded_at",
                                                                                    "_loaded_at /* seen */"));
        VERIFY_CONTAINS(clinic.plumb({"edit", draft, "--as", "lead", "--diff", "edit.txt"}).err,
                        "may not edit");
        const QJsonValue edit = clinic.json({"edit", draft, "--as", "owner", "--diff", "edit.txt"});
        QCOMPARE(edit["state"], "waiting");
        QCOMPARE(edit["replaces"], draft);
        QCOMPARE(clinic.shown(draft)["state"], "withdrawn");

        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.mergeDiff());
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.proposal("rerun")["state"], "waiting");
        QCOMPARE(clinic.proposal("rerun")["after"][0], edit["id"]);
        VERIFY_EXIT(sign(clinic, "approve", clinic.idOf("rerun")), 0);
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.runs(), 0);
        VERIFY_EXIT(sign(clinic, "approve", edit["id"].toString()), 0);
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.runs(), 1);
        VERIFY_CONTAINS(clinic.read("models/bills.sql"), "/* seen */");
    }

    void whoSubmitsCannotApproveAndSilenceEscalates()
    {
        PresentClinic clinic;
        VERIFY_OK(clinic.start());
        clinic.write("plan.txt", plan);
        const QString own =
            clinic.json({"propose", "INC-1", "--plan", "plan.txt", "--by", "Owner"})["id"].toString();
        VERIFY_CONTAINS(sign(clinic, "approve", own).err, "submitted this proposal");
        VERIFY_CONTAINS(sign(clinic, "approve", own, "lead").err, "not an approver");
        const QString edited =
            clinic.json({"edit", own, "--as", "owner", "--title", "Mine no more"})["id"].toString();
        VERIFY_CONTAINS(sign(clinic, "approve", edited).err, "submitted this proposal");

        VERIFY_OK(clinic.scan(5 * 3600));
        QCOMPARE(clinic.shown(edited)["state"], "expired");
        const Proposal renewed = clinic.latest(ProposalKind::Cleanup);
        QCOMPARE(renewed.content.title, "Mine no more");
        VERIFY_ERROR(clinic.engine->decide(edited, Verdict::Approve, clinic.lead), "not an approver");
        VERIFY_ERROR(clinic.engine->decide(renewed.id, Verdict::Approve, clinic.owner), "submitted");
        VERIFY_OK(clinic.engine->decide(renewed.id, Verdict::Approve, clinic.lead));
    }

    void aPersonsDiffIsMadeAgainWhenItsBaseMoves()
    {
        PresentClinic clinic;
        VERIFY_OK(clinic.start());
        const Finished proposed = clinic.plumb({"propose", "INC-1", "--diff", "-", "--title", "Explain it"},
                                               commentDiff("One row a visit").toUtf8());
        VERIFY_EXIT(proposed, 0);
        const QString first = clinic.idOf("diff");
        VERIFY_EXIT(sign(clinic, "approve", first), 0);
        clinic.setModel(QString(Clinic::model) + "-- the end\n");
        clinic.commitAll("Mark the end");
        VERIFY_OK(clinic.scan());
        VERIFY_CONTAINS(clinic.shown(first)["reason"].toString(), "has changed since");
        const QList<Proposal> proposals = clinic.incident().proposals;
        const auto remade =
            std::ranges::find(proposals, first, [](const Proposal &one) { return one.content.replaces; });
        QVERIFY(remade != proposals.end());
        QCOMPARE(remade->state, ProposalState::Waiting);
        VERIFY_EXIT(git(clinic.path(), {"apply", "-"}, remade->content.diff.toUtf8()), 0);
    }

    void badSubmissionsAreRefusedByName_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("no diff") << "--diff"
                                 << "select 1\n"
                                 << "diff";
        QTest::newRow("stale") << "--diff" << commentDiff("x").replace("ward", "wing") << "models/bills.sql";
        QTest::newRow("outside") << "--diff"
                                 << "--- /dev/null\n+++ b/../x\n@@ -0,0 +1 @@\n+x\n"
                                 << "../x";
        QTest::newRow("rename") << "--diff" << commentDiff("x") + "rename from a\n"
                                << "only text";
        QTest::newRow("no steps") << "--plan"
                                  << "undo: x\n"
                                  << "steps";
        QTest::newRow("no undo") << "--plan"
                                 << "steps: [x]\n"
                                 << "taken back";
        QTest::newRow("misspelt") << "--plan"
                                  << "undo: x\nsteps: [{txt: x}]\n"
                                  << "given.txt:2";
    }

    void badSubmissionsAreRefusedByName()
    {
        QFETCH(QString, option);
        QFETCH(QString, text);
        QFETCH(QString, message);
        PresentClinic clinic;
        VERIFY_OK(clinic.start());
        clinic.write("given.txt", text);
        const Finished refused = clinic.plumb({"propose", "INC-1", option, "given.txt", "--title", "Bad"});
        VERIFY_EXIT(refused, 1);
        VERIFY_CONTAINS(refused.err, message);
        QCOMPARE(clinic.incidents().at(0)["proposals"].toArray().size(), 2);
    }

    void aRejectionKeepsItsReason()
    {
        PresentClinic clinic;
        VERIFY_OK(clinic.start());
        const QString rerun = clinic.idOf("rerun");
        VERIFY_EXIT(clinic.plumb({"reject", rerun, "--as", "owner", "--reason", "Not in the close"}), 0);
        QCOMPARE(clinic.shown(rerun)["reason"], "Not in the close");
        VERIFY_CONTAINS(sign(clinic, "approve", rerun).err, "is rejected");
    }

    void peopleAttestFigures()
    {
        PresentClinic clinic;
        VERIFY_OK(clinic.start());
        const QStringList attest = {"attest", "INC-1", "Matches the desk's report",
                                    "--as",   "lead",  "--figure"};
        VERIFY_CONTAINS(clinic.plumb(attest + QStringList{"money_before", "--value", "3,363"}).err,
                        "not a plain number");
        VERIFY_CONTAINS(clinic.plumb(attest + QStringList{"rows_before", "--value", "-1"}).err,
                        "not a number of rows");
        VERIFY_EXIT(
            clinic.plumb(attest + QStringList{"money-before", "--value", "3,363.30", "--currency", "eur"}),
            0);
        VERIFY_OK(clinic.reopen());
        QCOMPARE(clinic.incident().attestations.size(), 1);
        const Attestation attested = clinic.incident().attestations.first();
        QCOMPARE(attested.person, "lead");
        QCOMPARE(attested.said.value.toDouble(), 3363.3);
        QCOMPARE(attested.said.currency, "EUR");
    }

    void aGuardHoldsUntilAPersonReleasesIt()
    {
        PresentClinic clinic;
        VERIFY_OK(clinic.start(payouts));
        VERIFY_EXIT(sign(clinic, "approve", clinic.idOf("hold")), 0);
        VERIFY_OK(clinic.approveAndMerge());
        VERIFY_EXIT(clinic.plumb({"scan"}), 0);
        QCOMPARE(clinic.incidents().at(0)["state"], "resolved");
        VERIFY_EXIT(clinic.plumb({"check", "bills"}), 0);
        VERIFY_EXIT(clinic.plumb({"check", "payouts"}), 3);

        const QString release = clinic.json({"holds"})[0]["release"].toString();
        VERIFY_EXIT(sign(clinic, "approve", release), 0);
        VERIFY_CONTAINS(sign(clinic, "done", release).err, "Only Plumbline");
        VERIFY_EXIT(clinic.plumb({"stop"}), 0);
        VERIFY_CONTAINS(clinic.plumb({"scan"}).err, "All actions are stopped");
        VERIFY_EXIT(clinic.plumb({"check", "payouts"}), 3);
        VERIFY_EXIT(clinic.plumb({"resume", "--as", "owner"}), 0);
        VERIFY_EXIT(clinic.plumb({"scan"}), 0);
        VERIFY_EXIT(clinic.plumb({"check", "payouts"}), 0);

        VERIFY_EXIT(sign(clinic, "approve", clinic.json({"undo", release})["id"].toString()), 0);
        VERIFY_EXIT(clinic.plumb({"scan"}), 0);
        VERIFY_EXIT(clinic.plumb({"check", "payouts"}), 3);
    }

    void anUndoIsAProposalOfItsOwn()
    {
        PresentClinic clinic;
        VERIFY_OK(clinic.start());
        const QString diff = clinic.idOf("diff");
        VERIFY_CONTAINS(clinic.plumb({"undo", diff}).err, "nothing to undo");
        VERIFY_OK(clinic.approveAndMerge());
        VERIFY_OK(clinic.scan());

        const QJsonValue undo = clinic.json({"undo", diff});
        const QString id = undo["id"].toString();
        QCOMPARE(undo["state"], "waiting");
        QCOMPARE(clinic.json({"undo", diff})["id"], id);
        VERIFY_EXIT(sign(clinic, "approve", id), 0);
        VERIFY_EXIT(git(clinic.path(), {"apply", "-"}, undo["diff"].toString().toUtf8()), 0);
        QCOMPARE(clinic.read("models/bills.sql"), Clinic::model);
        clinic.commitAll("Take it back");
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.shown(id)["state"], "done");
        VERIFY_CONTAINS(clinic.plumb({"undo", diff}).err, "undone already");

        const QJsonValue restore = clinic.json({"undo", clinic.latest(ProposalKind::Rerun).id});
        VERIFY_CONTAINS(restore["steps"][0]["text"].toString(), "backup");
        VERIFY_CONTAINS(sign(clinic, "done", restore["id"].toString(), "lead").err, "not approved");
        VERIFY_EXIT(sign(clinic, "approve", restore["id"].toString()), 0);
        VERIFY_EXIT(sign(clinic, "done", restore["id"].toString(), "lead"), 0);
        QCOMPARE(clinic.runs(), 1);
    }
};

QTEST_GUILESS_MAIN(TestApprovals)
#include "tst_approvals.moc"
