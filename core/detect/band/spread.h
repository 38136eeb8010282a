#pragma once

#include "detect/band/forecaster.h"

namespace plumbline {

/// How far from its forecast a point is apt to fall, in the forecast's scale.
class Spread
{
public:
    /// From the errors at this hour or weekday alone.
    double usual(const LocalTime &when) const;
    /// That, widened for chance in a small count and for a series that has just been surprising.
    double deviation(const LocalTime &when, const Forecast &forecast, bool isCount) const;

    void learn(const LocalTime &when, double error);
    void noteFlagged() { m_lastError = 0; }

private:
    static int slotOf(const LocalTime &when) { return when.isDaily ? hoursPerDay + when.weekday : when.hour; }
    double slotFactor(const LocalTime &when) const;

    Average m_longRun;
    Average m_recent;
    std::array<Average, hoursPerDay + 7> m_slots; ///< Errors as multiples of the long run's.
    double m_lastError = 0;
};

} // namespace plumbline
