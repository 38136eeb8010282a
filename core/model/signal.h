#pragma once

#include "model/point.h"

#include <QDateTime>
#include <QMap>
#include <QStringList>

namespace plumbline {

/// A bucket can be measured again; a reading (pushed, or of a whole table) is of one moment.
enum class SignalKind { Completeness, Bucket, Freshness, Reading };
inline QStringList namesOf(SignalKind)
{
    return {"completeness", "bucket", "freshness", "reading"};
}

/// A point outside its band.
struct Signal
{
    SignalKind kind = SignalKind::Bucket;
    QString monitor;
    QString asset; ///< An id; empty for a pushed point whose source names no asset.
    Metric metric;
    QDateTime at;
    QDateTime since; ///< When the unbroken run of flagged points that it belongs to began.
    QString value;   ///< A decimal.
    bool isAbove = false;
    QString title;
    QString summary;
    QString query;
    QMap<QString, QString> figures; ///< What else the query measured, by column.

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("monitor", self.monitor);
        field("asset", self.asset);
        field("metric", self.metric);
        field("at", self.at);
        field("since", self.since);
        field("value", self.value);
        field("above", self.isAbove);
        field("title", self.title);
        field("summary", self.summary);
        field("query", self.query);
        field("figures", self.figures);
    }
};

} // namespace plumbline
