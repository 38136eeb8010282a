#pragma once

#include "config/settings.h"
#include "connectors/warehouses/warehouse.h"
#include "detect/buckets.h"

namespace plumbline {

inline constexpr auto rowsMetric = "rows";

/// What a declared monitor's query gave.
struct TableReadings
{
    QString query;
    /// By metric, with any segment in its name (`rows{product=pool}`), then by bucket; 0 where there is no
    /// time.
    QMap<QString, QMap<qint64, double>> values;
    QDateTime newest; ///< The latest time that is not in the future.
};

/// The metric that a series belongs to, without its segment.
QString baseMetric(const QString &seriesName);

/// Measures all of a monitor's metrics in one aggregate query, from bucket `first` on. Segments take a
/// second.
Result<TableReadings> readTable(const MonitorSettings &monitor, const Relation &table, Warehouse &warehouse,
                                const Buckets &buckets, qint64 first, const QDateTime &now);

/// The latest time of the whole table, for one that has had no rows lately. Invalid if it has none at all.
Result<QDateTime> readNewest(const MonitorSettings &monitor, const Relation &table, Warehouse &warehouse,
                             const QDateTime &now);

} // namespace plumbline
