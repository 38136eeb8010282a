#pragma once

#include "detect/measurement.h"
#include "detect/table_query.h"
#include "store/store.h"

namespace plumbline {

/// A monitor of plumbline.yml, placed in the graph.
struct TableMonitor
{
    MonitorSettings settings;
    Asset asset;
    QString suffix; ///< Tells the metrics of a table's second monitor from its first's: ` (2)`.
    /// A source's rows may jump, as in a bulk import, with nothing wrong.
    bool isSource = false;

    /// Volume, freshness where it has a time, and each metric: before they have run.
    QList<MonitorStatus> statuses() const;
};

struct TableScan
{
    Store &store;
    const MonitorStatuses &previous;
    QTimeZone zone;
    QDateTime now;
    QList<Signal>
        toRecheck; ///< Buckets to measure again however old they are, and to signal if still flagged.
};

/// The first run takes in the table's history; later ones, new buckets and the last few again.
/// The error is the store's: what the warehouse refuses gives "not evaluated".
Result<Measurement> measureTable(const TableMonitor &monitor, const Result<Warehouse *> &warehouse,
                                 const TableScan &scan);

} // namespace plumbline
