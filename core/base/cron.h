#pragma once

#include "base/result.h"

#include <QDateTime>
#include <QTimeZone>

#include <array>
#include <bitset>

namespace plumbline {

/// A five-field schedule as crontab(5) defines it, or `@hourly`, `@daily`, `@weekly`, `@monthly`, `@yearly`.
class Cron
{
public:
    static Result<Cron> parse(const QString &text);

    /// The first moment after `time` on the schedule, by the clocks of `zone`. Invalid if it never comes.
    QDateTime nextAfter(const QDateTime &time, const QTimeZone &zone) const;

private:
    enum Field { Minute, Hour, Day, Month, Weekday, FieldCount };

    bool runsOn(QDate date) const;

    std::array<std::bitset<60>, FieldCount> m_allowed;
    bool m_eitherDayField = false;
};

} // namespace plumbline
