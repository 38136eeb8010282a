#pragma once

#include "detect/cost_budget.h"
#include "store/store.h"

/// What L4 may spend on checking loads: as much again as `limits.completeness_per_day`. It accrues evenly,
/// and four hours' worth can be saved up, so that a busy morning leaves enough for an import at night.
namespace plumbline {

/// Its `spent` is such that only what has accrued is left.
Result<CostBudget> loadBudgetOf(Store &store, const Limits &limits, const QDateTime &now);
/// Records what `budget`, which was given for the same `now`, has spent since.
Result<> chargeLoadBudget(Store &store, const CostBudget &budget, const QDateTime &now);

/// Whether half of what can be saved up is there. Checks between scans leave the rest to scans.
bool hasPlentyLeft(const CostBudget &budget);

} // namespace plumbline
