#include "detect/recovery.h"

#include "base/text.h"
#include "base/tr.h"
#include "detect/departure.h"

#include <cmath>

namespace plumbline {
namespace {

bool isCalm(const Point &point)
{
    return point.band && !point.flagged;
}

QString pointSentence(const Point &point)
{
    return Tr::tr("At %1: %2.").arg(minuteText(utcFromMSecs(point.at)), pointSummary(point));
}

/// Each of these gives a sentence if it is over, and else none.
Result<QString> bucketsMended(Store &store, const Signal &signal)
{
    TRY_LET(points, store.pointsFrom(signal.metric, signal.onset().toMSecsSinceEpoch(), replayedPoints));
    if (signal.isVolume && signal.isByLoadTime && hasCaughtUp(points))
        return Tr::tr("Later loads have made up for it.");
    const auto signalled = std::ranges::find(points, signal.at.toMSecsSinceEpoch(), &Point::at);
    if (signalled == points.end())
        return QString();
    // The band may have moved since, which is no repair.
    const double edge = signal.figures.value("edge").toDouble();
    const bool isInside = signal.isAbove ? signalled->value <= edge : signalled->value >= edge;
    // A bucket that was empty says nothing of how many rows it should have had: a month end brings more.
    const bool wasEmpty = signal.isVolume && !signal.isAbove && signal.value.toDouble() == 0;
    const auto isMended = [&](const Point &point) { return isCalm(point) || (wasEmpty && point.isAbove()); };
    const bool isOver = isInside && std::all_of(points.begin(), signalled + 1, isMended) &&
                        std::none_of(signalled, points.end(), [&](const Point &point) {
                            return point.isGross && point.isAbove() == signal.isAbove;
                        });
    if (isOver && signalled->flagged)
        return pointSentence(*signalled) + ' ' + Tr::tr("It was empty, and has caught up.");
    return isOver ? pointSentence(*signalled) : QString();
}

Result<QString> readingsCalmed(Store &store, const Signal &signal, const QDateTime &now)
{
    TRY_LET(points, store.points(signal.metric, calmReadings, endOfThePresent(std::max(now, signal.at))));
    // In time the band follows a lasting change, which is no recovery. A stuck value never left its band.
    const double fault = signal.value.toDouble();
    const bool wasStuck = signal.figures.value("edge") == signal.value;
    const auto staysAtTheFault = [&](const Point &point) {
        return !wasStuck && std::abs(point.value - fault) <
                                std::abs(point.value - signal.figures.value("expected").toDouble());
    };
    const auto isCorrected = [&](const Point &point) {
        return point.at == signal.at.toMSecsSinceEpoch() && decimalText(point.value) != signal.value;
    };
    // A fixed limit can be broken, and kept again, before there is any band.
    const bool isOver =
        !points.isEmpty() &&
        (points.first().at >= signal.at.toMSecsSinceEpoch() || std::ranges::any_of(points, isCorrected)) &&
        std::ranges::none_of(points, &Point::flagged) && !std::ranges::all_of(points, staysAtTheFault);
    return isOver ? pointSentence(points.last()) : QString();
}

QString monitorPasses(const Signal &signal, const MonitorStatuses &monitors)
{
    const MonitorStatus monitor = monitors.value(signal.monitor);
    const bool isOneOfSeveral = signal.kind == SignalKind::Test && monitor.outcome == Outcome::Failed;
    return (monitor.outcome == Outcome::Passed || isOneOfSeveral) &&
                   !monitor.unmet.contains(signal.metric.name)
               ? monitor.summary
               : QString();
}

} // namespace

bool hasCaughtUp(const QList<Point> &points)
{
    constexpr qsizetype bucketsToCatchUp = 3;
    constexpr double enough = 0.7;
    double lacking = 0;
    auto point = points.begin();
    for (;
         point != points.end() && point->band && (point->value == 0 || (point->flagged && !point->isAbove()));
         ++point)
        lacking += point->band->expected - point->value;
    double extra = 0;
    for (const auto end = point + std::min(bucketsToCatchUp, points.end() - point); point != end; ++point) {
        extra += point->band ? point->value - point->band->expected : 0;
        if (lacking > 0 && extra >= enough * lacking)
            return true;
    }
    return false;
}

Result<CheckResult> recheckSignal(Store &store, const Signal &signal, const MonitorStatuses &monitors,
                                  const QDateTime &now)
{
    Result<QString> proof = QString();
    if (signal.kind == SignalKind::Bucket)
        proof = bucketsMended(store, signal);
    else if (signal.kind == SignalKind::Reading)
        proof = readingsCalmed(store, signal, now);
    else
        proof = monitorPasses(signal, monitors);
    TRY_LET(summary, proof);
    return CheckResult{
        .name = (signal.isPoint() ? Tr::tr("%1 of %2 is back in its band") : Tr::tr("%1 of %2 passes again"))
                    .arg(signal.metric.name, signal.metric.source),
        .outcome = summary.isEmpty() ? Outcome::NotEvaluated : Outcome::Passed,
        .summary = summary,
        .query = signal.query,
        .at = now};
}

} // namespace plumbline
