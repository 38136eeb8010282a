#include "approve/gate.h"
#include "approve/incident_fold.h"
#include "base/json.h"
#include "base/json_mapping.h"
#include "store/chain.h"
#include "support/results.h"

#include <QTest>

#include <algorithm>
#include <array>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

const QString incidentId = "INC-1";
const Job rebuild{{"rebuild", "--all"}, {}, {"payroll"}};

/// A ledger in memory that takes whatever it is given, as someone with access to the store could write it.
struct Scene
{
    QMap<QString, SigningKey> keys = {{"admin", SigningKey::generate()},
                                      {"owner", SigningKey::generate()},
                                      {"lead", SigningKey::generate()}};
    SigningKey seal = SigningKey::generate();
    QDateTime now = parseTime("2026-04-01 09:00");
    Policy policy{
        .admins = {"admin"},
        .domains = {{"pay", {{"pay*"}, Level::Propose, {"owner"}, {"lead"}, std::chrono::hours(4)}}},
        .jobs = {{"rebuild", rebuild}}};
    History history;
    QString diff;
    QString rerun;

    const SigningKey &keyOf(const QString &person) const { return *keys.constFind(person); }

    Entry entry(const QString &kind, const QString &incident, const QJsonObject &body) const
    {
        const Incident *earlier = history.incident(incident);
        return hashedEntry({history.length() + 1, now, kind, incident, body, history.head(),
                            earlier ? earlier->entries.last().hash : QString()});
    }

    template <typename Record>
    Result<> add(const Record &body, const QString &incident = incidentId)
    {
        return history.append(entry(Record::kind, incident, toJson(body).toObject()));
    }

    template <typename Record>
    Entry signedEntry(const Record &claim, const QString &person, const QString &incident) const
    {
        const Statement statement{Record::kind, history.workspaceId(),     history.head(),          now,
                                  person,       keyOf(person).publicKey(), toJson(claim).toObject()};
        return entry(Record::kind, incident, signedBody(statement, keyOf(person)));
    }

    Result<> signPolicy(const QString &person = "admin")
    {
        for (const QString &name : keys.keys())
            policy.people[name] = {keyOf(name).publicKey()};
        const QString replaces =
            history.policyEntries().isEmpty() ? QString() : history.policyEntries().last().hash;
        return history.append(
            signedEntry(record::PolicySigned{policy, seal.publicKey(), replaces}, person, {}));
    }

    Entry decision(const QString &proposal, const QString &person, Verdict verdict = Verdict::Approve) const
    {
        return signedEntry(
            record::Decided{proposal, verdict, {}, history.proposal(proposal)->content.expiresAt}, person,
            history.proposal(proposal)->content.incident);
    }

    Result<> approve(const QString &proposal, const QString &person = "owner")
    {
        return history.append(decision(proposal, person));
    }

    Result<QString> propose(ProposalContent content)
    {
        content.incident = incidentId;
        content.expiresAt = now.addSecs(4LL * 3600);
        if (content.assetNames.isEmpty())
            content.assetNames = {"payroll"};
        TRY(add(record::Proposed{content}));
        return proposalIdOf(history.incident(incidentId)->entries.last());
    }

    /// Of no incident, on one of the policy's jobs.
    Result<QString> approvedAction(ProposalContent content)
    {
        content.job = policy.jobs[content.jobName];
        content.title = QString::number(history.length());
        content.expiresAt = now.addSecs(3600);
        if (content.assetNames.isEmpty())
            content.assetNames = {content.job->name};
        TRY(add(record::Proposed{content}, {}));
        const QString id = history.looseProposals().last().id;
        if (permit(id))
            return Error{"It may run unapproved."};
        TRY(approve(id));
        return id;
    }

    Result<> upToTheProposals()
    {
        TRY(signPolicy());
        TRY(add(record::IncidentOpened{{.name = "payroll"}, {.at = now}}));
        TRY(add(record::Diagnosed{
            {.title = "payroll is missing 731 rows", .damage = {.rows = 731, .money = Money{"9120.55"}}}}));
        TRY_LET(diffId, propose({.kind = ProposalKind::Diff, .diff = "+ where late"}));
        TRY_LET(
            rerunId,
            propose({.kind = ProposalKind::Rerun, .after = {diffId}, .jobName = "rebuild", .job = rebuild}));
        diff = diffId;
        rerun = rerunId;
        return {};
    }

    Result<> upToTheLaunch()
    {
        TRY(upToTheProposals());
        TRY(approve(diff));
        TRY(approve(rerun));
        return add(record::Merged{diff, "main", "abc123"});
    }

    Result<Permit> permit(const QString &proposal = {}) const
    {
        return Gate::permit(history, proposal.isEmpty() ? rerun : proposal, history.workspaceId(), now);
    }
};

} // namespace

class TestApprove : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theGateOpensOnlyAfterBothApprovalsAndTheMergeInAnyOrder()
    {
        std::array steps = {0, 1, 2};
        do {
            Scene scene;
            VERIFY_OK(scene.upToTheProposals());
            for (const int step : steps) {
                QVERIFY(!scene.permit());
                VERIFY_OK(step == 2 ? scene.add(record::Merged{scene.diff})
                                    : scene.approve(step == 0 ? scene.diff : scene.rerun));
            }
            VERIFY_LET(permit, scene.permit());
            QCOMPARE(permit.job().command, rebuild.command);
        } while (std::ranges::next_permutation(steps).found);
    }

    void oneApprovalIsOneRun()
    {
        Scene scene;
        VERIFY_OK(scene.upToTheLaunch());
        VERIFY_OK(scene.add(record::RunStarted{scene.rerun}));
        VERIFY_OK(scene.add(record::RunEnded{scene.rerun, 1}));
        VERIFY_ERROR(scene.permit(), "launched already");
        QVERIFY(!scene.add(record::ProposalEnded{scene.rerun, ProposalState::Approved}));
        QVERIFY(!scene.add(record::RunStarted{scene.rerun}));
        QVERIFY(!scene.approve(scene.rerun));
    }

    void holdsAndReleasesPassTheSameGate()
    {
        using enum ProposalKind;
        Scene scene;
        scene.policy.jobs["both"] = {.via = "flows", .name = "payouts", .mayHold = true};
        scene.policy.jobs["held"] = {
            .via = "flows", .name = "bank/payouts", .mayRun = false, .mayHold = true};
        scene.policy.jobs["run"] = {.via = "flows", .name = "payslips"};
        VERIFY_OK(scene.signPolicy());
        const auto permitFor = [&](const ProposalContent &content) -> Result<Permit> {
            TRY_LET(id, scene.approvedAction(content));
            return scene.permit(id);
        };
        VERIFY_ERROR(permitFor({.kind = Hold, .jobName = "run"}), "under `may`");
        VERIFY_ERROR(permitFor({.kind = Hold, .assetNames = {"payroll"}, .jobName = "both"}),
                     "not the job 'both'");
        VERIFY_ERROR(permitFor({.kind = Hold, .assetNames = {"payroll", "bank/payouts"}, .jobName = "held"}),
                     "below L2");
        VERIFY_ERROR(permitFor({.kind = Rerun, .assetNames = {"payroll"}, .jobName = "rebuild"}),
                     "outside an incident");

        VERIFY_LET(hold, scene.approvedAction({.kind = Hold, .jobName = "both"}));
        QCOMPARE(scene.permit(hold)->action(), Permit::Action::Hold);
        VERIFY_OK(scene.add(record::RunStarted{hold, "worker", {"nightly"}}, {}));
        VERIFY_ERROR(scene.permit(hold), "launched already");
        VERIFY_ERROR(permitFor({.kind = Hold, .jobName = "both", .releases = {hold}}), "on the same job");
        VERIFY_OK(scene.add(record::RunEnded{hold, 0}, {}));
        VERIFY_LET(run, scene.approvedAction({.kind = Rerun, .jobName = "both"}));
        VERIFY_ERROR(scene.permit(run), "is held");
        VERIFY_ERROR(permitFor({.kind = Hold, .jobName = "both", .releases = {"another"}}), "have changed");

        VERIFY_LET(release,
                   scene.approvedAction(
                       {.kind = Hold, .jobName = "both", .releases = {hold}, .restores = {"nightly"}}));
        VERIFY_OK(scene.add(record::Stopped{}, {}));
        VERIFY_ERROR(scene.permit(release), "stopped");
        VERIFY_OK(scene.history.append(scene.signedEntry(record::Resumed{}, "admin", {})));
        QCOMPARE(scene.permit(release)->restores(), {"nightly"});
        VERIFY_OK(scene.add(record::RunStarted{release}, {}));
        VERIFY_OK(scene.add(record::RunEnded{release, 0}, {}));
        VERIFY_OK(scene.permit(run));
        scene.policy.jobs["both"].route["url"] = "http://elsewhere";
        VERIFY_OK(scene.signPolicy());
        VERIFY_ERROR(scene.permit(run), "not the job 'both'");
    }

    void onlyAnAdminLiftsTheStop()
    {
        Scene scene;
        VERIFY_OK(scene.upToTheLaunch());
        VERIFY_OK(scene.add(record::Stopped{}, {}));
        VERIFY_ERROR(scene.permit(), "stopped");
        VERIFY_ERROR(scene.history.append(scene.signedEntry(record::Resumed{}, "owner", {})), "admins");
        VERIFY_OK(scene.history.append(scene.signedEntry(record::Resumed{}, "admin", {})));
        VERIFY_OK(scene.permit());
    }

    void nothingIsApprovedOrRunAfterItsExpiry()
    {
        Scene scene;
        VERIFY_OK(scene.upToTheLaunch());
        VERIFY_LET(unanswered, scene.propose({.title = "another"}));
        scene.now = scene.now.addSecs(4LL * 3600);
        VERIFY_ERROR(scene.permit(), "expired");
        VERIFY_ERROR(scene.approve(unanswered), "expired");
    }

    void aLaterPolicyTakesAuthorityAway_data()
    {
        QTest::addColumn<QString>("change");
        for (const char *change : {"job", "level", "approver", "key", "stricter domain"})
            QTest::newRow(change) << change;
    }

    void aLaterPolicyTakesAuthorityAway()
    {
        QFETCH(QString, change);
        Scene scene;
        VERIFY_OK(scene.upToTheLaunch());
        if (change == "job")
            scene.policy.jobs["rebuild"].command << "--more";
        else if (change == "level")
            scene.policy.domains["pay"].level = Level::Observe;
        else if (change == "approver")
            scene.policy.domains["pay"].approvers = {"lead"};
        else if (change == "key")
            scene.keys.insert("owner", SigningKey::generate());
        else
            scene.policy.domains["all"] = {{"*"}, Level::Propose, {"lead"}};
        VERIFY_ERROR(scene.signPolicy("owner"), "admins");
        VERIFY_OK(scene.permit());
        VERIFY_OK(scene.signPolicy());
        QVERIFY(!scene.permit());
    }

    void onlyAnApproverWithTheListedKeyApproves()
    {
        Scene scene;
        VERIFY_OK(scene.upToTheProposals());
        VERIFY_ERROR(scene.approve(scene.diff, "admin"), "not an approver");
        VERIFY_ERROR(scene.approve(scene.diff, "lead"), "not an approver");
        VERIFY_LET(escalated, scene.propose({.escalated = true}));
        VERIFY_OK(scene.approve(escalated, "lead"));
        VERIFY_LET(own, scene.propose({.submittedBy = "owner"}));
        VERIFY_ERROR(scene.approve(own), "not an approver");
        scene.keys.insert("owner", scene.seal);
        VERIFY_ERROR(scene.approve(scene.diff), "not the key");
    }

    void aProposalCannotPickALaxerDomainThanItsJobs()
    {
        Scene scene;
        scene.policy.domains["toys"] = {{"toy"}, Level::Propose, {"lead"}};
        VERIFY_OK(scene.upToTheProposals());
        VERIFY_LET(
            forged,
            scene.propose(
                {.kind = ProposalKind::Rerun, .assetNames = {"toy"}, .jobName = "rebuild", .job = rebuild}));
        VERIFY_OK(scene.approve(forged, "lead"));
        VERIFY_ERROR(scene.permit(forged), "not the job");
    }

    void aSignatureHoldsForOneClaimInOnePlace()
    {
        Scene scene;
        VERIFY_OK(scene.upToTheProposals());
        const Entry approval = scene.decision(scene.diff, "owner");
        VERIFY_LET(
            moved,
            parseJsonObject(canonicalJson(approval.body).replace(scene.diff.toUtf8(), scene.rerun.toUtf8())));
        VERIFY_ERROR(scene.history.append(scene.entry(approval.kind, incidentId, moved)), "does not match");
        VERIFY_OK(scene.add(record::Signalled{}));
        VERIFY_ERROR(scene.history.append(approval), "does not follow");
        VERIFY_ERROR(scene.history.append(scene.entry(approval.kind, incidentId, approval.body)),
                     "another place");
    }

    void anotherWorkspaceInThisFolderRunsNothing()
    {
        Scene scene;
        VERIFY_OK(scene.upToTheLaunch());
        VERIFY_ERROR(Gate::permit(scene.history, scene.rerun, QString(64, 'a'), scene.now), "plumb trust");
    }

    void nothingResolvesWithoutAPassedCheck()
    {
        Scene scene;
        VERIFY_OK(scene.upToTheLaunch());
        QVERIFY(!scene.add(record::IncidentClosed{}));
        VERIFY_OK(
            scene.add(record::Checked{{{.outcome = Outcome::Passed}, {.outcome = Outcome::NotEvaluated}}}));
        QVERIFY(!scene.add(record::IncidentClosed{}));
    }
};

QTEST_GUILESS_MAIN(TestApprove)
#include "tst_approve.moc"
