#pragma once

#include <QDateTime>

#include <chrono>
#include <optional>

namespace plumbline {

using Seconds = std::chrono::seconds;

QDateTime utcFromMSecs(qint64 msecs);
/// To the millisecond. Invalid for a number that is no time, as an outside system may give.
QDateTime utcFromSeconds(double seconds);

/// In UTC, to the millisecond: `2026-09-21T21:00:00.000Z`.
QString toRfc3339(const QDateTime &time);

/// Reads RFC 3339 and SQL's spelling of it. A time without an offset is UTC. Invalid if it is neither.
QDateTime parseTime(const QString &text);

/// Reads a day that starts with its year: `2026-09-30`, `2026/9/30`, `20260930`. Invalid for anything else.
QDate parseDay(const QString &text);

/// `2026-09-21 21:00 UTC`, for sentences that are stored or printed.
QString minuteText(const QDateTime &time);

/// A value read from a column, for a sentence: a time to the minute, anything else as it is.
QString storedValueText(const QString &value);

/// Reads `90s`, `15m`, `4h`, `1d`, `2w`, their long forms, and sums such as `1h 30m`.
std::optional<Seconds> parseDuration(const QString &text);

/// Rounded for a reader: `45 s`, `12 min`, `26 h`, `6 d`.
QString durationText(Seconds duration);

} // namespace plumbline
