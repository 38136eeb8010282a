#include "engine/teaching.h"

#include "approve/completion.h"
#include "detect/judged_series.h"

namespace plumbline {
namespace {

/// The signals of one metric in one incident.
struct TaughtSpan
{
    qint64 from = std::numeric_limits<qint64>::max();
    qint64 last = 0;
    bool isOfPoints = false;
};

QHash<Metric, TaughtSpan> windowsOf(const Incident &incident)
{
    QHash<Metric, TaughtSpan> windows;
    for (const Signal &signal : incident.signals) {
        TaughtSpan &window = windows[signal.metric];
        window.from = std::min(window.from, signal.onset().toMSecsSinceEpoch());
        window.last = std::max(window.last, signal.at.toMSecsSinceEpoch());
        window.isOfPoints = signal.isPoint();
    }
    return windows;
}

void addLessonsOf(const Incident &incident, Teaching &teaching)
{
    if (const auto dismissal = incident.handling.dismissal) {
        for (const MetricLesson &taught : incident.handling.taught)
            teaching.lessons[taught.metric] << taught.lesson;
        for (const Signal &signal : incident.signals) {
            if (!signal.isPoint() && dismissal != Dismissal::Merged)
                teaching.dismissals.insert({signal.monitor, signal.at.toMSecsSinceEpoch()}, *dismissal);
        }
        return;
    }
    const qint64 end =
        incident.isOpen() ? std::numeric_limits<qint64>::max() : incident.closedAt.toMSecsSinceEpoch();
    const QHash<Metric, TaughtSpan> windows = windowsOf(incident);
    for (auto window = windows.begin(); window != windows.end(); ++window) {
        QList<Lesson> &lessons = teaching.lessons[window.key()];
        lessons << Lesson{Lesson::Kind::Fault, window->from, std::max(end, window->last + 1)};
        if (incident.isOpen() && window->isOfPoints)
            lessons << Lesson{Lesson::Kind::Excluded, window->from, window->last + 1};
    }
}

} // namespace

Teaching teachingOf(const History &history, const Graph &graph)
{
    Teaching teaching{.sensitivities = history.watchNotes().sensitivities()};
    for (const Incident &incident : history.incidents())
        addLessonsOf(incident, teaching);
    for (const QuietPeriod &period : history.watchNotes().quietPeriods()) {
        const Lesson lesson{Lesson::Kind::Excluded, period.from.toMSecsSinceEpoch(),
                            period.until.toMSecsSinceEpoch()};
        teaching.quietByAsset[period.asset] << lesson;
        for (const Reach &reader : graph.downstream(period.asset))
            teaching.quietByAsset[reader.asset.id] << lesson;
    }
    for (const Change &change : history.changes()) {
        const auto proposal = latestProposalOf(history, change, ProposalKind::Migration);
        // An asset's id is the first of its names.
        if (change.plan.migration && proposal && proposal->approved)
            teaching.migrations[change.plan.assetNames.value(0)] << change.plan.migration->change;
    }
    return teaching;
}

Result<QList<MetricLesson>> lessonsOfDismissal(Store &store, const Incident &incident, Dismissal as,
                                               const QDateTime &now)
{
    const Lesson::Kind asPast = as == Dismissal::RealFault ? Lesson::Kind::Fault : Lesson::Kind::FalseAlarm;
    QList<MetricLesson> taught;
    const QHash<Metric, TaughtSpan> windows = windowsOf(incident);
    for (auto window = windows.begin(); window != windows.end(); ++window) {
        if (!window->isOfPoints) {
            taught << MetricLesson{window.key(), {asPast, window->from, now.toMSecsSinceEpoch() + 1}};
            continue;
        }
        TRY_LET(points, store.pointsFrom(window.key(), window->from, replayedPoints));
        points.removeIf(
            [&](const Point &point) { return point.at > std::max(window->last, endOfThePresent(now)); });
        // The departure may have gone on past its last signal.
        qint64 last = window->last;
        for (auto point = std::ranges::upper_bound(points, last, {}, &Point::at);
             point != points.end() && point->flagged; ++point)
            last = point->at;
        // Only a departure that is still under way can be a level.
        const qsizetype onset = departureUnderWay(points);
        if (as == Dismissal::NewNormal && onset < points.size() && points.last().at == last)
            taught << MetricLesson{window.key(), {Lesson::Kind::NewNormal, points[onset].at, last + 1}};
        else
            taught << MetricLesson{window.key(), {asPast, window->from, last + 1}};
    }
    std::ranges::sort(taught, {},
                      [](const MetricLesson &one) { return std::tie(one.metric.source, one.metric.name); });
    return taught;
}

QList<QuietPeriod> quietPeriodsOver(const History &history, const Graph &graph, const QString &asset)
{
    QList<QuietPeriod> periods = history.watchNotes().quietPeriods();
    if (periods.isEmpty())
        return periods;
    QSet<QString> feeding = graph.ancestors(asset);
    feeding << asset;
    periods.removeIf([&](const QuietPeriod &period) { return !feeding.contains(period.asset); });
    return periods;
}

} // namespace plumbline
