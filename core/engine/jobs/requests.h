#pragma once

#include "engine/workspace.h"

/// Runs, holds and releases that someone asks for.
namespace plumbline {

/// Whether a like proposal will do in place of a new one: not if no one may approve it, as its approver
/// asked.
bool standsInFor(const Policy &policy, const Proposal &earlier, const QString &submittedBy);

/// Records a draft as a proposal of no incident, and gives its id; or gives that of a like one that is
/// waiting or under way. `submittedBy` is unproven, and cannot approve it.
Result<QString> submitAction(Workspace &workspace, ProposalContent draft, const QString &submittedBy);

/// Takes one action as far as it can go now, unless a scan is at work and will. An error is its obstacle.
Result<> advanceAction(Workspace &workspace, const QString &proposal);

} // namespace plumbline
