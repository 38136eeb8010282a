#include "engine/standing.h"

#include "approve/actions.h"
#include "approve/authority.h"
#include "approve/gate.h"
#include "approve/track_record.h"
#include "base/text.h"
#include "engine/documents.h"

namespace plumbline {
namespace {

QString progressOf(const Proposal &action)
{
    const QString runId = action.run.value_or(Run()).remoteId;
    if (!isOrchestrated(action))
        return Tr::tr("Its job is running.");
    if (action.content.kind == ProposalKind::Hold)
        return Tr::tr("Its outcome is unknown until the job's state has been read back.");
    return runId.isEmpty()
               ? Tr::tr("Its outcome is unknown until its run is found by its tag. It is not launched again.")
               : Tr::tr("Its job is running, as the run %1.").arg(runId);
}

QString gateText(const History &history, const Proposal &action, const QString &obstacle,
                 const QDateTime &now)
{
    const auto permit = Gate::permit(history, action.id, history.workspaceId(), now);
    if (!permit)
        return permit.error().message;
    if (!obstacle.isEmpty())
        return obstacle;
    return permit->precedents().isEmpty()
               ? Tr::tr("It is about to run.")
               : Tr::tr("It is about to run unasked, as its kind has a clean record.");
}

/// Of what people carry out.
QString nextStepText(const History &history, const Proposal &proposal, const QString &awaited,
                     const QDateTime &now)
{
    if (!awaited.isEmpty())
        return (proposal.state == ProposalState::Done
                    ? Tr::tr("It is merged, but still needs the approval of %1.")
                    : Tr::tr("It waits for %1 to approve it."))
            .arg(awaited);
    if (!proposal.isPending())
        return {};
    if (!isApprovedUnder(history.policy(), proposal))
        return now >= proposal.content.expiresAt
                   ? Tr::tr("It expired at %1.").arg(minuteText(proposal.content.expiresAt))
                   : Tr::tr("No one may approve it: the policy in force names too few approvers of its "
                            "assets, other than who submitted it.");
    if (proposal.content.kind != ProposalKind::Diff)
        return Tr::tr("It waits for a person to carry it out, and to sign that it is done.");
    const QString url = proposal.offer.value_or(Offer()).url;
    return url.isEmpty() ? Tr::tr("It waits for you to apply it and merge it into the deployed branch.")
                         : Tr::tr("It waits for you to merge %1 and fetch the result.").arg(url);
}

} // namespace

ProposalStanding standingOf(const History &history, const Proposal &proposal, const QString &obstacle,
                            const QDateTime &now)
{
    const ProposalContent &content = proposal.content;
    const Incident *incident = history.incident(content.incident);
    if (proposal.isRunning())
        return {.waitingOn = (progressOf(proposal) + ' ' + (incident ? QString() : obstacle)).trimmed()};
    const Change *change = history.change(content.incident);
    if ((incident && !incident->isOpen()) || (change && !change->isOpen()) || !isOpenToApproval(proposal))
        return {};

    ProposalStanding standing;
    if (now < content.expiresAt) {
        standing.deciders = awaitedApprovers(history.policy(), proposal);
        if (!precedentsOf(history, proposal))
            standing.awaited = awaitedText(history.policy(), proposal);
    }
    const bool isByHand = !content.job || (content.isRelease() && !isJobInForce(history.policy(), content));
    standing.waitingOn = isByHand ? nextStepText(history, proposal, standing.awaited, now)
                                  : gateText(history, proposal, obstacle, now);
    if (isByHand && !incident && !obstacle.isEmpty())
        standing.waitingOn += ' ' + obstacle;
    return standing;
}

Proposal shownUnder(const Policy &policy, Proposal proposal)
{
    if (proposal.state == ProposalState::Approved && !proposal.run && !isApprovedUnder(policy, proposal)) {
        proposal.state = ProposalState::Waiting;
        proposal.approved = false;
    }
    return proposal;
}

Result<QList<FactView>> looseProposalViews(Workspace &workspace)
{
    TRY_LET(obstacles, workspace.store().documents(document::obstacle));
    QList<FactView> views;
    for (const Proposal &proposal : workspace.history().looseProposals())
        views.prepend({shownUnder(workspace.history().policy(), proposal),
                       standingOf(workspace.history(), proposal,
                                  obstacles.value(proposal.id)["text"].toString(), workspace.now())});
    return views;
}

QList<HoldView> holdViews(const History &history)
{
    QList<HoldView> views;
    for (const HeldJob &held : heldJobs(history)) {
        HoldView view{held.name, held.job, held.since, standingHoldIds(history, held.job)};
        for (const Proposal &proposal : history.looseProposals()) {
            if (proposal.isPending() && proposal.content.releases == view.holds)
                view.release = proposal.id;
        }
        views << view;
    }
    return views;
}

} // namespace plumbline
