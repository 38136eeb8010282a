#pragma once

#include "base/result.h"
#include "lifecycle/answers/metric_sql.h"

namespace plumbline {

class Workspace;

/// What is known of a governed metric without asking a warehouse.
struct DefinitionView
{
    QString name;
    QString label;
    QString type;
    QString description;
    QString text;
    QString place;
    QString owner;
    QStringList dimensions; ///< Less the personal ones.
    bool hasTime = false;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("label", self.label);
        field("type", self.type);
        field("description", self.description);
        field("definition", self.text);
        field("place", self.place);
        field("owner", self.owner);
        field("dimensions", self.dimensions);
        field("has_time", self.hasTime);
    }
};

Result<QList<DefinitionView>> definitionViews(Workspace &workspace);

/// An incident that bears on an answer.
struct TouchingIncident
{
    QString id;
    QString title;
    QDateTime resolvedAt;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("title", self.title);
        field("resolved_at", self.resolvedAt);
    }
};

struct MetricAnswer
{
    static constexpr qsizetype mostRows = 10'000;

    DefinitionView definition;
    MetricQuery query; ///< As it was run.
    QList<QStringList>
        rows; ///< A label for each of `query.by`, and then the exact value. NULL is a null text.
    QString connection;
    QString sql;
    QStringList tables;  ///< That it reads,
    QStringList sources; ///< and those that they are built from in the end.
    QStringList warnings;
    QList<TouchingIncident> open;
    QList<TouchingIncident> corrections; ///< Each has a receipt.

    QJsonObject json() const;
};

/// `from` and `to` may be empty. Each is a day, a month or a year.
Result<MetricQuery> metricQueryOf(const QString &metric, const QStringList &by, const QString &from,
                                  const QString &to);

/// Runs one read-only query, and stores nothing.
Result<MetricAnswer> answerMetric(Workspace &workspace, const MetricQuery &query);

} // namespace plumbline
