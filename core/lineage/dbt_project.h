#pragma once

#include "lineage/semantics.h"
#include "model/asset.h"

#include <QJsonObject>
#include <optional>

namespace plumbline {

/// What the manifest says of a model that is built incrementally.
struct IncrementalConfig
{
    QString language;
    QString rawCode;
    QString compiledCode;  ///< Empty if the last dbt command did not compile this model.
    QStringList uniqueKey; ///< SQL expressions, as dbt takes them.
    QString testedKey;     ///< A column with a `unique` test.
    QString strategy;
    QString onSchemaChange;
    bool allowsFullRefresh = true;

    bool hookChangesRows = false;
    bool mergesPartially = false; ///< It has incremental predicates, or updates only some columns.
    QString incrementalMacro;     ///< A macro that it uses, which calls `is_incremental` itself.
    QString amountColumn;         ///< From `meta`.

    static void fields(auto &self, auto &&field)
    {
        field("language", self.language);
        field("raw_code", self.rawCode);
        field("compiled_code", self.compiledCode);
        field("unique_key", self.uniqueKey);
        field("tested_key", self.testedKey);
        field("strategy", self.strategy);
        field("on_schema_change", self.onSchemaChange);
        field("full_refresh", self.allowsFullRefresh);
        field("hook_changes_rows", self.hookChangesRows);
        field("merges_partially", self.mergesPartially);
        field("incremental_macro", self.incrementalMacro);
        field("amount", self.amountColumn);
    }
};

/// What a project says of a table's columns. Each is a plain name, without quotes.
struct ColumnHints
{
    QString loadedAtField;
    QString eventTime;
    QString partitionBy;
    QStringList key; ///< From `unique_key`, else from a test of uniqueness.
    QStringList notNull;
    QStringList categories; ///< Those with an `accepted_values` test.
    QString amount;         ///< From `meta`: a column or an SQL expression.
    QString currency;

    static void fields(auto &self, auto &&field)
    {
        field("loaded_at_field", self.loadedAtField);
        field("event_time", self.eventTime);
        field("partition_by", self.partitionBy);
        field("key", self.key);
        field("not_null", self.notNull);
        field("categories", self.categories);
        field("amount", self.amount);
        field("currency", self.currency);
    }
};

/// An enabled source, seed, snapshot, model, exposure, metric, semantic model, saved query or function.
struct DbtNode
{
    QString id;
    QString resourceType;
    QString package;
    QString name;
    QString sourceName;
    QString version;
    QString label;
    QString file;           ///< Relative to its package.
    QString propertiesFile; ///< The YAML file that describes it, if that is another.
    QStringList fqn;
    QStringList tags;
    QString group;
    QString materialized;
    Relation relation;    ///< As the platform stores it.
    QString relationName; ///< As dbt writes it into SQL.
    QString customSchema;
    QStringList parents;
    QString owner;
    QString exposureType;
    QString schedule;
    QString timezone; ///< Of its schedule.
    bool movesMoney = false;
    /// A contract, `on_schema_change: fail` or a unit test would object to another column.
    bool hasFixedColumns = false;
    std::optional<IncrementalConfig> incremental;
    ColumnHints hints;
    QMap<QString, QStringList> columnTags; ///< Of those that have any.
    QMap<QString, bool> personalColumns;   ///< As their `meta` has it.
    std::optional<bool> isMonitored; ///< Whether `meta.plumbline.monitor` asks for a monitor, or for none.
    QJsonObject monitor;             ///< That key, where it holds settings.
    bool hasUnclearMonitor = false;  ///< That key holds something else.
    /// Of a model in SQL that is not incremental, and is upstream of one that is.
    QString rawCode;
    QString compiledCode;

    /// For messages: `models/orders.yml, orders`.
    QString place() const { return (propertiesFile.isEmpty() ? file : propertiesFile) + ", " + name; }

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("resource_type", self.resourceType);
        field("package", self.package);
        field("name", self.name);
        field("source_name", self.sourceName);
        field("version", self.version);
        field("label", self.label);
        field("file", self.file);
        field("properties_file", self.propertiesFile);
        field("fqn", self.fqn);
        field("tags", self.tags);
        field("group", self.group);
        field("materialized", self.materialized);
        field("relation", self.relation);
        field("relation_name", self.relationName);
        field("custom_schema", self.customSchema);
        field("parents", self.parents);
        field("owner", self.owner);
        field("exposure_type", self.exposureType);
        field("schedule", self.schedule);
        field("timezone", self.timezone);
        field("money", self.movesMoney);
        field("fixed_columns", self.hasFixedColumns);
        field("incremental", self.incremental);
        field("hints", self.hints);
        field("column_tags", self.columnTags);
        field("personal_columns", self.personalColumns);
        field("monitored", self.isMonitored);
        field("monitor", self.monitor);
        field("unclear_monitor", self.hasUnclearMonitor);
        field("raw_code", self.rawCode);
        field("compiled_code", self.compiledCode);
    }
};

/// An enabled data test, or the check of a source's freshness, whose id is the source's.
struct DbtTest
{
    QString id;
    QString name;
    QString node; ///< The id of what it tests.

    bool isFreshness() const { return id == node; }

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("name", self.name);
        field("node", self.node);
    }
};

struct DbtProject
{
    QString name; ///< Empty in manifests before v10 that do not give it away.
    QString adapter;
    QDateTime generatedAt;
    QList<DbtNode> nodes; ///< Ordered by id, as are the tests.
    QList<DbtTest> tests;
    Semantics semantics;

    const DbtNode *node(const QString &id) const;

    /// Keeps the compiled SQL of `earlier` for each model that this manifest has unchanged but not compiled.
    void inheritCompiledCode(const DbtProject &earlier);

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("adapter", self.adapter);
        field("generated_at", self.generatedAt);
        field("nodes", self.nodes);
        field("tests", self.tests);
        field("semantics", self.semantics);
    }
};

} // namespace plumbline
