#include "detect/band/stuck_rule.h"

#include <cmath>

namespace plumbline {

bool StuckRule::isStuck(double value, double chance)
{
    constexpr double tooUnlikely = 0.003;
    constexpr int longestRunCounted = 1000;
    m_run = value == m_previous ? std::min(m_run + 1, longestRunCounted) : 0;
    m_previous = value;
    if (value == 0) // Zeros have a rule of their own.
        return false;

    const double learned = (m_repeats.mean * m_repeats.count + 0.3) / (m_repeats.count + 1);
    const bool isStuck = m_run >= 2 && std::pow(std::max(learned, chance), m_run) < tooUnlikely;
    if (!isStuck)
        m_repeats.add(m_run > 0 ? 1 : 0, 0.005);
    return isStuck;
}

} // namespace plumbline
