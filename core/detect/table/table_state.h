#pragma once

#include "detect/picks/plan.h"
#include "detect/table/rhythm.h"

#include <QMap>

namespace plumbline {

struct BucketState
{
    QString definition;   ///< Of what the points mean.
    QString source;       ///< The name that they are stored under.
    QStringList series;   ///< The names of those that it has stored.
    QStringList measured; ///< The measures whose history has been taken in.
    QDateTime beginsAt;   ///< Of the first bucket that counts, if the table's first does not.
    QDateTime closedUntil;
    QDateTime newsFrom; ///< A departure that ended before this is history, which the first scan took in.
    int failedBackfills = 0;

    static void fields(auto &self, auto &&field)
    {
        field("definition", self.definition);
        field("source", self.source);
        field("series", self.series);
        field("measured", self.measured);
        field("begins_at", self.beginsAt);
        field("closed_until", self.closedUntil);
        field("news_from", self.newsFrom);
        field("failed_backfills", self.failedBackfills);
    }
};

struct FreshnessState
{
    QString column;
    Rhythm rhythm;
    QDateTime learnedAt;
    QDateTime newest;
    QDateTime newestSeenAt;       ///< When a scan first saw that.
    bool isDormant = false;       ///< It had long been silent when it was first seen, and still is.
    bool wasThereAtFirst = false; ///< No scan has seen the table without its newest row.

    static void fields(auto &self, auto &&field)
    {
        field("column", self.column);
        field("rhythm", self.rhythm);
        field("learned_at", self.learnedAt);
        field("newest", self.newest);
        field("newest_seen_at", self.newestSeenAt);
        field("dormant", self.isDormant);
        field("there_at_first", self.wasThereAtFirst);
    }
};

struct SchemaState
{
    QMap<QString, QString> baseline;      ///< Each column's type.
    QString change;                       ///< The latest that was taken into it, in words.
    QMap<QString, QString> changeFigures; ///< The same, for its signal.
    QDateTime changedAt;
    QDateTime goneSince; ///< The table itself.

    static void fields(auto &self, auto &&field)
    {
        field("baseline", self.baseline);
        field("change", self.change);
        field("change_figures", self.changeFigures);
        field("changed_at", self.changedAt);
        field("gone_since", self.goneSince);
    }
};

struct SizeState
{
    std::optional<qint64> counted;
    qint64 estimateThen = 0;       ///< What the statistics said when it was counted.
    std::optional<qint64> healthy; ///< The last size that was no fall.
    QDateTime healthyAt;
    std::optional<qint64> beforeJump; ///< To fall back to this is no fault.
    bool comesAndGoes = false;        ///< It is small, and has emptied and filled again, as a queue does.
    double ordinaryFall = 0;          ///< The largest that someone has called a false alarm, as a share.

    static void fields(auto &self, auto &&field)
    {
        field("counted", self.counted);
        field("estimate_then", self.estimateThen);
        field("healthy", self.healthy);
        field("healthy_at", self.healthyAt);
        field("before_jump", self.beforeJump);
        field("comes_and_goes", self.comesAndGoes);
        field("ordinary_fall", self.ordinaryFall);
    }
};

/// The table when its rows with no time were last no fault.
struct UndatedState
{
    qint64 undated = 0;
    qint64 rows = 0;

    static void fields(auto &self, auto &&field)
    {
        field("undated", self.undated);
        field("rows", self.rows);
    }
};

/// How a feature's column was distributed when its model was trained.
struct FeatureState
{
    QString basis;              ///< Of all that it was measured by.
    QStringList edges;          ///< Between the bins of a number.
    QMap<QString, qint64> bins; ///< Rows, by the number of their bin.

    static void fields(auto &self, auto &&field)
    {
        field("basis", self.basis);
        field("edges", self.edges);
        field("bins", self.bins);
    }
};

/// What a table's monitor keeps from one scan to the next.
struct TableState
{
    Plan plan;
    BucketState buckets;
    FreshnessState freshness;
    SchemaState schema;
    SizeState size;
    std::optional<UndatedState> undated;
    QMap<QString, FeatureState> features; ///< By the metric of each.
    std::optional<qint64> acceptedDuplicates;
    QDateTime wholeReadAt; ///< When the checks that read all of it last ran,
    QString wholeMark;     ///< and its change mark then.
    QStringList monitors;  ///< The ids of its statuses.

    static void fields(auto &self, auto &&field)
    {
        field("plan", self.plan);
        field("buckets", self.buckets);
        field("freshness", self.freshness);
        field("schema", self.schema);
        field("size", self.size);
        field("undated", self.undated);
        field("features", self.features);
        field("accepted_duplicates", self.acceptedDuplicates);
        field("whole_read_at", self.wholeReadAt);
        field("whole_mark", self.wholeMark);
        field("monitors", self.monitors);
    }
};

} // namespace plumbline
