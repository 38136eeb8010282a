#include "detect/band/spread.h"

namespace plumbline {
namespace {

constexpr double meanErrorToDeviation = 1.25;
constexpr double shareOfRecentErrors = 0.35;
constexpr double shareOfLastError = 0.45;

} // namespace

double Spread::slotFactor(const LocalTime &when) const
{
    const Average &slot = m_slots[slotOf(when)];
    const double trust = 0.5 * slot.count / (slot.count + 5.0);
    return std::lerp(1.0, slot.mean, trust);
}

double Spread::usual(const LocalTime &when) const
{
    return meanErrorToDeviation * std::lerp(m_longRun.mean, m_recent.mean, shareOfRecentErrors) *
           slotFactor(when);
}

double Spread::deviation(const LocalTime &when, const Forecast &forecast, bool isCount) const
{
    const double learned = usual(when) * (1 + 3.0 / (m_longRun.count + 2));
    double chance = 0;
    if (isCount) {
        const double poisson = std::sqrt(0.75 * std::max(std::abs(forecast.expected), 1.0)) /
                               std::hypot(forecast.expected, forecast.knee);
        // Whole numbers that are far steadier than chance allows are no count of chance events.
        chance = std::min(poisson, 2 * learned + 1 / std::hypot(forecast.expected, forecast.knee) / 2);
    }
    return std::hypot(learned, chance, shareOfLastError * m_lastError);
}

void Spread::learn(const LocalTime &when, double error)
{
    constexpr double mostMultiple = 5;
    const double size = std::abs(error) / slotFactor(when);
    if (m_longRun.mean > 0)
        m_slots[slotOf(when)].add(std::min(std::abs(error) / m_longRun.mean, mostMultiple), 0.08);
    m_longRun.add(size, when.rate(0.015, 0.0045));
    m_recent.add(size, 0.2);
    m_lastError = error;
}

} // namespace plumbline
