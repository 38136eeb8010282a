#include "detect/judged_series.h"

#include "base/text.h"
#include "base/tr.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace plumbline {
namespace {

/// Nine weeks of hours, or four years of days: older points hardly move a band.
constexpr int replayedPoints = 9 * 7 * 24;

QString readableNumber(double value)
{
    constexpr double wholeFrom = 100;
    const double rounded =
        std::abs(value) >= wholeFrom ? std::round(value) : QString::number(value, 'g', 3).toDouble();
    return groupedText(decimalText(rounded));
}

} // namespace

Result<QList<Point>> judgeAfterHistory(Store &store, const Metric &metric, const QList<Point> &points,
                                       const BandOptions &options)
{
    QList<Point> judged;
    if (points.isEmpty())
        return judged;
    TRY_LET(history, store.points(metric, replayedPoints, points.first().at));
    BandDetector detector(options);
    for (const Point &point : std::as_const(history))
        detector.judge(point.at, point.value);
    for (const Point &point : points)
        judged << detector.judge(point.at, point.value).point;
    return judged;
}

qsizetype departureUnderWay(const QList<Point> &points)
{
    return points.crend() - std::find_if_not(points.crbegin(), points.crend(), std::mem_fn(&Point::flagged));
}

qint64 endOfThePresent(const QDateTime &now)
{
    constexpr int clockSkewSeconds = 3600;
    return now.addSecs(clockSkewSeconds).toMSecsSinceEpoch();
}

Result<QDateTime> flaggedSince(Store &store, const Metric &metric, const QList<Point> &judged,
                               qsizetype index)
{
    QList<Point> points = judged.first(index + 1);
    if (departureUnderWay(points) == 0) {
        TRY_LET(earlier, store.points(metric, replayedPoints, points.first().at));
        points = earlier + points;
    }
    return utcFromMSecs(points[departureUnderWay(points)].at);
}

QString pointSummary(const Point &point)
{
    if (!point.band)
        return Tr::tr("%1, still learning").arg(readableNumber(point.value));
    if (point.isStuck())
        return Tr::tr("%1, unchanged for too long to be chance").arg(readableNumber(point.value));
    return (point.flagged ? Tr::tr("%1, outside the expected %2 to %3")
                          : Tr::tr("%1, within the expected %2 to %3"))
        .arg(readableNumber(point.value), readableNumber(point.band->low), readableNumber(point.band->high));
}

Signal signalOf(const Metric &metric, const Point &point, SignalKind kind)
{
    const bool isAbove = point.band && point.value > point.band->high;
    return {.kind = kind,
            .metric = metric,
            .at = utcFromMSecs(point.at),
            .value = decimalText(point.value),
            .isAbove = isAbove,
            .title = (point.isStuck() ? Tr::tr("%1: %2 is stuck at %3")
                      : isAbove       ? Tr::tr("%1: %2 rose to %3")
                                      : Tr::tr("%1: %2 fell to %3"))
                         .arg(metric.source, metric.name, readableNumber(point.value)),
            .summary =
                Tr::tr("%1 of %2 at %3: %4.")
                    .arg(metric.name, metric.source, minuteText(utcFromMSecs(point.at)), pointSummary(point)),
            .figures = {{"expected", decimalText(point.band.value_or(Band()).expected)}}};
}

} // namespace plumbline
