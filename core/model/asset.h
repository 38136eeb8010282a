#pragma once

#include <QDateTime>
#include <QStringList>

namespace plumbline {

/// A table or view. Each part is a plain name, unquoted; the first two may be empty.
struct Relation
{
    QString database;
    QString schema;
    QString table;

    QString dotted() const;
    bool operator==(const Relation &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("database", self.database);
        field("schema", self.schema);
        field("table", self.table);
    }
};

/// A node of the lineage graph: something that holds data, or a reader of it.
struct Asset
{
    QString id;
    /// source, model, seed, snapshot, table, view, pipeline, ...; a reader's is dashboard, app, job, ...
    QString kind;
    QString name;
    QString label; ///< For people; the name where the project gives none.
    QStringList dbtIds;
    QString connection;
    Relation relation; ///< Empty for what is no table: a reader, an ephemeral model.
    QString owner;
    bool isReader = false;
    QString schedule; ///< When a reader reads, in cron's form.
    bool movesMoney = false;
    QString platform;  ///< postgres, kafka, looker, ...; empty if it is not known.
    QString timezone;  ///< Of its schedule; empty for the workspace's.
    QDateTime nextRun; ///< As its orchestrator last gave it, where no cron can say so.

    /// A table or view that is no node of a dbt project.
    bool isPlainTable() const { return kind == "table" || kind == "view"; }
    /// Everything that names this asset exactly: its ids, its name and each tail of its relation.
    QStringList names() const;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("kind", self.kind);
        field("name", self.name);
        field("label", self.label);
        field("dbt_ids", self.dbtIds);
        field("connection", self.connection);
        field("relation", self.relation);
        field("owner", self.owner);
        field("reader", self.isReader);
        field("schedule", self.schedule);
        field("money", self.movesMoney);
        field("platform", self.platform);
        field("timezone", self.timezone);
        field("next_run", self.nextRun);
    }
};

/// Data flows from one asset to another.
struct Edge
{
    QString from;
    QString to;

    bool operator==(const Edge &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("from", self.from);
        field("to", self.to);
    }
};

/// One asset in a blast radius.
struct Reach
{
    Asset asset;
    int depth = 0;
    QDateTime nextRead;  ///< Invalid unless it is a reader with a schedule.
    QString via;         ///< The id of the asset before it on a shortest path.
    QStringList columns; ///< Those that the fault reaches; empty for all of it.
    QDateTime firstRead; ///< In a diagnosis: when its schedule first had it read after the onset.

    static void fields(auto &self, auto &&field)
    {
        field("id", self.asset.id);
        field("kind", self.asset.kind);
        field("name", self.asset.name);
        field("label", self.asset.label);
        field("owner", self.asset.owner);
        field("reader", self.asset.isReader);
        field("money", self.asset.movesMoney);
        field("platform", self.asset.platform);
        field("depth", self.depth);
        field("next_read", self.nextRead);
        field("first_read", self.firstRead);
        field("via", self.via);
        field("columns", self.columns);
    }
};

} // namespace plumbline
