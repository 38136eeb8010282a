#pragma once

#include "detect/buckets.h"
#include "detect/table/table_query.h"
#include "detect/table/table_scan.h"

namespace plumbline {

/// Before it has run.
MonitorStatus tableStatus(const TableMonitor &monitor, const QString &kind, const QString &metric,
                          const QDateTime &now);
MonitorStatus tableStatus(const TableMonitor &monitor, const Measure &measure, const QDateTime &now);

/// One table at one scan, as its checks share it.
struct TableRun
{
    const TableMonitor &monitor;
    TableScan &scan;
    TableAccess access;
    TableState &state;
    Measurement result;

    const Plan &plan() const { return state.plan; }
    Metric metric(const QString &series) const { return {monitor.asset.name, series + monitor.suffix}; }
    MonitorStatus status(const QString &kind, const QString &metric) const;
    MonitorStatus previous(const MonitorStatus &status) const { return scan.previous.value(status.id); }
    /// The series of all its rows; null until this run has judged it.
    const JudgedSeries *judgedRows() const;
    /// How a person closed the incident on this monitor's present failure, if one did.
    std::optional<Dismissal> dismissalOf(const MonitorStatus &status) const;

    /// Each of these adds a status.
    void pass(MonitorStatus status, const QString &summary);
    void learning(MonitorStatus status, const QString &summary);
    void blind(MonitorStatus status, const Error &reason);
    /// Adds a signal too, which the caller may add to. It stands from `since`, or from when the monitor began
    /// to fail.
    Signal &fail(MonitorStatus status, SignalKind kind, const QString &title, const QString &summary,
                 const QDateTime &since = {});

    void observe(const QString &key, const QDateTime &at, const QString &summary);
    /// Stores a reading of this moment, unless it says what the last one did.
    Result<> notePoint(const MonitorStatus &status, Point point);
    /// Runs a query that reads all of the table, within the budget for such.
    Result<Rows> selectWhole(const QString &sql);
};

/// What freshness tells of which buckets have all their rows.
struct LoadPace
{
    /// The clock can tell: rows have landed, or should have, this long after their stamps.
    std::optional<Seconds> landWithin;
    Seconds usualWait{0}; ///< For the row after the newest.
    Seconds limit{0};
    Seconds typicalPause{0};
    bool isBatched = false; ///< Rows land hours after their stamps, or may, as a model's do.
};

// The checks, one file each.
void checkSchema(TableRun &run);
/// Gives the size, if it is known. `mayCount` even if the statistics have not moved.
Result<std::optional<qint64>> checkSize(TableRun &run, bool mayCount);
Result<> checkKeys(TableRun &run, bool isDue);
/// Rows with no time are in no bucket. It has a monitor from the first that is seen.
Result<> checkUndated(TableRun &run, bool isDue);
/// Compares each column that an ML model reads with what it was trained on.
Result<> checkFeatures(TableRun &run);

Result<LoadPace> checkFreshness(TableRun &run, const TableReadings &readings);
/// Measures and judges by bucket; freshness too, as the same query serves it.
Result<> checkBuckets(TableRun &run);
/// Measures and judges a table that has no time.
Result<> checkWhole(TableRun &run, bool isDue);
/// Makes a signal of a jump, if the rows of its bucket are copies of each other.
void checkJumpForCopies(TableRun &run, Signal jump);

} // namespace plumbline
