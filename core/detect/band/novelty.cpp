#include "detect/band/novelty.h"

namespace plumbline {

double Novelty::score(double value)
{
    constexpr std::array smoothing = {1.0, 0.2, 0.03};
    double excess = 0;
    for (size_t index = 0; index < m_ranges.size(); ++index) {
        Range &range = m_ranges[index];
        range.smoothed.add(value, smoothing[index]);
        const double now = range.smoothed.mean;
        if (range.smoothed.count == 1)
            range.lowest = range.highest = now;
        if (const double beyond = std::max(now - range.highest, range.lowest - now); beyond > 0)
            excess = std::max(excess, beyond / (beyond + (range.highest - range.lowest)));
        range.lowest = std::min(range.lowest, now);
        range.highest = std::max(range.highest, now);
    }

    constexpr double fading = 0.98;
    constexpr double leastEvent = 0.01;
    const double score = excess > m_underWay ? excess : 0;
    m_underWay = std::max(m_underWay * fading, excess > leastEvent ? std::min(1.0, 3 * excess) : 0);
    return score;
}

} // namespace plumbline
