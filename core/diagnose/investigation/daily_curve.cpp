#include "diagnose/investigation/daily_curve.h"

#include <array>
#include <cmath>
#include <numeric>

namespace plumbline {

namespace {

constexpr qint64 halfHour = 1800;
constexpr qint64 halfHoursADay = 48;
using DailyCurve = std::array<double, halfHoursADay>;

struct HalfHours
{
    DailyCurve rows{};
    DailyCurve seen{}; ///< How often the period holds each.

    double total() const { return std::accumulate(rows.begin(), rows.end(), 0.0); }
};

HalfHours halfHoursOf(const Inflow &inflow, const Period &period, HalfHours counted = {})
{
    for (qint64 index = (period.from.toSecsSinceEpoch() + halfHour - 1) / halfHour;
         (index + 1) * halfHour <= period.until.toSecsSinceEpoch(); ++index) {
        const auto place = static_cast<size_t>(index % halfHoursADay);
        counted.rows[place] += inflow.rowsIn(
            {utcFromMSecs(index * halfHour * 1000), utcFromMSecs((index + 1) * halfHour * 1000)});
        ++counted.seen[place];
    }
    return counted;
}

/// How unlikely the rows are if the usual curve has slid by `lag`, whatever their number.
double devianceAt(const HalfHours &usual, const HalfHours &actual, qint64 lag)
{
    DailyCurve expected{};
    for (size_t place = 0; place < expected.size(); ++place) {
        const auto was =
            static_cast<size_t>((static_cast<qint64>(place) - lag + halfHoursADay) % halfHoursADay);
        expected[place] = (usual.rows[was] + 1) / std::max(1.0, usual.seen[was]) * actual.seen[place];
    }
    const double scale = actual.total() / std::accumulate(expected.begin(), expected.end(), 0.0);
    double deviance = 0;
    for (size_t place = 0; place < expected.size(); ++place)
        deviance += actual.rows[place] > 0
                        ? 2 * actual.rows[place] * std::log(actual.rows[place] / (scale * expected[place]))
                        : 0;
    return deviance;
}

qint64 likeliestLag(const HalfHours &usual, const HalfHours &actual)
{
    qint64 best = 0;
    for (qint64 lag = -halfHoursADay / 2 + 1; lag <= halfHoursADay / 2; ++lag) {
        if (devianceAt(usual, actual, lag) < devianceAt(usual, actual, best))
            best = lag;
    }
    return best;
}

} // namespace

std::optional<Seconds> slideOfDailyCurve(const Inflow &inflow, const QDateTime &soundUntil,
                                         const QDateTime &end, const QTimeZone &zone)
{
    constexpr double decisiveDeviance = 25;
    const Period day{end.addDays(-1), end};
    const HalfHours usual = halfHoursOf(inflow, {soundUntil.addDays(-14), soundUntil});
    const HalfHours actual = halfHoursOf(inflow, day);
    const auto expected = inflow.usualIn(day);
    if (usual.total() < 200 || actual.total() < 40 || (expected && actual.total() < 0.65 * expected->least))
        return std::nullopt;

    const qint64 best = likeliestLag(usual, actual);
    const double unslid = devianceAt(usual, actual, 0);
    const double slid = devianceAt(usual, actual, best);
    if (devianceAt(usual, actual, best > 0 ? best - halfHoursADay / 2 : best + halfHoursADay / 2) - slid <
        decisiveDeviance)
        return std::nullopt;
    // A weekend has hours of its own.
    HalfHours ofThatWeekday;
    for (const int back : {7, 14, 21})
        ofThatWeekday = halfHoursOf(
            inflow, {day.from.addDays(-back), std::min(soundUntil, day.until.addDays(-back))}, ofThatWeekday);
    const bool isHabit = ofThatWeekday.total() >= 40 && std::abs(likeliestLag(ofThatWeekday, actual)) < 2;
    const qint64 clockChange = zone.offsetFromUtc(soundUntil.addDays(-7)) - zone.offsetFromUtc(end);
    const bool hasSlid = std::abs(best) >= 2 && unslid - slid > decisiveDeviance && slid < 0.7 * unslid &&
                         best * halfHour != clockChange && !isHabit;
    return Seconds(hasSlid ? best * halfHour : 0);
}

} // namespace plumbline
