#pragma once

#include "connectors/warehouses/warehouse.h"

namespace plumbline {

/// A column as its engine would define it again. All but the name and the comment is SQL.
struct ColumnDefinition
{
    QString name;
    QString type;
    QString collation;
    QString defaultValue;
    QString generation; ///< The clause by which the engine computes it.
    QString extra;      ///< PostgreSQL's identity; MySQL's AUTO_INCREMENT, ON UPDATE and the like.
    QString comment;
    QString sequence; ///< That it owns.
    bool isNotNull = false;
    bool isPlain = false; ///< Nothing depends on it, and no one has rights on it alone.
};

/// What stands on a table, and may go with one of its columns.
struct TableDependent
{
    enum class Kind { Constraint, Index, Trigger, View };

    Kind kind = Kind::Index;
    QString name;
    QStringList columns;
    QString definition; ///< A statement; or, of a constraint and of MySQL's index, what follows ADD.
    bool isUnique = false;
};

struct TableDefinition
{
    TableInfo table;
    QList<ColumnDefinition> columns;
    QList<TableDependent> dependents;
    QString statement; ///< That made it, where the engine keeps that.
    QString comment;
    QStringList referrers; ///< In SQLite and DuckDB, the other tables that have a foreign key to it.

    /// -1 if it has none such, in any case.
    qsizetype placeOf(const QString &column) const;
    QList<TableDependent> dependentsOn(const QString &column) const;
};

/// Reads only catalogues.
Result<TableDefinition> readTableDefinition(Warehouse &warehouse, const QString &platform,
                                            const Relation &table);

} // namespace plumbline
