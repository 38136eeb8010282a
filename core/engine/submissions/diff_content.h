#pragma once

#include "connectors/code/unified_diff.h"
#include "engine/workspace.h"

/// Each of these gives a proposal its `diff` and its `bases`.
namespace plumbline {

inline constexpr qint64 maxDiffBytes = 1024LL * 1024;

Result<> setChanges(ProposalContent &content, const QList<FileChange> &changes);

/// Fits a person's diff to the deployed branch, and adds the names of the models whose files it changes, so
/// that their domains have a say. Finds the `project`, unless that is given.
Result<> setDiff(Workspace &workspace, ProposalContent &content, const QString &diff);

/// The same, for the diff that takes `applied` back.
Result<> setReverseDiff(Workspace &workspace, ProposalContent &content, const ProposalContent &applied);

} // namespace plumbline
