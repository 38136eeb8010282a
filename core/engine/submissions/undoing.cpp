#include "approve/actions.h"
#include "approve/authority.h"
#include "base/text.h"
#include "engine/jobs/drafts.h"
#include "engine/jobs/requests.h"
#include "engine/submissions/diff_content.h"
#include "engine/submissions/submissions.h"

#include <algorithm>

namespace plumbline {
namespace {

QList<Proposal> undosOf(const History &history, const QString &proposal)
{
    QList<Proposal> undos = history.looseProposals() + history.lineageNotes().proposals();
    undos.removeIf([&](const Proposal &other) { return other.content.undoes != proposal; });
    return undos;
}

Result<ProposalContent> draftUndo(Workspace &workspace, const Proposal &proposal)
{
    const ProposalContent &applied = proposal.content;
    if (applied.isHold())
        return draftReleaseOf(workspace, applied.job.value_or(Job()));
    if (applied.isRelease())
        return draftHold(workspace, applied.job.value_or(Job()).isGuard()
                                        ? applied.job.value_or(Job()).guarded
                                        : applied.jobName);

    ProposalContent content{.kind = applied.kind,
                            .title = Tr::tr("Undo: %1").arg(applied.title),
                            .undo = Tr::tr("Propose it again."),
                            .assetNames = applied.assetNames,
                            .createdAt = workspace.now(),
                            .fact = applied.fact};
    if (applied.kind == ProposalKind::Diff) {
        content.summary = Tr::tr("Takes the diff %1 out of the deployed branch. Tables that were built with "
                                 "it stay as they are.")
                              .arg(shortId(proposal.id));
        TRY(setReverseDiff(workspace, content, applied));
    } else if (applied.kind == ProposalKind::Fact) {
        content.summary = Tr::tr("Takes this fact back: %1").arg(applied.fact.value_or(Fact()).text);
    } else {
        content.kind = ProposalKind::Cleanup;
        content.summary = Tr::tr("Takes back %1, as that proposal said it could be. Plumbline writes to no "
                                 "table, so a person carries this out.")
                              .arg(shortId(proposal.id));
        content.steps = {applied.kind == ProposalKind::Migration
                             ? PlanStep{Tr::tr("Run the rollback."), applied.undo}
                             : PlanStep{applied.undo}};
    }
    content.expiresAt = expiryTimeOf(workspace.history().policy(), content);
    return content;
}

} // namespace

Result<> canUndo(const History &history, const Proposal &proposal)
{
    const ProposalContent &content = proposal.content;
    if (content.isHold()) {
        return standingHoldIds(history, content.job.value_or(Job())).contains(proposal.id)
                   ? Result<>()
                   : Error{Tr::tr("That hold does not stand, so there is nothing to undo.")};
    }
    // A repair that failed may still have changed its table, and a diff can be rejected after its merge.
    const bool wasApplied =
        proposal.state == ProposalState::Done ||
        (proposal.state == ProposalState::Rejected && !proposal.commit.isEmpty()) ||
        (proposal.state == ProposalState::Failed && !content.isRelease() && proposal.doneAt().isValid());
    if (!wasApplied)
        return Error{
            Tr::tr("The proposal is %1, so there is nothing to undo.").arg(enumName(proposal.state))};
    if (content.kind == ProposalKind::Fact && !content.undoes.isEmpty())
        return Error{Tr::tr("To have that fact back, propose it again.")};
    if (std::ranges::count(undosOf(history, proposal.id), ProposalState::Done, &Proposal::state) > 0)
        return Error{Tr::tr("It has been undone already.")};
    return {};
}

Result<QString> proposeUndo(Workspace &workspace, const QString &proposal, const QString &submittedBy)
{
    TRY(workspace.requireLive());
    TRY_LET(applied, findProposal(workspace.ledger(), proposal));
    TRY(canUndo(workspace.history(), applied));
    TRY_LET(content, draftUndo(workspace, applied));
    content.undoes = applied.id;
    content.submittedBy = submittedBy;
    if (content.job)
        return submitAction(workspace, content, submittedBy);

    QString id;
    TRY(workspace.ledger().write([&]() -> Result<> {
        const History &history = workspace.history();
        for (const Proposal &earlier : undosOf(history, applied.id)) {
            if (earlier.isPending() && standsInFor(history.policy(), earlier, submittedBy) &&
                (earlier.approved || workspace.now() < earlier.content.expiresAt))
                id = earlier.id;
        }
        if (!id.isEmpty())
            return {};
        TRY(workspace.ledger().record({}, record::Proposed{content}));
        id = undosOf(history, applied.id).last().id;
        return {};
    }));
    return id;
}

} // namespace plumbline
