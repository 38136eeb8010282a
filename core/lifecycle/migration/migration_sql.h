#pragma once

#include "detect/schema_changes.h"
#include "lifecycle/migration/table_definition.h"

namespace plumbline {

/// A change of one table, with each name as the platform stores it. A type is empty if it is not known.
struct PlannedChange
{
    QString platform; ///< One that is not known gets standard SQL.
    Relation table;
    bool isView = false;
    SchemaChange change;
    QString columnType; ///< Of the column whose constraint changes.
    QString constraintName;
    QString options;                      ///< What follows the type of an added column.
    QString conversion;                   ///< SQL for a retyped column's new value; by default a cast.
    QList<SchemaSnapshot::Field> columns; ///< Of a table that is created.
    QString tag = "mig0";                 ///< Goes into the names of the tables that hold saved values.
    /// The table as it is now. Without it, a rollback brings back no more than a column and its type.
    std::optional<TableDefinition> definition;
};

struct MigrationSql
{
    QStringList forward;
    QStringList rollback;    ///< Empty if too little is known to write it.
    bool restoresAll = true; ///< The rollback brings back every value that the change has taken.
    QString savedAs;         ///< The table in which the forward SQL saves those.
    QString laterSavedAs;    ///< The one in which the rollback saves what it takes itself.
    QStringList warnings;
};

/// Only writes text. Names are quoted; a type or a clause cannot be, so one that could hold anything else is
/// an error.
Result<MigrationSql> migrationSqlOf(const PlannedChange &planned);

QString scriptOf(const QStringList &statements);

/// `not null` or `unique`, however a constraint spells that; else empty.
QString simpleConstraint(const QString &constraint);

} // namespace plumbline
