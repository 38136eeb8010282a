#pragma once

#include "detect/cost_budget.h"
#include "detect/measurement.h"

namespace plumbline {

/// A reconciliation of plumbline.yml, placed in the graph. Each asset's `name` is its unique one.
struct Reconciliation
{
    ReconcileSettings settings;
    Asset copy; ///< Which its status and its signal are on.
    Asset source;
    bool namesKeys = true; ///< Not where a key or a sum is personal.

    /// Before it has run.
    MonitorStatus status() const;
};

/// A status's summary may be quoted in the ledger, so it names no key that could be personal. This figure
/// of the status is the summary that does, if there is such a key.
inline constexpr auto summaryWithKeys = "summary_with_keys";

/// Compares the two tables by count, exact sums and keys, unless neither has changed since `previous`.
/// Whatever stands in the way gives "not evaluated", with the reason.
Measurement reconcile(const Reconciliation &reconciliation, const Result<Warehouse *> &copy,
                      const Result<Warehouse *> &source, const MonitorStatus &previous, CostBudget &budget,
                      const QDateTime &now);

} // namespace plumbline
