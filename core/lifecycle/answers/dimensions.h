#pragma once

#include "base/result.h"
#include "lifecycle/answers/grain.h"
#include "lineage/semantics.h"

#include <optional>

namespace plumbline {

inline const QString metricTime = QStringLiteral("metric_time");

/// A name by which to group, less any grain that it ends in. `month` is short for `metric_time__month`.
struct Grouping
{
    QString name;
    std::optional<Grain> grain;

    static Grouping parse(const QString &written);
    bool isMetricTime() const { return name.compare(metricTime, Qt::CaseInsensitive) == 0; }
};

struct SemanticJoin
{
    QString entity;
    const SemanticModel *model = nullptr;

    bool operator==(const SemanticJoin &) const = default;
};

/// A dimension or an entity that a model's rows have, or can be joined to without being repeated.
struct Reachable
{
    QString name; ///< As MetricFlow spells it: `rider__town__region`.
    QList<SemanticJoin> joins;
    SemanticColumn column;
};

/// Within two joins, the nearest first.
QList<Reachable> reachableFrom(const SemanticModel &model, const Semantics &semantics);

/// By its whole name or else, if only one of the nearest ends so, by the end of that.
Result<Reachable> findReachable(const QList<Reachable> &all, const QString &name);

} // namespace plumbline
