#include "detect/band/zero_rule.h"

namespace plumbline {

bool ZeroRule::isUnheardOf(const LocalTime &when, const Forecast &forecast, bool isCount) const
{
    constexpr double leastCountNeverZeroByChance = 9;
    // In a finer series' first week, an hour goes by the day before.
    int hour = when.hourOfWeek();
    if (m_byHour[hour].count == 0 && !when.isDaily)
        hour = (hour + hoursPerWeek - hoursPerDay) % hoursPerWeek;
    // A rare share is a few rows, which may be none by chance.
    const bool isRareShare = !isCount && forecast.expected < 0.02;
    return m_byHour[hour].mean < 0.02 &&
           ((m_all.mean < 0.005 && !isRareShare) || forecast.mean > 3.5 * forecast.deviation) &&
           (isCount ? forecast.expected >= leastCountNeverZeroByChance : forecast.expected > 0);
}

void ZeroRule::learn(const LocalTime &when, bool isZero, bool isFlagged)
{
    if (!isFlagged)
        m_all.add(isZero ? 1 : 0, 0.005);
    // At an hour that is met for the first time, a flagged zero may be that hour's habit.
    if (SmallAverage &hour = m_byHour[when.hourOfWeek()]; !isFlagged || hour.count == 0)
        hour.add(isZero ? 1 : 0, 0.1);
}

} // namespace plumbline
