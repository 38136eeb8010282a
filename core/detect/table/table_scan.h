#pragma once

#include "detect/completeness/monitor.h"
#include "detect/picks/table_monitor.h"
#include "detect/table/table_state.h"
#include "detect/teaching.h"

namespace plumbline {

/// What the tables of one scan share.
struct TableScan
{
    Store &store;
    const MonitorStatuses &previous;
    const Teaching &teaching;
    CostBudget &budget;
    QTimeZone zone;
    QDateTime now;
    /// By asset: buckets to measure again however old they are, and to signal if still flagged.
    QHash<QString, QList<Signal>> toRecheck;
    /// Small tables are read whole at every scan, up to so many rows in all; the others wait their turn.
    qint64 spareRows = 100'000;
    /// Larger ones are read whole when they are due, until the budget's `spent` has reached this.
    std::chrono::milliseconds routineUntil = std::chrono::milliseconds::max();
    /// If valid, a table that has not been read whole since then is, whatever its pace.
    QDateTime notBefore;
};

/// Runs all of a table's checks, and brings `state` up to date. The first run takes in the table's history;
/// later ones, new buckets and the last few again. The error is the store's: what the warehouse refuses gives
/// "not evaluated".
Result<Measurement> measureTable(const TableMonitor &monitor, Warehouse &warehouse, const TableInfo &table,
                                 TableState &state, TableScan &scan);

/// The table's monitors, none of them evaluated.
Measurement unmeasuredTable(const TableMonitor &monitor, const Error &reason, TableState &state,
                            const TableScan &scan);

/// For a table that the catalogue no longer lists. None if it was never seen, or may have been a scratch
/// table.
std::optional<Signal> signalOfAbsence(const TableMonitor &monitor, TableState &state, const QDateTime &now);

/// How one of a table's series is judged, before what the ledger teaches. None if a rule judges it.
std::optional<BandOptions> bandOptionsOf(const TableMonitor &monitor, const Plan &plan, const QString &series,
                                         const QTimeZone &zone);

} // namespace plumbline
