#pragma once

#include "base/times.h"
#include "model/asset.h"
#include "model/check.h"
#include "model/entry.h"
#include "model/schema_change.h"

#include <QMap>

#include <optional>

namespace plumbline {

/// A table or view that is moved, and the terms on which its two copies are compared.
struct MovedObject
{
    QString name;
    Relation source;
    Relation target;
    QStringList key;     ///< Empty for the one that either engine enforces.
    QStringList ignored; ///< Patterns of columns that are left out.
    QString where;       ///< SQL that both engines take.
    QString owner;
    QStringList assetNames; ///< These pick who may waive its checks.

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("source", self.source);
        field("target", self.target);
        field("key", self.key);
        field("ignore", self.ignored);
        field("where", self.where);
        field("owner", self.owner);
        field("asset_names", self.assetNames);
    }
};

/// Starts the name of a side that is no connection, and so is given its queries as files:
/// `offline:snowflake`.
inline const QString offlinePrefix = QStringLiteral("offline:");

struct WavePlan
{
    QString workload;
    int number = 1;
    QString from; ///< A connection or an offline side, as is `to`.
    QString to;
    QList<MovedObject> objects;
    QStringList readers; ///< That can switch over with it, as it has all their inputs.
    QStringList after;   ///< The waves that hold its inputs.
    Seconds freshFor = std::chrono::hours(24);
    QString tolerance = "1e-12"; ///< Between floats, as a share of their size.

    static void fields(auto &self, auto &&field)
    {
        field("workload", self.workload);
        field("number", self.number);
        field("from", self.from);
        field("to", self.to);
        field("objects", self.objects);
        field("readers", self.readers);
        field("after", self.after);
        field("fresh_for", self.freshFor);
        field("tolerance", self.tolerance);
    }
};

/// What a change does to something downstream. It fails if it names what is gone, and goes stale if it is
/// built from what fails.
enum class Effect { Fails, Affected, Stale };

inline QStringList namesOf(Effect)
{
    return {"fails", "affected", "stale"};
}

struct Consequence
{
    Reach reach;
    Effect effect = Effect::Affected;

    static void fields(auto &self, auto &&field)
    {
        Reach::fields(self.reach, field);
        field("effect", self.effect);
    }
};

struct MigrationPlan
{
    QString connection;
    Relation table;
    SchemaChange change;
    QString constraintName;
    QString savedAs;            ///< The table that the forward SQL saves values in, if it does.
    std::optional<qint64> rows; ///< That the table had.
    qint64 columns = 0;
    QList<Consequence> consequences;
    QString project;
    /// The SHA-256 of each model that must change with it, by its path from the repository's root.
    QMap<QString, QString> code;
    QStringList warnings;

    static void fields(auto &self, auto &&field)
    {
        field("connection", self.connection);
        field("table", self.table);
        field("change", self.change);
        field("constraint_name", self.constraintName);
        field("saved_as", self.savedAs);
        field("rows", self.rows);
        field("columns", self.columns);
        field("reaches", self.consequences);
        field("project", self.project);
        field("code", self.code);
        field("warnings", self.warnings);
    }
};

/// It has a wave or a migration.
struct ChangePlan
{
    QString title;
    QStringList assetNames; ///< Every name of every asset that it changes; these pick its domains.
    QString by;             ///< Unproven.
    std::optional<WavePlan> wave;
    std::optional<MigrationPlan> migration;

    QString idPrefix() const { return wave ? "WAVE-" : "MIG-"; }

    static void fields(auto &self, auto &&field)
    {
        field("title", self.title);
        field("asset_names", self.assetNames);
        field("by", self.by);
        field("wave", self.wave);
        field("migration", self.migration);
    }
};

inline bool isChangeId(const QString &id)
{
    return id.startsWith("WAVE-", Qt::CaseInsensitive) || id.startsWith("MIG-", Qt::CaseInsensitive);
}

/// The first four are of each object in a wave, and the others of a migration's table.
enum class Aspect { Columns, Counts, Sums, Checksums, Schema, Rows, Readers };

inline QStringList namesOf(Aspect)
{
    return {"columns", "counts", "sums", "checksums", "schema", "rows", "readers"};
}

inline const QList<Aspect> parityAspects = {Aspect::Columns, Aspect::Counts, Aspect::Sums, Aspect::Checksums};
inline const QList<Aspect> migrationAspects = {Aspect::Schema, Aspect::Rows, Aspect::Readers};

/// It holds counts, sums and queries, and no key.
struct ChangeCheck
{
    QString object;
    Aspect aspect = Aspect::Columns;
    Outcome outcome = Outcome::NotEvaluated;
    QString summary;
    QString query;
    QMap<QString, QString> figures;
    QDateTime at;            ///< No later than the measurement.
    QString finding;         ///< A hash of what differs. A waiver holds for as long as it stays the same.
    bool isHandedIn = false; ///< A person ran its queries, and Plumbline read their results.

    static void fields(auto &self, auto &&field)
    {
        field("object", self.object);
        field("check", self.aspect);
        field("outcome", self.outcome);
        field("summary", self.summary);
        field("query", self.query);
        field("figures", self.figures);
        field("at", self.at);
        field("finding", self.finding);
        field("handed_in", self.isHandedIn);
    }
};

/// One whose signature has been checked.
struct Waiver
{
    QString finding;
    QString reason;
    QString person;
    QString key;
    QDateTime at;

    static void fields(auto &self, auto &&field)
    {
        field("reason", self.reason);
        field("person", self.person);
        field("key", self.key);
        field("at", self.at);
    }
};

enum class CheckStanding { Unchecked, NotEvaluated, Failed, Stale, Waived, Passed };

inline QStringList namesOf(CheckStanding)
{
    return {"unchecked", "not_evaluated", "failed", "stale", "waived", "passed"};
}

/// A check that a change must pass, with its latest result and its latest waiver.
struct RequiredCheck
{
    ChangeCheck result; ///< Without a time until it has run.
    std::optional<Waiver> waiver;
    CheckStanding standing = CheckStanding::Unchecked; ///< Set by the gate, and when its change is closed.

    bool isMet() const { return standing >= CheckStanding::Waived; }
};

enum class ChangeState { Open, Completed, Abandoned };

inline QStringList namesOf(ChangeState)
{
    return {"open", "completed", "abandoned"};
}

/// What the ledger says of a migration or a wave. Its proposals are among those of no incident.
struct Change
{
    QString id;
    ChangePlan plan;
    ChangeState state = ChangeState::Open;
    QDateTime plannedAt;
    QDateTime closedAt;
    QString closingNote;
    QList<RequiredCheck> checks;
    int failedAttempts = 0; ///< Entries in which a check failed.
    QList<Entry> entries;

    bool isOpen() const { return state == ChangeState::Open; }
};

} // namespace plumbline
