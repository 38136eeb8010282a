#pragma once

#include "detect/picks/table_access.h"
#include "detect/picks/table_monitor.h"

namespace plumbline {

/// Changes when the settings or hints that a plan is made from do.
QString planBasisOf(const TableMonitor &monitor);

/// Takes what is declared, and picks and probes the rest. An error if the table cannot be read, or a declared
/// column is not there.
Result<Plan> makePlan(const TableMonitor &monitor, const TableAccess &access);

/// The rows that columns are probed on.
struct ProbedRows
{
    QString from;      ///< FROM and WHERE clauses.
    QString age = "0"; ///< SQL: 2 in the last two buckets, 1 in the days before them, else 0.
    std::optional<TimeColumn> time;
    bool isByLoadTime = false;
    QDateTime end; ///< What ages are counted from.
};

/// Looks at the first rows for how the column spells times. The error says why it is no time.
Result<TimePick> spellingOf(const Column &column, const TableAccess &access, bool isDeclared);

// The parts of planning. Each adds to the plan, and to its picks.
Result<ProbedRows> pickTime(Plan &plan, const TableMonitor &monitor, const TableAccess &access);
void pickSegment(Plan &plan, const TableMonitor &monitor, const TableAccess &access, const ProbedRows &rows);
void pickKey(Plan &plan, const TableMonitor &monitor, const TableAccess &access, const ProbedRows &rows);
void pickMeasures(Plan &plan, const TableMonitor &monitor, const TableAccess &access, const ProbedRows &rows);

/// Whether a share of `some` in `of` rows is above `usual` by more than chance and ten points.
bool isClearlyAbove(double some, double of, double usual);

} // namespace plumbline
