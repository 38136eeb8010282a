#pragma once

#include "engine/engine.h"
#include "engine/workspace.h"

/// What people propose, and change in a proposal. Each gives the id of the proposal that it has recorded.
/// `submittedBy` is unproven, and cannot approve it.
namespace plumbline {

/// What a person writes of a diff or a plan.
struct Submission
{
    ProposalKind kind = ProposalKind::Diff;
    QString title;
    QString summary;
    QString undo;
    QString diff;
    QList<PlanStep> steps;
};

Result<QString> submitProposal(Workspace &workspace, const QString &incident, const Submission &submission,
                               const QString &submittedBy);

/// Withdraws a proposal in favour of one that needs approving anew. What `changes` leaves empty stays as it
/// was, and so does the kind.
Result<QString> editProposal(Workspace &workspace, const QString &proposal, const Submission &changes,
                             const Signer &editor);

/// Whether it has been carried out, and has not been taken back. The error says why not.
Result<> canUndo(const History &history, const Proposal &proposal);

/// The reverse of a diff, the release of a hold and the other way round, the retraction of a fact; for a
/// rerun or a plan, a plan of what its `undo` says. Gives the undo that is pending, if there is one.
Result<QString> proposeUndo(Workspace &workspace, const QString &proposal, const QString &submittedBy);

} // namespace plumbline
