#pragma once

#include "names.h"

namespace plumbline::bench {

/// Times are seconds since 1970.
inline constexpr qint64 minute = 60;
inline constexpr qint64 hour = 3600;
inline constexpr qint64 day = 24 * hour;
inline constexpr qint64 never = qint64(1) << 60;

/// What an estate has. These are bits of `Traits`.
enum Trait : unsigned {
    Dbt = 1U << 0,         ///< Source, staging, and a model that joins a lookup.
    Incremental = 1U << 1, ///< That model is.
    Summary = 1U << 2,     ///< An aggregate reads it.
    Siblings = 1U << 3,
    Meltano = 1U << 4,
    RunRecords = 1U << 5, ///< run_results.json, and Meltano's system database.
    Reconciled = 1U << 6, ///< The table is declared a copy of one in another database.
    Monitored = 1U << 7,  ///< It has a declared monitor.
    Keyed = 1U << 8,
    Stamped = 1U << 9,
    Payloads = 1U << 10,
    Releases = 1U << 11,
    Hosts = 1U << 12,
    Sequenced = 1U << 13,
    Agents = 1U << 14,
    TestFlags = 1U << 15,
    HourlyLoads = 1U << 16,
    WholeAmounts = 1U << 17,
    ScannedBefore = 1U << 18, ///< Once, while it was healthy.
    HourlyBuckets = 1U << 19, ///< In the declared monitor.
};
using Traits = unsigned;

enum class TimeType { Timestamp, Zoned, IsoText, EpochSeconds, EpochMilliseconds };
enum class KeyType { Serial, Sparse, Text };

struct DesignOptions
{
    bool onPostgres = false;
    qint64 rows = 0; ///< In all, in place of a random size.
    qint64 age = 0;  ///< Of the fault, in place of a random one.
};

/// An estate before anything goes wrong, and when something will.
struct Design
{
    Traits traits = 0;
    bool onPostgres = false;
    Names names;
    QString zone;
    qint64 zoneOffset = 0; ///< At the end.
    TimeType timeType = TimeType::Timestamp;
    KeyType keyType = KeyType::Serial;
    double rowsADay = 0;
    int segments = 0;
    int parties = 0;
    int hosts = 0;
    QString measureDefault; ///< That the table declares, if any.
    QList<qint64> releases;

    qint64 start = 0;
    qint64 onset = 0;
    qint64 end = 0; ///< Of the last scan.

    qint64 loadPhase = 0; ///< When a load starts, within its period.
    qint64 loadLag = 0;   ///< It takes the rows that are older than this.
    qint64 buildPhase = 0;

    bool has(Traits wanted) const { return (traits & wanted) == wanted; }
    /// Neither its name nor its type need show which column it is, so the team declares it.
    bool hidesItsTime() const { return names.areMeaningless || timeType >= TimeType::EpochSeconds; }
    qint64 loadPeriod() const { return has(HourlyLoads) ? hour : day; }
    /// The first after `time`.
    qint64 nextLoadStart(qint64 time) const;
    qint64 nextBuild(qint64 time) const;
    /// When the rows of the load that starts then are there.
    static qint64 landingOf(qint64 loadStart) { return loadStart + 20 + loadStart / hour * 7919 % 200; }
    /// When a row of that time lands.
    qint64 landingFor(qint64 time) const { return landingOf(nextLoadStart(time + loadLag)); }

    QString sourceSchema() const { return onPostgres ? "raw" : "main"; }
    QString modelSchema() const { return onPostgres ? "marts" : "main"; }
    QString source(const QString &table) const { return sourceSchema() + '.' + identifier(table); }
    QString model(const QString &name) const { return modelSchema() + '.' + name; }
    QString column(Role role) const { return identifier(names.columns[role]); }
    QString plain(Role role) const { return identifier(names.plain[role]); }

    QString timeLiteral(qint64 time) const;
    /// SQL for the date of a time, and for a time some hours earlier.
    QString dateOf(const QString &time) const;
    QString hoursBefore(const QString &time, qint64 hours) const;
};

/// Traits that are neither needed nor barred are left to chance.
Design drawDesign(Dice &dice, Traits needed, Traits barred, const DesignOptions &options);
QString describe(const Design &design);

/// `2025-03-01 08:00:00`, in UTC.
QString utcText(qint64 time);
/// `2025-03-01T08:00:00Z`.
QString isoText(qint64 time);

} // namespace plumbline::bench
