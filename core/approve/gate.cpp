#include "approve/gate.h"

#include "approve/authority.h"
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
    const QStringList awaited = awaitedApprovers(policy, proposal);
    return Error{awaited.isEmpty()
                     ? Tr::tr("No one may approve %1 under the policy in force.").arg(what)
                     : Tr::tr("It waits for %1 to approve %2.").arg(awaited.join(Tr::tr(" or ")), what)};
}

Result<> requirePrerequisites(const History &history, const ProposalContent &content)
{
    for (const QString &id : content.after) {
        const Proposal *earlier = history.proposal(id);
        if (!earlier || !(earlier->isPending() || earlier->state == ProposalState::Done))
            return Error{Tr::tr("The proposal that must come first will not be carried out.")};
        TRY(requireApproval(history.policy(), *earlier,
                            Tr::tr("the %1").arg(enumName(earlier->content.kind))));
        if (earlier->state != ProposalState::Done)
            return Error{Tr::tr("It waits for the %1 to be merged.").arg(enumName(earlier->content.kind))};
    }
    return {};
}

/// Two runs of dbt in one folder write over each other's files.
bool isJobRunningIn(const History &history, const QString &directory)
{
    return std::ranges::any_of(history.incidents(), [&](const Incident &incident) {
        return std::ranges::any_of(incident.proposals, [&](const Proposal &proposal) {
            return proposal.isRunning() && proposal.content.job.value_or(Job()).directory == directory;
        });
    });
}

} // namespace

Result<> Gate::requirePinned(const History &history, const QString &pinnedWorkspace)
{
    if (pinnedWorkspace == history.workspaceId())
        return {};
    return Error{Tr::tr("No job runs here: this machine trusts workspace %1 in this folder, and the store is "
                        "that of %2. If the store was replaced on purpose, run `plumb trust %2`.")
                     .arg(shortId(pinnedWorkspace), shortId(history.workspaceId()))};
}

Result<Permit> Gate::permit(const History &history, const QString &proposalId, const QString &pinnedWorkspace,
                            const QDateTime &now)
{
    const Proposal *proposal = history.proposal(proposalId);
    if (!proposal || proposal->content.kind != ProposalKind::Rerun || !proposal->content.job)
        return Error{Tr::tr("It is not a proposal to run a job.")};
    const ProposalContent &content = proposal->content;
    const Job &job = *content.job;
    const Policy &policy = history.policy();

    if (proposal->run)
        return Error{Tr::tr("Its job has been launched already.")};
    if (!proposal->isPending() || !history.incident(content.incident)->isOpen())
        return Error{Tr::tr("It is no longer wanted.")};
    if (now >= content.expiresAt)
        return Error{Tr::tr("It expired at %1.").arg(minuteText(content.expiresAt))};
    // A proposal's own list of assets picks its approvers, so it must not leave out what its job touches.
    const bool namesWhatItRebuilds = std::ranges::all_of(
        job.rebuilds, [&](const QString &name) { return content.assetNames.contains(name); });
    if (!policy.jobs.contains(content.jobName) || policy.jobs[content.jobName] != job || !namesWhatItRebuilds)
        return Error{Tr::tr("Its job is not the job '%1' of the policy in force.").arg(content.jobName)};
    if (levelOf(policy, content.assetNames) < Level::Propose)
        return Error{Tr::tr("Its domain is below L2, where Plumbline runs nothing.")};

    TRY(requireApproval(policy, *proposal, Tr::tr("it")));
    if (proposal->state != ProposalState::Approved)
        return Error{Tr::tr("It was not fully approved under the policy of the time.")};
    TRY(requirePrerequisites(history, content));

    if (history.isStopped())
        return Error{Tr::tr("All actions are stopped. An admin resumes them with `plumb resume --as NAME`.")};
    TRY(requirePinned(history, pinnedWorkspace));
    if (isJobRunningIn(history, job.directory))
        return Error{Tr::tr("It waits for another job in its folder to end.")};
    return Permit(proposalId, job);
}

} // namespace plumbline
