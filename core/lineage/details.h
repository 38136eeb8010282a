#pragma once

#include "model/column_link.h"

#include <QDateTime>
#include <QStringList>

#include <QMap>
#include <optional>

namespace plumbline {

struct AssetColumn
{
    QString name;
    QString type;
    QString description;
    QString defaultValue; ///< What a loader fills in when its input lacks the field, as SQL.

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("type", self.type);
        field("description", self.description);
        field("default", self.defaultValue);
    }
};

/// The verdict of another tool's check.
struct Assertion
{
    QString name;
    QString column;
    bool passed = false;
    QDateTime at;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("column", self.column);
        field("passed", self.passed);
        field("at", self.at);
    }
};

/// Why a column is taken to hold personal data, or not to.
struct PersonalMark
{
    enum class Basis { Cleared, Tagged, Named, Counted, Inherited, Copied };

    Basis basis = Basis::Tagged;
    /// The file that says so; the pattern that was counted; or the `ASSET.COLUMN` that passed the mark on.
    QString source;

    bool isPersonal() const { return basis != Basis::Cleared; }

    static void fields(auto &self, auto &&field)
    {
        field("basis", self.basis);
        field("source", self.source);
    }
};

inline QStringList namesOf(PersonalMark::Basis)
{
    return {"cleared", "tagged", "named", "counted", "inherited", "copied"};
}

/// By column.
using PersonalMarks = QMap<QString, PersonalMark>;

/// What is known of an asset beyond what the ledger keeps of it.
struct AssetDetails
{
    QString description;
    QString file; ///< That defines it, from its project's folder.
    QStringList tags;
    QList<AssetColumn> columns;
    QDateTime writtenAt;               ///< When a run or a load last wrote it.
    std::optional<qint64> rowsWritten; ///< By that run.
    QList<Assertion> assertions;       ///< The latest of each.
    QString
        amount; ///< SQL for the money in one row, as the team declares it; a reader's is over what it reads.
    QString currency;

    static void fields(auto &self, auto &&field)
    {
        field("description", self.description);
        field("file", self.file);
        field("tags", self.tags);
        field("columns", self.columns);
        field("written_at", self.writtenAt);
        field("rows_written", self.rowsWritten);
        field("assertions", self.assertions);
        field("amount", self.amount);
        field("currency", self.currency);
    }
};

/// One origin's word that an edge exists.
struct Sighting
{
    QString origin; ///< `dbt:transform`, `openlineage`, `views:warehouse`, `plumbline.yml`
    QDateTime firstSeen;
    QDateTime lastSeen;
    QDateTime goneAt; ///< Since when that origin no longer has it; invalid while it does.

    static void fields(auto &self, auto &&field)
    {
        field("origin", self.origin);
        field("first_seen", self.firstSeen);
        field("last_seen", self.lastSeen);
        field("gone_at", self.goneAt);
    }
};

/// Something that could not be read or matched.
struct Gap
{
    enum class Kind {
        Unread,    ///< A file, an event or a query, so edges may be missing.
        Unmatched, ///< A name, so an edge may start at the wrong node.
        Columns,   ///< Only the columns of an edge, so a fault in one is taken to reach them all.
    };

    Kind kind = Kind::Unread;
    QString message;    ///< The place, the cause and, where there is one, the remedy.
    QStringList assets; ///< Whose blast radius it bears on; if none, everyone's.
    QString origin;

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("message", self.message);
        field("assets", self.assets);
        field("origin", self.origin);
    }
};

inline QStringList namesOf(Gap::Kind)
{
    return {"unread", "unmatched", "columns"};
}

} // namespace plumbline
