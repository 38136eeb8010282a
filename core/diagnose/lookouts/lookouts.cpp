#include "diagnose/lookouts/lookouts.h"

#include "base/text.h"
#include "detect/departure.h"
#include "store/store.h"

namespace plumbline {

namespace {

QList<Point> closedCountsOf(const TableState &state, const Surroundings &around, int days)
{
    constexpr int mostPoints = 5000;
    const auto stored = around.store->pointsFrom({state.buckets.source, rowsMetric},
                                                 around.now.addDays(-days).toMSecsSinceEpoch(), mostPoints);
    QList<Point> points = stored ? *stored : QList<Point>();
    points.removeIf(
        [&](const Point &point) { return point.at >= state.buckets.closedUntil.toMSecsSinceEpoch(); });
    return points;
}

Signal asCountOf(Signal signal, const QString &asset, const TableState &state, const Surroundings &around)
{
    for (const MonitorStatus &status : around.statuses({asset})) {
        if (status.metric == rowsMetric) {
            signal.monitor = status.id;
            signal.query = status.query;
        }
    }
    signal.grounds = Grounds::None;
    signal.asset = asset;
    signal.metric = {state.buckets.source, rowsMetric};
    signal.until = signal.at.addSecs(state.plan.every.count());
    signal.isVolume = true;
    signal.isByLoadTime = state.plan.time.isLoadTime;
    return signal;
}

} // namespace

QList<Point> Lookout::closedCounts(int days) const
{
    return closedCountsOf(table.state, around, days);
}

Signal Lookout::signalAt(const Point &point, double expected) const
{
    const QDateTime at = utcFromMSecs(point.at);
    return asCountOf({.at = at,
                      .since = at,
                      .value = decimalText(point.value),
                      .isAbove = point.value > expected,
                      .figures = {{"expected", decimalText(expected)},
                                  {"edge", decimalText((point.value + expected) / 2)}}},
                     table.asset.id, table.state, around);
}

std::optional<Signal> signalOfJump(const QString &asset, const Surroundings &around)
{
    constexpr int longestJump = 7;
    const auto watched = around.watched(asset, {});
    const QList<Point> points =
        watched ? closedCountsOf(watched->state, around, longestJump + 1) : QList<Point>();
    const QList<FlaggedRun> departures = departuresIn(points);
    if (!watched || departures.isEmpty() || !points[departures.last().first].isAbove() ||
        utcFromMSecs(points[departures.last().last].at).addDays(2) < watched->state.buckets.closedUntil)
        return std::nullopt;
    return asCountOf(signalOf({watched->state.buckets.source, rowsMetric}, points, departures.last(),
                              departures.last().last, SignalKind::Bucket),
                     asset, watched->state, around);
}

} // namespace plumbline
