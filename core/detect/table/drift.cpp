#include "detect/table/drift.h"

#include <cmath>
#include <numeric>

namespace plumbline {

qint64 rowsIn(const BinCounts &bins)
{
    return std::accumulate(bins.begin(), bins.end(), qint64(0));
}

Shifted shiftBetween(const BinCounts &before, const BinCounts &after)
{
    BinCounts all = before;
    all.insert(after);
    const auto rowsBefore = static_cast<double>(rowsIn(before));
    const auto rowsAfter = static_cast<double>(rowsIn(after));
    const auto bins = static_cast<double>(all.size());
    // An empty bin counts as half a row, or one row in it would make the index infinite.
    const auto smoothed = [&](double count, double rows) { return (count + 0.5) / (rows + bins / 2); };

    Shifted shift;
    double largest = -1;
    for (const QString &bin : all.keys()) {
        const auto then = static_cast<double>(before.value(bin));
        const auto now = static_cast<double>(after.value(bin));
        const double term = (smoothed(now, rowsAfter) - smoothed(then, rowsBefore)) *
                            std::log(smoothed(now, rowsAfter) / smoothed(then, rowsBefore));
        shift.index += term;
        if (term > largest) {
            largest = term;
            shift = {shift.index, 0, bin, then / rowsBefore, now / rowsAfter};
        }
    }
    // Without a shift, the index over this factor is about chi-squared.
    const double freedom = bins - 1;
    shift.noise = (freedom + 3 * std::sqrt(2 * freedom)) * (1 / rowsBefore + 1 / rowsAfter);
    return shift;
}

} // namespace plumbline
