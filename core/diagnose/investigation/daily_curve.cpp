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

HalfHours halfHoursOf(const Inflow &inflow, const Period &period)
{
    HalfHours counted;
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

} // namespace

std::optional<Seconds> slideOfDailyCurve(const Inflow &inflow, const Window &window, const QTimeZone &zone)
{
    constexpr double decisiveDeviance = 40;
    const QDateTime onset = window.damaged.from;
    // The last day, as the first may be from before the onset in part.
    const QDateTime end = window.settled().until;
    const HalfHours usual = halfHoursOf(inflow, {onset.addDays(-15), onset.addDays(-1)});
    const HalfHours actual =
        halfHoursOf(inflow, {std::max(onset, std::min(onset.addDays(1), end.addDays(-1))), end});
    if (usual.total() < 200 || actual.total() < 40 || onset.secsTo(end) < 6LL * 3600)
        return std::nullopt;

    qint64 best = 0;
    double worst = 0;
    for (qint64 lag = -halfHoursADay / 2 + 1; lag <= halfHoursADay / 2; ++lag) {
        worst = std::max(worst, devianceAt(usual, actual, lag));
        if (devianceAt(usual, actual, lag) < devianceAt(usual, actual, best))
            best = lag;
    }
    const double unslid = devianceAt(usual, actual, 0);
    const double slid = devianceAt(usual, actual, best);
    if (worst - slid < decisiveDeviance)
        return std::nullopt;
    const qint64 clockChange = zone.offsetFromUtc(onset.addDays(-8)) - zone.offsetFromUtc(end);
    const bool hasSlid = std::abs(best) >= 2 && unslid - slid > decisiveDeviance && slid < 0.6 * unslid &&
                         best * halfHour != clockChange;
    return Seconds(hasSlid ? best * halfHour : 0);
}

} // namespace plumbline
