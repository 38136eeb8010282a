#pragma once

#include "connectors/warehouses/warehouse.h"
#include "lifecycle/answers/definitions.h"
#include "lifecycle/answers/dimensions.h"

namespace plumbline {

struct MetricQuery
{
    QString metric;
    QStringList by;
    QDate from; ///< Both are included, and either may be invalid.
    QDate to;
};

/// What compiling needs of a workspace.
struct MetricContext
{
    const Estate &estate;
    const Settings &settings;
    const Dialect &dialect;
    DateSql dates;
    bool hasPercentiles = false;
    QDateTime now;
    Warehouse &warehouse; ///< For how a table spells its times.
};

/// A SELECT of `by_1`, `by_2` and so on, and `metric_value`.
struct MetricSql
{
    QString sql;
    QStringList assets;     ///< The ids of the tables that it reads.
    QStringList dimensions; ///< What each grouping came to.
    QString fill;           ///< Its value in a group that only another metric has.
};

/// One metric of those that a query is made of.
struct MetricPart
{
    QList<Grouping> by;
    QDate from;
    QDate to;
    QStringList filters;
};

/// The one connection that holds all that a metric reads.
Result<QString> connectionOf(const Definition &definition, const QMap<QString, Definition> &definitions);

/// As MetricFlow does, to whole periods of the grain that it is grouped by, or else of that of its rows.
MetricQuery widened(MetricQuery query, const Definition &definition,
                    const QMap<QString, Definition> &definitions);

Result<MetricSql> compileMetric(const MetricQuery &query, const QMap<QString, Definition> &definitions,
                                const MetricContext &context);

// The two kinds of simple metric.
Result<MetricSql> compileMeasure(const Definition &definition, const MetricPart &part,
                                 const MetricContext &context);
Result<MetricSql> compileDeclared(const DefinitionSettings &declared, const MetricPart &part,
                                  const MetricContext &context);

/// `by_1`, `by_2` and so on.
QStringList groupNames(qsizetype count);
/// Ends a SELECT that has so many groupings first.
QString groupByClause(qsizetype count);
/// In brackets, with its lines set in, and its alias.
QString subquery(QString sql, const QString &alias);
/// Joined by AND, each in brackets; nothing if there are none.
QString whereClause(const QStringList &conditions);
Error personalGrouping(const QString &column);

} // namespace plumbline
