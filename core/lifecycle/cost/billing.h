#pragma once

#include "config/connection.h"
#include "connectors/warehouses/warehouse.h"
#include "lifecycle/cost/attribution.h"

namespace plumbline {

/// One reading of a bill, over whole days in UTC.
struct BillReading
{
    const CostSettings &settings;
    const Connection &connection;
    const Attribution &attribution;
    Result<Warehouse *> warehouse;
    Seconds timeLimit;
    QDate from;
    QDateTime now;

    Bill &bill; ///< Gains its unit, and what else the source tells.
};

/// The days from `from` up to today that have any spend.
Result<SpendDays> readBill(const BillReading &reading);

/// How many queries of the last 30 days named a table, and came from neither dbt nor Plumbline. None where
/// the platform keeps no such history.
Result<std::optional<qint64>> readsByOthers(Warehouse &warehouse, const Connection &connection,
                                            const CostSettings &settings, const Relation &table,
                                            const QDateTime &now);

// One for each source.
Result<SpendDays> readSnowflakeBill(const BillReading &reading);
Result<SpendDays> readBigQueryBill(const BillReading &reading);
Result<QString> bigQueryJobsView(const Connection &connection, const CostSettings &settings,
                                 const Dialect &dialect);

/// As SQL: finds the node in dbt's comment.
inline constexpr auto nodeIdPattern = "'\"node_id\": *\"([^\"]+)\"'";

/// SQL over a column of times with a zone.
QString dayNumberOf(const Dialect &dialect, const QString &column);
QString duringDays(const Dialect &dialect, const QString &column, const QDate &from, const QDate &until);
QDate dayOfNumber(qint64 number);

using SpendByDay = QMap<QDate, QMap<QString, SpendLine>>;
/// Calls `read` for a week at a time, so that no result is too long.
Result<SpendDays>
readByWeek(const BillReading &reading,
           const std::function<Result<>(const QDate &from, const QDate &until, SpendByDay &)> &read);
Result<qint64> billedQuantity(const QString &decimal);
/// The first day that is not yet whole, of a source that reports up to `lag` late.
QDate firstUnsettledDay(const QDateTime &now, Seconds lag);

} // namespace plumbline
