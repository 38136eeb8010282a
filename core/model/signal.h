#pragma once

#include "model/point.h"

#include <QDateTime>
#include <QMap>
#include <QStringList>

namespace plumbline {

/// A bucket can be measured again; a reading (pushed, or of a whole table) is of one moment. The others
/// stand, with one `at`, for as long as their monitor fails.
enum class SignalKind {
    Completeness,
    Bucket,
    Freshness,
    Reading,
    Size,
    Keys,
    Schema,
    Reconciliation,
    Test,
    Undated,
    Drift
};
inline QStringList namesOf(SignalKind)
{
    return {"completeness", "bucket",         "freshness", "reading", "size", "keys",
            "schema",       "reconciliation", "test",      "undated", "drift"};
}

/// What makes a signal worth an incident. One with none can still join one.
enum class Grounds { None, Corroborated, Persistent, Gross };
inline QStringList namesOf(Grounds)
{
    return {"none", "corroborated", "persistent", "gross"};
}

/// A point outside its band.
struct Signal
{
    SignalKind kind = SignalKind::Bucket;
    Grounds grounds = Grounds::Gross;
    QString monitor;
    QString asset; ///< An id; empty for a pushed point whose source names no asset.
    Metric metric;
    QDateTime at;
    QDateTime since; ///< When the unbroken run of flagged points that it belongs to began.
    QDateTime until; ///< The end of its bucket, if it has one.
    QString value;   ///< A decimal.
    bool isAbove = false;
    bool isVolume = false;     ///< Its metric grows with the number of rows, as a sum does.
    bool isByLoadTime = false; ///< Its bucket holds the rows that were loaded in it.
    bool isTableGone = false;
    bool isAhead = false; ///< It counts rows that have landed, and that a build yet to come will skip.
    QStringList columns;  ///< To which the fault is confined; empty if it may be in whole rows.
    QString title;
    QString summary;
    QString query;
    QMap<QString, QString> figures; ///< What else the query measured, by column.

    bool isPoint() const { return kind == SignalKind::Bucket || kind == SignalKind::Reading; }
    QDateTime onset() const { return since.isValid() ? since : at; }

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("grounds", self.grounds);
        field("monitor", self.monitor);
        field("asset", self.asset);
        field("metric", self.metric);
        field("at", self.at);
        field("since", self.since);
        field("until", self.until);
        field("value", self.value);
        field("above", self.isAbove);
        field("volume", self.isVolume);
        field("by_load_time", self.isByLoadTime);
        field("table_gone", self.isTableGone);
        field("ahead", self.isAhead);
        field("columns", self.columns);
        field("title", self.title);
        field("summary", self.summary);
        field("query", self.query);
        field("figures", self.figures);
    }
};

} // namespace plumbline
