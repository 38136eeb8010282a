#include "design.h"

#include <QDateTime>
#include <QTimeZone>

namespace plumbline::bench {
namespace {

struct TraitOdds
{
    Trait trait;
    const char *name;
    double share;
    Traits implies = 0;
};

/// Each stands before those that it implies.
constexpr TraitOdds traitOdds[] = {
    {Incremental, "incremental", 0.12, Dbt | Keyed},
    {Summary, "summary", 0.15, Dbt | Keyed},
    {Dbt, "dbt", 0.15, Keyed},
    {Meltano, "meltano", 0.15, Siblings},
    {Siblings, "siblings", 0.3},
    {RunRecords, "run-records", 0.6},
    {Reconciled, "reconciled", 0.1, Keyed},
    {HourlyBuckets, "hourly-buckets", 0.12, Monitored | HourlyLoads},
    {Monitored, "monitor", 0.4},
    {Keyed, "key", 0.75},
    {Stamped, "stamp", 0.55},
    {Payloads, "payload", 0.15},
    {Releases, "release", 0.25},
    {Sequenced, "sequence", 0.1},
    {Hosts, "host", 0.2},
    {Agents, "agent", 0.15},
    {TestFlags, "test-flag", 0.1},
    {HourlyLoads, "hourly", 0.5},
    {WholeAmounts, "whole-amounts", 0.1},
    {ScannedBefore, "scanned-before", 0.5},
};

Traits drawTraits(Dice &dice, Traits needed, Traits barred)
{
    Traits traits = needed;
    for (const TraitOdds &odds : traitOdds) {
        const bool isCommonHere = odds.trait == Summary && (needed & (Dbt | Incremental)) != 0;
        if (dice.chance(isCommonHere ? 0.5 : odds.share) && ((odds.trait | odds.implies) & barred) == 0)
            traits |= odds.trait;
        if ((traits & odds.trait) != 0)
            traits |= odds.implies;
    }
    return traits;
}

qint64 nextOnSchedule(qint64 time, qint64 period, qint64 phase)
{
    return ((time - phase) / period + 1) * period + phase;
}

void drawTimetable(Design &design, Dice &dice)
{
    constexpr qint64 march2025 = 1'740'787'200;
    const qint64 lastDay = march2025 + dice.whole(0, 364) * day;
    design.zone = dice.pick({"UTC", "UTC", "Europe/Berlin", "America/Chicago", "Asia/Tokyo", "Asia/Kolkata",
                             "America/Sao_Paulo", "Australia/Sydney"});
    design.zoneOffset =
        QTimeZone(design.zone.toUtf8()).offsetFromUtc(QDateTime::fromSecsSinceEpoch(lastDay, Qt::UTC));
    const qint64 midnight = lastDay - design.zoneOffset;
    const qint64 night = dice.whole(4, 14) * 15 * minute;
    const bool isHourly = design.has(HourlyLoads);
    design.loadPhase = (midnight + night) % design.loadPeriod();
    design.loadLag = !isHourly && dice.chance(0.6) ? night : 0;
    design.buildPhase = (midnight + night + dice.whole(1, 2) * hour + 30 * minute) % day;
    // By then the night's jobs are over, even late ones.
    design.end = midnight + dice.whole(9 * hour, 23 * hour);
    const double leastHours = isHourly && !design.has(Dbt) ? 10 : 36;
    design.onset = design.end - qRound64(dice.logReal(leastHours, 130) * hour);
    design.start = midnight - dice.whole(24, 56) * day;
    for (qint64 time = design.start; time < design.end; time += dice.whole(5 * day, 20 * day))
        design.releases << time;
}

} // namespace

qint64 Design::nextLoadStart(qint64 time) const
{
    return nextOnSchedule(time, loadPeriod(), loadPhase);
}

qint64 Design::nextBuild(qint64 time) const
{
    return nextOnSchedule(time, day, buildPhase);
}

QString Design::timeLiteral(qint64 time) const
{
    switch (timeType) {
    case TimeType::Timestamp:
        return '\'' + utcText(time) + '\'';
    case TimeType::Zoned:
        return '\'' + utcText(time) + "+00:00'";
    case TimeType::IsoText:
        return '\'' + isoText(time) + '\'';
    case TimeType::EpochSeconds:
        return QString::number(time);
    case TimeType::EpochMilliseconds:
        return QString::number(time * 1000);
    }
    return {};
}

QString Design::dateOf(const QString &time) const
{
    if (timeType < TimeType::EpochSeconds)
        return onPostgres ? "cast(" + time + " as date)" : "date(" + time + ")";
    const QString seconds = time + (timeType == TimeType::EpochSeconds ? "" : " / 1000");
    return onPostgres ? "cast(to_timestamp(" + seconds + ") as date)" : "date(" + seconds + ", 'unixepoch')";
}

QString Design::hoursBefore(const QString &time, qint64 hours) const
{
    if (timeType >= TimeType::EpochSeconds)
        return time + " - " + QString::number(hours * hour * (timeType == TimeType::EpochSeconds ? 1 : 1000));
    const QString span = QString::number(hours) + " hours'";
    if (onPostgres)
        return time + " - interval '" + span;
    return (timeType == TimeType::IsoText ? "strftime('%Y-%m-%dT%H:%M:%SZ', " : "datetime(") + time + ", '-" +
           span + ')';
}

Design drawDesign(Dice &dice, Traits needed, Traits barred, const DesignOptions &options)
{
    Design design;
    design.onPostgres = options.onPostgres;
    design.traits = drawTraits(dice, needed, barred);
    design.names = drawNames(dice);

    design.timeType = dice.chance(0.15)
                          ? dice.pick({TimeType::EpochSeconds, TimeType::EpochMilliseconds})
                          : dice.pick({TimeType::Timestamp, TimeType::Zoned, TimeType::IsoText});
    if (design.hidesItsTime() || (design.traits & (Dbt | Siblings | Reconciled)) == 0)
        design.traits |= Monitored;
    design.keyType = dice.pick({KeyType::Serial, KeyType::Serial, KeyType::Sparse, KeyType::Text});
    design.rowsADay = dice.logReal(design.has(HourlyBuckets) ? 400 : 40, 2500);
    design.segments = static_cast<int>(dice.whole(3, 6));
    design.parties = static_cast<int>(dice.whole(12, 80));
    design.hosts = design.has(Hosts) ? static_cast<int>(dice.whole(3, 6)) : 1;
    design.measureDefault = dice.pick({"", "", "0"});
    drawTimetable(design, dice);
    if (options.age > 0)
        design.onset = design.end - options.age;
    if (options.rows > 0)
        design.rowsADay = double(options.rows) * day / double(design.end - design.start);
    return design;
}

QString describe(const Design &design)
{
    QStringList traits;
    for (const TraitOdds &odds : traitOdds) {
        if (design.has(odds.trait))
            traits << odds.name;
    }
    return QString("%1, %2 rows a day, onset %3, %4 h old; %5")
        .arg(design.names.table, QString::number(qRound(design.rowsADay)), isoText(design.onset),
             QString::number((design.end - design.onset) / hour), traits.join(' '));
}

QString utcText(qint64 time)
{
    return isoText(time).replace(10, 1, ' ').chopped(1);
}

QString isoText(qint64 time)
{
    return QDateTime::fromSecsSinceEpoch(time, Qt::UTC).toString(Qt::ISODate);
}

} // namespace plumbline::bench
