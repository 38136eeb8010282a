#pragma once

#include <QList>
#include <QStringList>

namespace plumbline {

// dbt's semantic layer, as its manifest has it.

/// An entity, by which models are joined, or a dimension.
struct SemanticColumn
{
    QString name;
    QString type; ///< primary, unique, foreign or natural; categorical or time.
    QString sql;
    QString grain; ///< A time's finest.
    bool isPartition = false;

    bool isTime() const { return type == "time"; }
    bool isKey() const { return type == "primary" || type == "unique"; }

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("type", self.type);
        field("sql", self.sql);
        field("grain", self.grain);
        field("partition", self.isPartition);
    }
};

struct SemanticModel
{
    QString name;
    QString node;         ///< The id of the dbt model.
    QString relationName; ///< As SQL.
    QString primaryEntity;
    QList<SemanticColumn> entities;
    QList<SemanticColumn> dimensions;
    bool hasVersions = false; ///< Its rows are valid from one time to another, so a join would repeat rows.

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("node", self.node);
        field("relation_name", self.relationName);
        field("primary_entity", self.primaryEntity);
        field("entities", self.entities);
        field("dimensions", self.dimensions);
        field("versions", self.hasVersions);
    }
};

/// What a simple metric aggregates.
struct SemanticMeasure
{
    QString model;
    QString aggregation; ///< sum, count_distinct, percentile, ...
    QString sql;
    QString time;       ///< The dimension that is its `metric_time`.
    QString percentile; ///< From 0 to 1.
    bool isDiscrete = false;
    /// A balance is not added up over this time dimension: only its `min` or `max` counts, for each of `per`.
    QString lastOf;
    QString choice;
    QStringList per;
    QString fill; ///< In place of NULL.
    bool joinsSpine = false;

    static void fields(auto &self, auto &&field)
    {
        field("model", self.model);
        field("aggregation", self.aggregation);
        field("sql", self.sql);
        field("time", self.time);
        field("percentile", self.percentile);
        field("discrete", self.isDiscrete);
        field("last_of", self.lastOf);
        field("choice", self.choice);
        field("per", self.per);
        field("fill", self.fill);
        field("joins_spine", self.joinsSpine);
    }
};

struct MetricInput
{
    QString metric;
    QString alias;
    QStringList filters;
    QString offsetGrain;
    int offset = 0; ///< How many of those earlier it is taken.

    static void fields(auto &self, auto &&field)
    {
        field("metric", self.metric);
        field("alias", self.alias);
        field("filters", self.filters);
        field("offset_grain", self.offsetGrain);
        field("offset", self.offset);
    }
};

struct SemanticMetric
{
    QString id;
    QString name;
    QString label;
    QString description;
    QString type;        ///< simple, ratio, derived, cumulative or conversion
    QString unsupported; ///< The key of its definition that cannot be compiled, if there is one.
    QStringList filters; ///< SQL, with dbt's templates in it.
    QString grain;       ///< Of its `metric_time`, where none is asked for.
    SemanticMeasure measure;
    QString formula;
    QList<MetricInput> inputs; ///< A ratio's are its numerator and its denominator.

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("name", self.name);
        field("label", self.label);
        field("description", self.description);
        field("type", self.type);
        field("unsupported", self.unsupported);
        field("filters", self.filters);
        field("grain", self.grain);
        field("measure", self.measure);
        field("formula", self.formula);
        field("inputs", self.inputs);
    }
};

struct Semantics
{
    QList<SemanticModel> models;
    QList<SemanticMetric> metrics;
    QString spine; ///< The table with a row for each day, as SQL.
    QString spineColumn;

    static void fields(auto &self, auto &&field)
    {
        field("models", self.models);
        field("metrics", self.metrics);
        field("spine", self.spine);
        field("spine_column", self.spineColumn);
    }
};

} // namespace plumbline
