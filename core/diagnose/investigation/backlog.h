#pragma once

#include "diagnose/investigation/silence.h"

namespace plumbline {

/// A load that ends later than this after a build began is the next build's.
inline constexpr qint64 longestOverlap = 6LL * 3600;

/// The rows of an input that a table built from it has yet to take.
struct Backlog
{
    Input input;
    Period period;     ///< That was looked at, by the time that both go by.
    QString isLacking; ///< A condition on the input's rows.
    qint64 rows = 0;   ///< That meet it.
    qint64 periodRows = 0;
    qint64 lateRows = 0; ///< Those that landed after the build began; 0 if the input does not say when.
    QDateTime firstLanded;
    QDateTime lastLanded;
    QDateTime newest; ///< The input's, in the period.
    Probe probe;
};

/// The signal of a bucket with too few rows or, as an aggregate shows that in its values, of any that fell.
/// Null if there is none.
const Signal *fallenBucketOf(const Case &subject);

/// `builtAt` is when the origin's last build began, if that is known. None unless an input's backlog is about
/// as large as what the signals miss.
Result<std::optional<Backlog>> backlogOf(Case &subject, const QDateTime &builtAt);

/// The origin's rows for each of the input's, in the week before the backlog.
Result<double> shareTaken(Case &subject, const Backlog &backlog);

/// A table that rounds its time down, as a daily aggregate does, holds later rows than its newest stamp says.
QDateTime firstUnbuilt(const ProbedTable &table, const TimeColumn &time, const QDateTime &newest);

} // namespace plumbline
