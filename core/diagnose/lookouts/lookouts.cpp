#include "diagnose/lookouts/lookouts.h"

#include "base/text.h"
#include "detect/buckets.h"
#include "detect/departure.h"
#include "diagnose/proof.h"
#include "store/store.h"
#include <numeric>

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

double Lookout::rowsADay() const
{
    const QList<Point> counts = closedCounts(8);
    return std::accumulate(counts.begin(), counts.end(), 0.0,
                           [](double sum, const Point &point) { return sum + point.value; }) /
           7;
}

QDateTime Lookout::newest() const
{
    const QDateTime seen = std::min(around.now, table.state.freshness.newest);
    return table.time && table.state.buckets.closedUntil.isValid() && seen.addDays(2) >= around.now
               ? seen
               : QDateTime();
}

Result<std::optional<Input>> Lookout::mainInputOf(const ProbedTable &built) const
{
    if (built.asset.kind != "model")
        return std::nullopt;
    TRY_LET(inputs, inputsOf(built, around, [&](const Asset &asset) -> Result<ProbedTable> {
                TRY_LET(warehouse, probes.warehouse(asset.connection));
                return openTable(asset, *warehouse, around);
            }));
    inputs.removeIf([](const Input &input) { return !input.isAligned || input.reconciliation; });
    return inputs.size() == 1 ? std::optional(inputs.first()) : std::nullopt;
}

Signal Lookout::signalOver(const Period &period, const QString &metric, const QString &summary) const
{
    const Buckets buckets(table.state.plan.every, table.zone, around.now);
    const qint64 last = buckets.indexAt(period.until.addSecs(-1));
    return {.grounds = Grounds::None,
            .monitor = lookoutPrefix + table.asset.id,
            .asset = table.asset.id,
            .metric = {table.state.buckets.source, metric},
            .at = buckets.start(last),
            .since = buckets.start(std::min(last, buckets.indexAt(period.from))),
            .until = buckets.start(last + 1),
            .isByLoadTime = table.isByLoadTime(),
            .title = table.asset.name + ": " + summary.chopped(1),
            .summary = summary};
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
