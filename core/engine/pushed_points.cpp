#include "engine/pushed_points.h"

#include "engine/documents.h"
#include "engine/pushed/agreement.h"
#include "engine/pushed/departures.h"
#include "engine/pushed/live_series.h"
#include "engine/pushed/measured_series.h"
#include "engine/scan/stored_monitors.h"
#include "engine/signal_intake.h"
#include "engine/steps/steps.h"
#include "lifecycle/cost/spend.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

constexpr qsizetype mostDiagnosedAtOnce = 20;
constexpr qsizetype pointsOfABulkPush = 100;

/// One for each series, in the order of their sources and names. They point into `sorted`.
QList<PushedRun> runsOf(std::vector<const PushedPoint *> &sorted)
{
    const auto isBefore = [](const PushedPoint *one, const PushedPoint *other) {
        const int bySource = one->metric.source.compare(other->metric.source);
        return bySource != 0 ? bySource < 0 : one->metric.name < other->metric.name;
    };
    std::ranges::stable_sort(sorted, isBefore);
    QList<PushedRun> runs;
    for (auto first = sorted.cbegin(); first != sorted.cend(); first += std::ssize(runs.last())) {
        const auto isAnother = [&](const PushedPoint *point) { return point->metric != (*first)->metric; };
        runs << PushedRun(first, std::find_if(first + 1, sorted.cend(), isAnother));
    }
    return runs;
}

/// One call's points, within a write of the ledger. It builds the graph only for a new source or a signal.
class Push
{
public:
    Push(Workspace &workspace, LiveSeries &live, const QList<PushedRun> &runs)
        : m_workspace(workspace),
          m_store(workspace.store()),
          m_live(live),
          m_runs(runs),
          m_now(workspace.now())
    {
    }

    Result<> storePoints()
    {
        TRY(m_live.catchUp(m_workspace));
        TRY_LET(calm, m_live.storeCalm(m_workspace, m_runs, m_now));
        QMap<QString, QList<qsizetype>> restBySource;
        m_stored.reserve(m_runs.size());
        for (qsizetype run = 0; run < m_runs.size(); ++run) {
            const Series &series = m_stored.emplace_back(Series{m_runs[run].front()->metric, calm[run]});
            if (series.points.isEmpty())
                restBySource[series.metric.source] << run;
        }
        for (auto source = restBySource.cbegin(); source != restBySource.cend(); ++source)
            TRY(storeSource(source.key(), *source));
        return {};
    }

    Result<> checkAgreements()
    {
        for (const PushedSettings &terms : m_workspace.settings().pushed) {
            if (std::ranges::none_of(m_stored,
                                     [&](const Series &one) { return isPartyTo(terms, one.metric); }))
                continue;
            TRY_LET(source, loadPushedSource(m_workspace, terms.metric.source));
            TRY_LET(agreement, checkAgreement(m_store, terms, source, m_now));
            TRY(updateStatus(m_store, agreement.status));
            // The follower's history may be the next thing to be pushed. If not, a scan says so.
            if (agreement.signal && !agreement.isOverdue)
                m_disagreements << *agreement.signal;
        }
        return {};
    }

    /// Gives the ids of the incidents opened.
    Result<QStringList> raiseSignals()
    {
        if (m_departures.isEmpty() && m_disagreements.isEmpty())
            return QStringList();
        TRY_LET(estate, m_workspace.estate());
        const QList<Signal> signals = m_disagreements + m_departures;
        TRY_LET(beside, departuresBeside(m_store, signals, estate->graph));
        return takeInSignals(m_workspace.ledger(), signals + beside, estate->graph, m_now);
    }

    const QList<Series> &stored() const { return m_stored; }

private:
    Result<> storeSource(const QString &name, const QList<qsizetype> &runs)
    {
        TRY_LET(source, loadPushedSource(m_workspace, name));
        QStringList names;
        QSet<Metric> metrics;
        for (const qsizetype run : runs) {
            names << m_stored[run].metric.name;
            metrics << m_stored[run].metric;
        }
        TRY(refuseMeasuredSeries(m_workspace, source, names));
        QList<Signal> signals;
        for (const qsizetype run : runs) {
            TRY_LET(departures, storeSeries(source, m_runs[run], m_stored[run]));
            for (const Signal &signal : std::as_const(departures))
                signals << attributed(signal, source);
        }
        m_departures += signals;
        return keepDepartures(m_store, source.assetOrOwnId(), metrics, signals);
    }

    /// Puts the points into `given` as they were judged, and gives the series' departures under way.
    Result<QList<Signal>> storeSeries(const PushedSource &source, PushedRun pushed, Series &given)
    {
        const Metric &metric = given.metric;
        TRY_LET(newest, m_store.points(metric, 1));
        const bool isNew = newest.isEmpty();
        if (isNew) {
            TRY(refusePersonalSegment(m_workspace, source, metric.name));
            TRY(addPushedSeries(m_store, source, metric.name));
        }
        TRY_LET(present, newest.value(0).at < endOfThePresent(m_now)
                             ? newest
                             : m_store.points(metric, 1, endOfThePresent(m_now)));
        const QList<Point> points = timedPoints(pushed, m_now.toMSecsSinceEpoch(), present.value(0).at);
        const BandOptions options = m_live.optionsOf(m_workspace.settings(), metric, source);
        QByteArray state;
        TRY_LET(judged, judgeSeries(m_store, metric, points, options, isNew ? Stored::IsVoid : Stored::Counts,
                                    &state));
        TRY(judged.save(m_store, source.asset));
        std::ranges::set_intersection(judged.recent, points, std::back_inserter(given.points), {}, &Point::at,
                                      &Point::at);

        QList<Signal> departures = departuresUnderWay(judged, m_now);
        // To spend less is no fault.
        if (metric.source.startsWith(spendPrefix))
            departures.removeIf([](const Signal &signal) { return !signal.isAbove; });
        if (departures.isEmpty() && judged.recent.last().at < endOfThePresent(m_now))
            TRY(m_live.keep(m_store, judged, source, options, state));
        else
            m_live.forget(metric);
        return departures;
    }

    Signal attributed(Signal signal, const PushedSource &source) const
    {
        signal.asset = source.asset;
        // Two metrics that agree depart together by chance too, as volumes do, so neither corroborates the
        // other.
        signal.isVolume =
            std::ranges::any_of(m_workspace.settings().pushed,
                                [&](const PushedSettings &terms) { return isPartyTo(terms, signal.metric); });
        return signal;
    }

    Workspace &m_workspace;
    Store &m_store;
    LiveSeries &m_live;
    const QList<PushedRun> &m_runs;
    QDateTime m_now;
    QList<Series> m_stored; ///< One for each run.
    QList<Signal> m_departures;
    QList<Signal> m_disagreements;
};

} // namespace

Result<Pushed> pushPoints(Workspace &workspace, const QList<PushedPoint> &points)
{
    std::vector<const PushedPoint *> sorted;
    for (qsizetype index = 0; index < points.size(); ++index) {
        const PushedPoint &point = points[index];
        if (!std::isfinite(point.value))
            return Error{Tr::tr("Its value is not a finite number.")}.at(Tr::tr("Point %1").arg(index + 1));
        sorted.push_back(&point);
    }
    const QList<PushedRun> runs = runsOf(sorted);
    std::shared_ptr<LiveSeries> &live = workspace.liveSeries();
    if (!live)
        live = std::make_shared<LiveSeries>();
    if (points.size() >= pointsOfABulkPush)
        TRY(expectBulkWrites(workspace.store()));

    Pushed pushed;
    TRY(workspace.ledger().write([&]() -> Result<> {
        Push push(workspace, *live, runs);
        TRY(push.storePoints());
        TRY(push.checkAgreements());
        TRY_LET(opened, push.raiseSignals());
        pushed = {push.stored(), opened};
        return {};
    }));
    // The points are safe by now, and the next scan diagnoses whatever this cannot.
    for (const QString &incident :
         pushed.opened.mid(0, workspace.options().isBesideWorker ? 0 : mostDiagnosedAtOnce)) {
        std::ignore = diagnoseIfDue(workspace, incident);
        std::ignore = rateIfDue(workspace, incident);
    }
    return pushed;
}

Result<QList<Metric>> pushedMetrics(Store &store)
{
    TRY_LET(metrics, loadDocuments<Metric>(store, document::pushedMetric));
    return metrics.values();
}

} // namespace plumbline
