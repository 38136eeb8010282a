#pragma once

#include "diagnose/probed_table.h"

namespace plumbline {

/// How many rows a stretch of time usually brings.
struct UsualRows
{
    double rows = 0; ///< The median of the like stretches.
    double least = 0;
    double most = 0;

    /// Beyond those stretches, and beyond chance.
    bool isFarFrom(double actual) const;
};

/// When rows came, by quarters of an hour, over the four weeks before an onset and since.
class Inflow
{
public:
    /// `scope` is a condition, or empty.
    static Result<Inflow> measure(const ProbedTable &table, const QDateTime &onset,
                                  const QString &scope = {});

    double rowsIn(const Period &period) const;
    /// The end of the last quarter that has rows, up to `now`; the onset if none has.
    QDateTime newestBy(const QDateTime &now) const;
    /// From the same hours of earlier weeks, or of earlier days where there are few weeks. None with less
    /// than a day before the onset.
    std::optional<UsualRows> usualIn(const Period &period) const;
    const Probe &probe() const { return m_probe; }

private:
    Probe m_probe;
    QMap<qint64, double> m_rowsByStart; ///< In seconds since the epoch.
    qint64 m_step = 0;
    QDateTime m_onset;
    QDateTime m_begin;
    QTimeZone m_zone;
};

} // namespace plumbline
