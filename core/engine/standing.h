#pragma once

#include "engine/views.h"
#include "engine/workspace.h"

namespace plumbline {

/// `obstacle` is what last kept Plumbline from the next step of the proposal, or of its incident.
ProposalStanding standingOf(const History &history, const Proposal &proposal, const QString &obstacle,
                            const QDateTime &now);

/// The proposals of no incident, facts aside, newest first.
Result<QList<FactView>> looseProposalViews(Workspace &workspace);

QList<HoldView> holdViews(const History &history);

} // namespace plumbline
