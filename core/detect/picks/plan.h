#pragma once

#include "base/times.h"
#include "model/coverage.h"

namespace plumbline {

inline constexpr auto rowsMetric = "rows";
inline constexpr auto ageMetric = "age_hours";
inline constexpr auto sizeMetric = "total_rows";
inline constexpr auto duplicatesMetric = "duplicates";

/// As `rows{product=pool}` does.
inline bool namesASegment(const QString &series)
{
    return series.contains('{');
}

struct TimePick
{
    QString column; ///< Empty for none.
    qint64 ticksPerSecond = 1;
    bool isLoadTime = false;
    bool isDateKey = false; ///< It holds numbers such as 20261005.

    explicit operator bool() const { return !column.isEmpty(); }

    static void fields(auto &self, auto &&field)
    {
        field("column", self.column);
        field("ticks_per_second", self.ticksPerSecond);
        field("load_time", self.isLoadTime);
        field("date_key", self.isDateKey);
    }
};

/// One metric of a table.
struct Measure
{
    enum class Kind { Rows, Sum, Mean, NullShare, ZeroShare, DefaultShare, Rule, Custom };

    Kind kind = Kind::Rows;
    QString name;
    /// A share of several columns is that of the worst, in total or in any segment. So one series watches
    /// all the columns that are hardly ever null, without as many chances of a false alarm.
    QStringList columns;
    QString sql; ///< A rule's condition, or a custom metric's aggregate.
    bool isPerSegment = false;
    bool isDeclared = false;

    static Measure of(Kind kind, const QString &column);
    static Measure pooled(Kind kind, const QStringList &columns);

    bool isShare() const { return kind >= Kind::NullShare && kind <= Kind::DefaultShare; }
    bool isPooled() const { return isShare() && name.endsWith("(*)"); }
    /// It grows with the number of rows.
    bool isVolume() const;

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("name", self.name);
        field("columns", self.columns);
        field("sql", self.sql);
        field("per_segment", self.isPerSegment);
        field("declared", self.isDeclared);
    }
};
inline QStringList namesOf(Measure::Kind)
{
    return {"rows", "sum", "mean", "null_share", "zero_share", "default_share", "rule", "custom"};
}

/// How a table is measured: what the team declared, and what was picked for the rest.
struct Plan
{
    TimePick time;     ///< Puts rows in buckets. Without it, the table is measured whole.
    TimePick loadTime; ///< For freshness, where that is another column.
    Seconds every = std::chrono::hours(24);
    QStringList by;
    QStringList key;
    bool isKeyGuessed = false; ///< From its name alone.
    QString amount;
    QList<Measure> measures;
    QStringList filledLater; ///< Columns that new rows have yet to get, and that are not measured.
    QStringList personal;    ///< The columns that were personal when it was made.
    QList<Pick> picks;
    QDateTime madeAt;
    QString basis; ///< Of the settings and hints that it was made from.
    /// It is worth making again: there were too few rows, a probe failed, or a column seemed to be filled in
    /// later.
    bool isThin = false;

    const TimePick &freshnessTime() const { return loadTime ? loadTime : time; }

    static void fields(auto &self, auto &&field)
    {
        field("time", self.time);
        field("load_time", self.loadTime);
        field("every", self.every);
        field("by", self.by);
        field("key", self.key);
        field("key_guessed", self.isKeyGuessed);
        field("amount", self.amount);
        field("measures", self.measures);
        field("filled_later", self.filledLater);
        field("personal", self.personal);
        field("picks", self.picks);
        field("made_at", self.madeAt);
        field("basis", self.basis);
        field("thin", self.isThin);
    }
};

} // namespace plumbline
