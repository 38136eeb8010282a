#pragma once

#include "lifecycle/cost/spend.h"
#include "lineage/graph.h"
#include "model/activity.h"
#include "model/incident.h"

namespace plumbline {

/// The connection whose spend an incident is of; empty if it is of none.
QString billOf(const Incident &incident);

/// Says what has risen, and lines that up with the commits among `activities`. `days` should reach from two
/// weeks before the onset.
Diagnosis diagnoseSpend(const Incident &incident, const Bill &bill, const SpendDays &days, const Graph &graph,
                        QList<Activity> activities);

} // namespace plumbline
