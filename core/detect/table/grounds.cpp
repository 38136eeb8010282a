#include "detect/table/grounds.h"

namespace plumbline {
namespace {

using namespace std::chrono_literals;

/// A quiet hour, or a small segment, can bring none of fewer rows.
constexpr double leastRowsMissed = 30;

Persistence persistenceOf(const SeriesRole &role, bool isRise)
{
    if (role.measure.isDeclared && !role.isSegment)
        return {};
    // A day's mix of customers moves all its hours alike.
    if (role.measure.kind == Measure::Kind::Mean)
        return {.days = role.isSegment ? 3 : 2, .finerPoints = 24h / role.every + 2};
    if (role.measure.isVolume() && (role.isSegment || isRise))
        return {.days = role.isSegment ? 3 : 2, .finerPoints = 8};
    return {.finerPoints = 4};
}

} // namespace

Signal tableSignalOf(const Metric &metric, QList<Point> points, const FlaggedRun &departure, qsizetype index,
                     SignalKind kind, const SeriesRole &role)
{
    const bool isRise = points[index].isAbove();
    if (role.measure.kind == Measure::Kind::Rows && !isRise && (role.isSegment || role.every < 24h)) {
        double missed = 0;
        for (qsizetype place = departure.first; place <= departure.last; ++place) {
            Point &point = points[place];
            missed += point.band.value_or(Band()).expected - point.value;
            point.isGross =
                point.isGross && (missed >= leastRowsMissed || (role.measure.isDeclared && !role.isSegment));
        }
    }
    Signal signal = signalOf(metric, points, departure, index, kind, persistenceOf(role, isRise));
    if (role.measure.isShare()) {
        // The title ends with the value.
        signal.title.chop(readableNumber(points[index].value).size());
        signal.title += readableNumber(100 * points[index].value) + '%';
    }
    // Whatever moves a sum moves the rows, the nulls or the mean, each of which has the narrower band.
    if (role.measure.kind == Measure::Kind::Sum && !role.measure.isDeclared)
        signal.grounds = Grounds::None;
    return signal;
}

} // namespace plumbline
