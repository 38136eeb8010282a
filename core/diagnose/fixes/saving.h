#pragma once

#include "diagnose/probed_table.h"

namespace plumbline {

/// `condition` within the filter of the table's monitor, outside which no row was examined.
QString monitoredRows(const ProbedTable &table, const QString &condition);

/// A table beside the damaged one, in which a plan's first step saves the rows that it will change.
struct HoldingTable
{
    HoldingTable(const ProbedTable &table, const Incident &incident);

    QString name; ///< As SQL.

    /// Saves the rows that meet `condition`.
    PlanStep saving(const ProbedTable &table, const QString &condition) const;
};

} // namespace plumbline
