#pragma once

#include "connectors/code/unified_diff.h"
#include "detect/completeness/comparison.h"
#include "detect/completeness/staging.h"
#include "lineage/estate.h"
#include "model/incident.h"

namespace plumbline {

/// An incremental model that differs from its own SELECT.
struct DamagedModel
{
    const Project *project = nullptr;
    const DbtNode *node = nullptr;
    IncrementalConfig config;
    Comparison comparison;
    Gaps gaps;
    QString gapsQuery;
    Warehouse *warehouse = nullptr;
    std::optional<Staging> staging; ///< If the rows have yet to pass through it.
};

/// What a cause has to go on. It must not outlive the estate or the warehouse that it was opened with.
struct Case
{
    Incident incident;
    std::optional<DamagedModel> model;
};

using WarehouseFinder = std::function<Result<Warehouse *>(const QString &connection)>;

/// The signal that an incident stands on: its latest of completeness, or else the first on its root.
const Signal &leadingSignal(const Incident &incident);

Result<Case> openCase(const Incident &incident, const Estate &estate, const WarehouseFinder &warehouses);

} // namespace plumbline
