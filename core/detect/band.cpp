#include "detect/band.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

constexpr double deviations = 4.5;
constexpr double medianErrorToDeviation = 1.4826;
constexpr double leastFall = 0.25;
constexpr double leastRise = 0.5;
constexpr qsizetype recentPoints = 48;
constexpr qsizetype slotPoints = 9;
constexpr qsizetype weeksToTrustASlot = 2;
constexpr qsizetype daysToTrustASlot = 7;
constexpr qsizetype weeksToBecomeAHabit = 3;
constexpr double countThatIsNeverZeroByChance = 5;

double medianOf(QList<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2] / 2 + values[(values.size() - 1) / 2] / 2;
}

void keepLatest(QList<double> &values, double value, qsizetype most)
{
    values << value;
    if (values.size() > most)
        values.removeFirst();
}

} // namespace

void BandDetector::Slot::learn(double value, bool isFlagged, qint64 day)
{
    if (std::exchange(lastDay, day) == day)
        return;
    if (!isFlagged) {
        flagged.clear();
        keepLatest(values, value, slotPoints);
        return;
    }
    // Without this, a quiet Sunday that was flagged before Sundays were known would never be learned.
    flagged << value;
    if (flagged.size() == weeksToBecomeAHabit)
        values = std::exchange(flagged, {});
}

double BandDetector::errorUnit(double expected) const
{
    return std::max(std::abs(expected), std::abs(medianOf(m_recent)) / 10);
}

Band BandDetector::bandAround(double expected) const
{
    const double typicalError = m_errors.isEmpty() ? 0 : medianOf(m_errors) * errorUnit(expected);
    double reach = deviations * medianErrorToDeviation * typicalError;
    const auto [lowest, highest] = std::ranges::minmax(m_recent);
    // A metric that is mostly zero, or about zero, has no scale but its own range.
    if (errorUnit(expected) == 0 || (lowest < 0 && highest > 0))
        reach = std::max(reach, highest - lowest);
    if (m_options.isCount)
        reach = std::max(reach, deviations * std::sqrt(expected + 1));

    Band band{.low = expected - std::max(reach, leastFall * std::abs(expected)),
              .expected = expected,
              .high = expected +
                      std::max(reach, (m_options.isCount ? leastRise : leastFall) * std::abs(expected))};
    if (lowest >= 0)
        band.low = std::max(band.low, 0.0);
    if (m_options.isCount && std::min(lowest, expected) >= countThatIsNeverZeroByChance)
        band.low = std::max(band.low, 1.0);
    return band;
}

Point BandDetector::judge(qint64 at, double value)
{
    const QDateTime local = QDateTime::fromMSecsSinceEpoch(at, m_options.zone);
    const qint64 day = local.date().toJulianDay();
    Slot &hourOfWeek = m_hoursOfWeek[local.date().dayOfWeek() * 24 + local.time().hour()];
    Slot &hourOfDay = m_hoursOfDay[local.time().hour()];

    Point point{.at = at, .value = value};
    if (!m_recent.isEmpty()) {
        const double expected = medianOf(hourOfWeek.values.size() >= weeksToTrustASlot ? hourOfWeek.values
                                         : hourOfDay.values.size() >= daysToTrustASlot ? hourOfDay.values
                                                                                       : m_recent);
        if (m_recent.size() >= pointsToLearn) {
            point.band = bandAround(expected);
            const auto isNear = [&](double earlier) {
                const Band near = bandAround(earlier);
                return value >= near.low && value <= near.high;
            };
            // While this hour of the week is hardly known, a value that it has had before is no surprise.
            if (!isNear(expected) && hourOfWeek.values.size() == 1 && isNear(hourOfWeek.values.first()))
                point.band = bandAround(hourOfWeek.values.first());
            point.flagged = value < point.band->low || value > point.band->high;
        }
        if (!point.flagged && errorUnit(expected) > 0)
            keepLatest(m_errors, std::abs(value - expected) / errorUnit(expected), recentPoints);
    }

    hourOfWeek.learn(value, point.flagged, day);
    if (!point.flagged) {
        hourOfDay.learn(value, false, day);
        keepLatest(m_recent, value, recentPoints);
    }
    return point;
}

} // namespace plumbline
