#pragma once

#include "lifecycle/consequences.h"
#include "model/change.h"

namespace plumbline {

/// One thing that a change does to an asset.
struct Alteration
{
    enum class Kind {
        TableRemoved,
        TableMoved,
        ColumnRemoved,
        ColumnRenamed,
        ColumnRetyped,
        NoLongerLoaded,
        FieldMoved,
        ValuesChanged,
        RowsChanged
    };

    Kind kind = Kind::RowsChanged;
    QString asset; ///< Its id; empty if the graph lacks it.
    QString name;
    QStringList columns; ///< Empty for all of it.
    QString file;        ///< From the repository's root.
    QString summary;

    /// What names it can no longer run.
    bool removes() const { return kind <= Kind::ColumnRenamed; }
    Fate fate() const
    {
        return kind == Kind::TableMoved ? Fate::Moved : removes() ? Fate::Gone : Fate::Wrong;
    }
    /// Rather than change numbers as its author may intend.
    bool canBreak() const { return kind <= Kind::FieldMoved; }

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("asset", self.asset);
        field("name", self.name);
        field("columns", self.columns);
        field("file", self.file);
        field("summary", self.summary);
    }
};

inline QStringList namesOf(Alteration::Kind)
{
    return {"table_removed",    "table_moved", "column_removed", "column_renamed", "column_retyped",
            "no_longer_loaded", "field_moved", "values_changed", "rows_changed"};
}

/// What the reader of one kind of file makes of a change.
struct Alterations
{
    QList<Alteration> found;
    QStringList harmless;   ///< A sentence each, as are the next two.
    QStringList unassessed; ///< It changed, and Plumbline does not follow its kind.
    QStringList unread;     ///< It changed and may break something, but could not be read.

    Alterations &operator+=(const Alterations &other)
    {
        found += other.found;
        harmless += other.harmless;
        unassessed += other.unassessed;
        unread += other.unread;
        return *this;
    }
};

struct ReviewFinding
{
    Alteration alteration;
    bool isBreaking = false;
    QList<Consequence> consequences;

    static void fields(auto &self, auto &&field)
    {
        Alteration::fields(self.alteration, field);
        field("breaking", self.isBreaking);
        field("reaches", self.consequences);
    }
};

/// How a model's rows differ between two schemas in which it was built.
struct DataComparison
{
    QString model;
    QList<ChangeCheck> checks;

    static void fields(auto &self, auto &&field)
    {
        field("model", self.model);
        field("checks", self.checks);
    }
};

enum class ReviewVerdict { Safe, Changes, NotEvaluated, Breaking };

inline QStringList namesOf(ReviewVerdict)
{
    return {"safe", "changes", "not_evaluated", "breaking"};
}

struct CodeReview
{
    QString subject; ///< `main..fix`, or `#12`.
    QString title;
    QString url;
    QString base;
    QString head;
    QDateTime at;
    ReviewVerdict verdict = ReviewVerdict::Safe;
    qint64 files = 0;
    QList<ReviewFinding> findings; ///< The breaking ones first.
    QList<DataComparison> data;
    QStringList harmless;
    QStringList unassessed;
    QStringList unread;
    QStringList gaps; ///< In the graph, so that more may be reached.

    static void fields(auto &self, auto &&field)
    {
        field("subject", self.subject);
        field("title", self.title);
        field("url", self.url);
        field("base", self.base);
        field("head", self.head);
        field("at", self.at);
        field("verdict", self.verdict);
        field("files", self.files);
        field("findings", self.findings);
        field("data", self.data);
        field("harmless", self.harmless);
        field("unassessed", self.unassessed);
        field("unread", self.unread);
        field("gaps", self.gaps);
    }
};

} // namespace plumbline
