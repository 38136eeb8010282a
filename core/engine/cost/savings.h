#pragma once

#include "base/result.h"
#include "lifecycle/cost/cost_report.h"

namespace plumbline {

class Workspace;

/// Each with its latest proposal.
Result<QList<Saving>> savingsOf(Workspace &workspace, const QString &connection, const Bill &bill);

/// Drafts the diff that retires a model, or the plan that resizes a warehouse. Gives the proposal's id, or
/// that of the one that is pending. `by` is unproven, and cannot approve it.
Result<QString> proposeSaving(Workspace &workspace, const QString &id, const QString &by);

} // namespace plumbline
