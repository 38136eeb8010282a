#include "approve/gate.h"

#include "approve/actions.h"
#include "approve/authority.h"
#include "approve/track_record.h"
#include "base/enum_names.h"
#include "base/text.h"
#include "base/tr.h"

#include <algorithm>

namespace plumbline {
namespace {

Result<> requireApproval(const Policy &policy, const Proposal &proposal, const QString &what)
{
    if (isApprovedUnder(policy, proposal))
        return {};
    if (const QString awaited = awaitedText(policy, proposal); !awaited.isEmpty())
        return Error{Tr::tr("It waits for %1 to approve %2.").arg(awaited, what)};
    Proposal anonymous = proposal;
    const QString asker = std::exchange(anonymous.content.submittedBy, {});
    if (!awaitedText(policy, anonymous).isEmpty())
        return Error{(awaitedApprovers(policy, proposal).isEmpty()
                          ? Tr::tr("No one may approve %1: '%2' asked for it, and so cannot. Have someone "
                                   "else ask, or add an approver to its domain.")
                          : Tr::tr("Too few may approve %1: '%2' asked for it, and so cannot. Have someone "
                                   "else ask, or add an approver to its domain."))
                         .arg(what, asker)};
    return Error{Tr::tr("No one may approve %1 under the policy in force.").arg(what)};
}

/// People's approval, or else the precedents that excuse it.
Result<QStringList> requireAuthority(const History &history, const Proposal &proposal)
{
    const Result<> approval = requireApproval(history.policy(), proposal, Tr::tr("it"));
    if (approval && proposal.state == ProposalState::Approved)
        return QStringList();
    const Error refusal = approval ? Error{Tr::tr("It was not fully approved under the policy of the time.")}
                                   : approval.error();
    if (!couldRunUnasked(history.policy(), proposal.content))
        return refusal;
    auto precedents = precedentsOf(history, proposal);
    return precedents ? precedents : Error{refusal.message + ' ' + precedents.error().message};
}

Result<> requireNoStop(const History &history)
{
    if (history.isStopped())
        return Error{Tr::tr("All actions are stopped. An admin resumes them with `plumb resume --as NAME`.")};
    return {};
}

Result<> requirePrerequisites(const History &history, const ProposalContent &content, const Job &job)
{
    for (const QString &id : content.after) {
        const Proposal *earlier = history.proposal(id);
        if (!earlier || !(earlier->isPending() || earlier->state == ProposalState::Done))
            return Error{Tr::tr("The proposal that must come first will not be carried out.")};
        const bool isDiff = earlier->content.kind == ProposalKind::Diff;
        TRY(requireApproval(history.policy(), *earlier,
                            isDiff ? Tr::tr("the diff") : Tr::tr("the proposal before it")));
        if (earlier->state != ProposalState::Done)
            return Error{
                isDiff
                    ? Tr::tr("It waits for the diff to be merged.")
                    : Tr::tr("It waits for the %1 to be carried out.").arg(enumName(earlier->content.kind))};
        if (isDiff && job.waitsForCi && earlier->ci != Outcome::Passed)
            return Error{Tr::tr("It waits for the merge's CI to pass.")};
    }
    return {};
}

Result<> requireJobOfPolicy(const Policy &policy, const ProposalContent &content, const Job &job)
{
    // A proposal's own list of assets picks its approvers, so it must not leave out what its job touches.
    const QStringList subjects = subjectsOf(content.kind, job);
    const bool namesItsSubjects =
        std::ranges::all_of(subjects, [&](const QString &name) { return content.assetNames.contains(name); });
    if (!isJobInForce(policy, content) || !namesItsSubjects)
        return Error{Tr::tr("Its job is not the job '%1' of the policy in force.").arg(content.jobName)};
    if (!(content.kind == ProposalKind::Hold ? job.mayHold && !job.isCommand() : job.mayRun))
        return Error{Tr::tr("The policy's job '%1' does not allow that under `may`.").arg(content.jobName)};
    // Nor may it borrow another asset's domain for a job that is in none.
    if (levelOf(policy, content.assetNames) < Level::Propose ||
        (subjects != job.rebuilds && levelOf(policy, subjects) < Level::Propose))
        return Error{Tr::tr("Its domain is below L2, where Plumbline runs nothing.")};
    return {};
}

Result<> requireFreeJob(const History &history, const ProposalContent &content, const Job &job)
{
    for (const Proposal &other : runningActionsOf(history)) {
        const Job busy = other.content.job.value_or(Job());
        // Two runs of dbt in one folder write over each other's files.
        if (job.isCommand() && busy.isCommand() && busy.directory == job.directory)
            return Error{Tr::tr("It waits for another job in its folder to end.")};
        // A hold need not wait for a run.
        if (isSameTarget(job, busy) &&
            (content.kind == ProposalKind::Rerun || other.content.kind == ProposalKind::Hold))
            return Error{Tr::tr("It waits for proposal %1, on the same job, to end.").arg(shortId(other.id))};
    }
    const QStringList holds = standingHoldIds(history, job);
    if (content.kind == ProposalKind::Rerun && !holds.isEmpty())
        return Error{Tr::tr("Its job is held. It waits for that to be released.")};
    if (content.isRelease() && content.releases != holds)
        return Error{Tr::tr("The holds on its job have changed since it was drafted.")};
    for (const QString &id : content.releases) {
        if (std::ranges::any_of(history.proposal(id)->content.assetNames,
                                [&](const QString &name) { return !content.assetNames.contains(name); }))
            return Error{Tr::tr("It leaves out a domain of the hold that it would end.")};
    }
    return {};
}

} // namespace

Result<> Gate::requirePinned(const History &history, const QString &pinnedWorkspace)
{
    if (pinnedWorkspace == history.workspaceId())
        return {};
    if (history.workspaceId().isEmpty())
        return Error{
            Tr::tr(
                "The store has been lost or emptied: this machine knows workspace %1 in this folder, and the "
                "store has no signed policy. Run `plumb restore FILE` with a backup, or start anew with "
                "`plumb "
                "policy sign` and `plumb trust`.")
                .arg(shortId(pinnedWorkspace))};
    return Error{Tr::tr("No job runs here: this machine trusts workspace %1 in this folder, and the store is "
                        "that of %2. If the store was replaced on purpose, run `plumb trust %2`.")
                     .arg(shortId(pinnedWorkspace), shortId(history.workspaceId()))};
}

Result<Permit> Gate::permit(const History &history, const QString &proposalId, const QString &pinnedWorkspace,
                            const QDateTime &now)
{
    const Proposal *proposal = history.proposal(proposalId);
    if (!proposal || !proposal->content.job ||
        (proposal->content.kind != ProposalKind::Rerun && proposal->content.kind != ProposalKind::Hold))
        return Error{Tr::tr("It is not a proposal to run a job, or to hold one.")};
    const ProposalContent &content = proposal->content;
    const Job &job = *content.job;
    const Policy &policy = history.policy();

    if (proposal->run)
        return Error{Tr::tr("Its job has been launched already.")};
    if (const Incident *incident = history.incident(content.incident);
        !proposal->isPending() || (incident && !incident->isOpen()))
        return Error{Tr::tr("It is no longer wanted.")};
    if (now >= content.expiresAt)
        return Error{Tr::tr("It expired at %1.").arg(minuteText(content.expiresAt))};
    TRY(requireJobOfPolicy(policy, content, job));

    TRY_LET(precedents, requireAuthority(history, *proposal));
    TRY(requirePrerequisites(history, content, job));

    TRY(requireNoStop(history));
    TRY(requirePinned(history, pinnedWorkspace));
    TRY(requireFreeJob(history, content, job));
    using enum Permit::Action;
    const Permit::Action action = content.isHold() ? Hold : content.isRelease() ? Release : Run;
    return Permit(proposalId, job, action, action == Release ? content.restores : QStringList(), precedents);
}

Result<PullRequestPermit> Gate::permitPullRequest(const History &history, const QString &proposalId,
                                                  const Route &host, const QString &pinnedWorkspace)
{
    const Proposal *diff = history.proposal(proposalId);
    if (!diff || diff->content.kind != ProposalKind::Diff)
        return Error{Tr::tr("It is not a diff.")};
    const Policy &policy = history.policy();
    if (const Incident *incident = history.incident(diff->content.incident);
        !diff->isPending() || (incident && !incident->isOpen()))
        return Error{Tr::tr("It is no longer wanted.")};
    if (diff->offer && !diff->offer->url.isEmpty())
        return Error{Tr::tr("Its pull request has been opened already.")};
    if (levelOf(policy, diff->content.assetNames) < Level::Propose)
        return Error{Tr::tr("Its domain is below L2, where Plumbline opens no pull request.")};
    if (diff->state != ProposalState::Approved || !isApprovedUnder(policy, *diff))
        return Error{Tr::tr("It is not approved under the policy in force.")};
    TRY(requireNoStop(history));
    if (policy.codeHosts.value(diff->content.project) != host)
        return Error{Tr::tr("No pull request is opened: the project's `code_host` is not the one that an "
                            "admin signed. Change it back, or run `plumb policy sign --as NAME`.")};
    TRY(requirePinned(history, pinnedWorkspace));
    return PullRequestPermit(*diff);
}

} // namespace plumbline
