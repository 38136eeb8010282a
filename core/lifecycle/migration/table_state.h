#pragma once

#include "lifecycle/migration/migration_sql.h"

namespace plumbline {

/// Whether the table is as the change leaves it. `table` is none if there is no such table.
bool holdsChange(const std::optional<TableDefinition> &table, const SchemaChange &change,
                 const QString &constraintName, const QString &platform);

/// Takes the table's own spelling of the column, and its type. An error if the change cannot be made to it.
Result<> fitToTable(PlannedChange &planned, const TableDefinition &table);

/// Counts the rows that would make the forward SQL fail, and says so; empty if there are none.
QString obstacleInRows(const PlannedChange &planned, Warehouse &warehouse);

} // namespace plumbline
