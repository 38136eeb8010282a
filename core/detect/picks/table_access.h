#pragma once

#include "detect/cost_budget.h"
#include "detect/picks/plan.h"
#include "detect/picks/time_column.h"
#include "lineage/privacy.h"

#include <QTimeZone>

namespace plumbline {

/// With `Column::isPersonal` set.
TableInfo withPersonalMarks(TableInfo table, const PersonalColumns &personal);
QStringList personalColumnsOf(const TableInfo &table);

/// When a table's rows are stamped, to the quarter of an hour.
struct Arrivals
{
    QMap<qint64, qint64> rowsByStamp; ///< By the latest stamp of each quarter, in seconds since the epoch.
    qint64 futureRows = 0;
};

/// One table's rows, as a monitor sees them at one scan.
struct TableAccess
{
    Warehouse &warehouse;
    const TableInfo &table;
    QString where;
    QString place; ///< Of the settings that name its columns, if any do.
    QTimeZone zone;
    QDateTime now;
    CostBudget *budget = nullptr; ///< Pays for `select`, where that reads all of the table.

    const Dialect &dialect() const { return warehouse.dialect(); }
    Result<Rows> select(const QString &sql) const;
    /// The FROM and WHERE clauses, each on a line of its own.
    QString from(QStringList conditions = {}) const;
    Error problem(const QString &message) const;
    Result<Column> column(const QString &name) const;
    Result<TimeColumn> timeColumn(const TimePick &pick) const;
    /// `days` for a table of ordinary size, and fewer for one that would be costly to read so far back.
    int affordableDays(int days) const;

    /// The latest time that is not in the future; invalid if there is none.
    Result<QDateTime> newest(const TimeColumn &time) const;
    /// Over the weeks before `newest`, or over a year if those hold few.
    Result<Arrivals> arrivals(const TimeColumn &time, const QDateTime &newest) const;
};

} // namespace plumbline
