#pragma once

#include "config/connection.h"
#include "connectors/warehouses/warehouse.h"
#include "detect/measurement.h"
#include "detect/picks/table_monitor.h"
#include "detect/reconcile/reconciliation.h"
#include "detect/table/table_state.h"
#include "lineage/estate.h"
#include "model/build.h"
#include "model/incident.h"
#include "model/stored_system.h"

namespace plumbline {

class Store;

using WarehouseFinder = std::function<Result<Warehouse *>(const QString &connection)>;

struct WatchedTable
{
    TableMonitor monitor;
    TableState state;
};

/// All that the workspace knows beside an incident. What it points to must outlive it.
struct Surroundings
{
    const Settings *settings = nullptr;
    const Estate *estate = nullptr;
    Store *store = nullptr; ///< For points.
    Policy policy;          ///< In force.
    QDateTime now;

    WarehouseFinder warehouse;
    /// With its secrets, to read a system that is no warehouse.
    std::function<Result<Connection>(const QString &name)> connection;
    /// By the id of an asset; of several monitors, the one that measures `series`, or else the first.
    std::function<std::optional<WatchedTable>(const QString &asset, const QString &series)> watched;
    std::function<MonitorStatuses(const QStringList &assets)> statuses;

    QList<Reconciliation> reconciliations;
    QMap<QString, StoredSystem> systems; ///< By name: `dagster:CONNECTION`, `git:dbt:PATH`.
    QMap<QString, Build> builds;         ///< The last of each dbt model, by its asset's id.
    QList<Observation> observations;
    QList<Incident> incidents;
};

} // namespace plumbline
