#pragma once

#include "base/times.h"
#include "model/asset.h"
#include "model/point.h"
#include "model/tuning.h"

#include <QMap>

namespace plumbline {

/// What the team says of one table. What it leaves unsaid is picked; `none` leaves an empty value.
struct MonitorSettings
{
    QString place;
    Relation table;
    QString connection;
    std::optional<QString> time;        ///< A column; empty to measure the whole table.
    std::optional<QString> loadTime;    ///< The column that freshness goes by; empty for `time`.
    std::optional<Seconds> every;       ///< Divides a day.
    std::optional<Seconds> delay;       ///< How long after a bucket's end its rows may still arrive.
    std::optional<Seconds> freshWithin; ///< None to learn it.
    std::optional<QStringList> by;
    std::optional<QStringList> key;
    std::optional<QStringList> columns; ///< Whose shares, mean and sum are measured.
    QString where;
    QMap<QString, QString> metrics; ///< An aggregate SQL expression by name.
    QMap<QString, QString> rules;   ///< By name, an SQL condition that no row may fail.
    QMap<QString, Bounds> bounds;   ///< By metric.
    Tuning tuning;                  ///< With the defaults of `watch` filled in.
    QString amount;                 ///< SQL for the money in one row.
    QString currency;
};

/// Which monitors are derived.
struct WatchSettings
{
    QString place;
    bool derives = true;
    QStringList include; ///< Selectors, as dbt writes them.
    QStringList exclude;
    /// Whose catalogues are watched. By default all of them, or none where there is a project.
    QStringList connections;
    Tuning tuning;
};

/// What the team says of pushed metrics.
struct PushedSettings
{
    QString place;
    Metric metric; ///< Each part is a pattern, unless `agreesWith` is given.
    Tuning tuning; ///< With the defaults of `watch` filled in.
    Bounds bounds;
    std::optional<Metric> agreesWith;        ///< The metric that this one follows.
    double tolerance = 0;                    ///< By how much the two may differ.
    bool isToleranceRelative = false;        ///< It is a share of the one followed.
    Seconds within = std::chrono::hours(24); ///< By how long this one may follow.
    bool isSummed = false; ///< A point answers to all of the other's since the point before it.
};

struct ComparedTable
{
    Relation table;
    QString connection;
    QString where;
    QStringList key; ///< As many on each side, as are the sums. Empty to compare totals alone.
    QStringList sums;
    QString time; ///< On both sides or on neither.
};

/// A table that must hold what another does.
struct ReconcileSettings
{
    QString place;
    ComparedTable copy;
    ComparedTable source;
    Seconds delay{0}; ///< Rows this much older than the copy's newest are still in flight too.
};

} // namespace plumbline
