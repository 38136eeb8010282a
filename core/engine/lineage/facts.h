#pragma once

#include "engine/views.h"
#include "engine/workspace.h"

namespace plumbline {

/// Records a proposal, and gives its id; or gives that of the same fact, if it is already waiting. Its assets
/// are ids. One that removes an edge needs no text. `submittedBy` is unproven, and cannot approve it.
Result<QString> proposeFact(Workspace &workspace, Fact fact, const QString &submittedBy);

/// The `undo` of a statement.
QString factUndoText();

/// Those that Plumbline has drafted from an incident, oldest first.
QList<Proposal> factsArisingFrom(const History &history, const QString &incident);

/// Adds an edge, which needs no approval since it can only widen a blast radius. Gives its entry's hash.
Result<QString> stateEdge(Workspace &workspace, const StatedEdge &edge, const QString &by);

/// The facts that were proposed outside any incident, newest first.
QList<FactView> factViews(const History &history, const QDateTime &now);
Result<FactView> factViewOf(const Workspace &workspace, const QString &proposal);

} // namespace plumbline
