#pragma once

#include "detect/completeness/staging.h"
#include "detect/cost_budget.h"
#include "detect/measurement.h"
#include "lineage/estate.h"

namespace plumbline {

/// The status of a model's completeness monitor before it has run.
MonitorStatus completenessMonitor(const DbtNode &model, const Project &project, const Graph &graph);

/// Why a model is not evaluated, as a sentence.
QString notComparable(const Error &reason);

/// Compares an incremental model with its own SELECT, unless nothing that the result depends on has
/// changed since `previous`. Whatever stands in the way gives "not evaluated", with the reason.
Measurement measureCompleteness(const DbtNode &model, const Project &project, const MonitorStatus &previous,
                                Warehouse &warehouse, CostBudget &budget, const QDateTime &now);

/// Words a new gap as one that a build has yet to make, if the table is as it was when it had none and dbt
/// has not built it since. `builtAt` is invalid if no build is known.
void markIfAhead(Measurement &completeness, const MonitorStatus &previous, const QDateTime &builtAt);

/// The status, before it has run, of the monitor of loads that a model's staging tables have yet to take.
MonitorStatus nextBuildMonitor(const MonitorStatus &completeness);

/// The same comparison, as it will come out once those tables are built.
Measurement measureNextBuild(const DbtNode &model, const Project &project, const Staging &staging,
                             const MonitorStatus &previous, Warehouse &warehouse, CostBudget &budget,
                             const QDateTime &now);

} // namespace plumbline
