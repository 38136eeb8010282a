#include "engine/overview.h"

#include "approve/actions.h"
#include "diagnose/grouping.h"
#include "diagnose/reach.h"
#include "engine/documents.h"
#include "engine/lineage/estate_reader.h"
#include "engine/lineage/facts.h"
#include "engine/scan/stored_monitors.h"
#include "engine/standing.h"
#include "engine/systems/activities.h"
#include "engine/timeline.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr int chartedPoints = 2000;
constexpr qsizetype chartedSeries = 24;

QString waitingOnOf(const IncidentView &view, bool isStopped)
{
    const Incident &incident = view.incident;
    if (!incident.isOpen())
        return {};
    const auto nameOf = [](const Proposal &action) {
        return action.content.isHold() ? Tr::tr("the hold") : Tr::tr("the rebuild");
    };
    if (const auto running = std::ranges::find_if(incident.proposals, &Proposal::isRunning);
        running != incident.proposals.end())
        return nameOf(*running);
    if (incident.state == IncidentState::Verifying)
        return Tr::tr("the check");
    for (const Proposal &proposal : incident.proposals) {
        if (QString awaited = view.standings.value(proposal.id).awaited; !awaited.isEmpty())
            return awaited;
    }
    const auto next = std::ranges::find_if(incident.proposals, [&](const Proposal &proposal) {
        const ProposalStanding standing = view.standings.value(proposal.id);
        return proposal.state == ProposalState::Approved ||
               (proposal.isPending() && !standing.deciders.isEmpty());
    });
    if (next != incident.proposals.end() && !next->content.job)
        return next->content.isPlan() ? Tr::tr("the plan") : Tr::tr("the merge");
    if (next != incident.proposals.end() && view.obstacle.isEmpty())
        return isStopped ? Tr::tr("the stop") : nameOf(*next);
    return Tr::tr("on-call");
}

IncidentView viewOf(Workspace &workspace, const Graph &graph, const Incident &incident,
                    const QString &obstacle, const QDateTime &now)
{
    // A closed incident keeps what it reached then; so does one whose asset has left the graph.
    IncidentView view{.incident = incident,
                      .blastRadius = incident.diagnosis.blastRadius,
                      .gaps = incident.diagnosis.gaps,
                      .obstacle = incident.isOpen() ? obstacle : QString()};
    if (incident.isOpen() && graph.asset(incident.asset.id)) {
        const BlastRadius radius = blastRadiusOf(incident, graph, now, workspace.settings().timezone);
        view.blastRadius = radius.reaches();
        view.gaps = radius.gapMessages();
    }
    for (const Proposal &proposal : incident.proposals)
        view.standings.insert(proposal.id, standingOf(workspace.history(), proposal, view.obstacle, now));
    view.waitingOn = waitingOnOf(view, workspace.history().isStopped());
    return view;
}

/// First a departure from a learned band, then what signalled, then the rest.
Result<QList<Series>> seriesOf(Store &store, const Incident &incident, const QList<Asset> &inputs)
{
    QList<Metric> metrics;
    for (const Signal &signal : incident.signals) {
        if (!metrics.contains(signal.metric))
            metrics << signal.metric;
    }
    for (const Asset &asset : QList<Asset>{incident.asset} + inputs) {
        TRY_LET(ofAsset, store.metricsOf(asset.id));
        ofAsset.removeIf([&](const Metric &metric) {
            return baseMetric(metric.name) != metric.name || metrics.contains(metric);
        });
        metrics += ofAsset;
    }

    QList<Series> series;
    for (const Metric &metric : metrics.mid(0, chartedSeries)) {
        TRY_LET(points, store.points(metric, chartedPoints));
        series << Series{metric, points};
    }
    const qint64 since = incident.diagnosis.onset.addDays(-1).toMSecsSinceEpoch();
    std::ranges::stable_partition(series, [&](const Series &one) {
        return std::ranges::any_of(one.points, [&](const Point &point) {
            return point.flagged && point.at >= since && point.band && point.band->high > point.band->low;
        });
    });
    return series;
}

} // namespace

Result<Overview> overviewOf(Workspace &workspace)
{
    TRY_LET(lastScan, loadWorkspaceDocument<LastScan>(workspace.store()));
    TRY_LET(monitors, loadStatusesToShow(workspace.store()));
    TRY_LET(graphRevision, graphRevisionOf(workspace));
    TRY_LET(looseProposals, looseProposalViews(workspace));
    const History &history = workspace.history();
    const Stop stop = history.stop().value_or(Stop());
    Overview overview{.folder = workspace.settings().folder,
                      .now = workspace.now(),
                      .lastScan = lastScan.at,
                      .workspaceId = history.workspaceId(),
                      .policy = history.policy(),
                      .policyIsWaiting = history.policy() != workspace.settings().policy,
                      .writtenPolicy = workspace.settings().policy,
                      .isStopped = history.isStopped(),
                      .stoppedAt = stop.at,
                      .stoppedBy = stop.account,
                      .stopReason = stop.reason,
                      .holds = holdViews(history),
                      .monitors = monitors.values(),
                      .facts = factViews(history, workspace.now()),
                      .looseProposals = looseProposals,
                      .ledgerLength = history.length(),
                      .graphRevision = graphRevision};
    overview.isReadOnly = workspace.isReadOnly();
    overview.exportLabel = workspace.exportLabel();
    if (!overview.policy.domains.isEmpty())
        overview.level = std::ranges::max(overview.policy.domains.values(), {}, &Domain::level).level;
    if (history.incidents().isEmpty())
        return overview;

    TRY_LET(estate, workspace.estate());
    TRY_LET(obstacles, workspace.store().documents(document::obstacle));
    for (auto incident = history.incidents().crbegin(); incident != history.incidents().crend(); ++incident)
        overview.incidents << viewOf(workspace, estate->graph, *incident,
                                     obstacles.value(incident->id)["text"].toString(), overview.now);
    std::ranges::stable_partition(overview.incidents,
                                  [](const IncidentView &view) { return view.incident.isOpen(); });
    return overview;
}

Result<IncidentDetail> detailOf(Workspace &workspace, const QString &incident)
{
    TRY_LET(current, findIncident(workspace.history(), incident));
    TRY_LET(estate, workspace.estate());
    const Graph &graph = estate->graph;
    QList<Asset> inputs;
    const QList<Reach> upstream = graph.upstream(current.asset.id);
    int depth = 2;
    for (const Reach &input : upstream)
        depth = input.asset.id == current.diagnosis.origin ? std::max(depth, input.depth) : depth;
    for (const Reach &input : upstream) {
        if (input.depth <= depth)
            inputs << input.asset;
    }
    TRY_LET(series, seriesOf(workspace.store(), current, inputs));

    TRY_LET(activity, activityAround(current, workspace));
    IncidentDetail detail{
        .id = current.id, .timeline = timelineOf(current), .series = series, .assets = inputs};
    const Incident followUps{.proposals = followUpsOf(workspace.history(), current)};
    for (const Entry &entry : followUpEntriesOf(workspace.history(), current))
        activity += momentsOf(followUps, entry);
    for (const Moment &moment : std::as_const(activity))
        detail.timeline.insert(
            std::ranges::find_if(detail.timeline, [&](const Moment &other) { return other.at > moment.at; }),
            moment);
    detail.assets.prepend(current.asset);
    for (const Reach &reach :
         blastRadiusOf(current, graph, workspace.now(), workspace.settings().timezone).reaches()) {
        if (std::ranges::count(detail.assets, reach.asset.id, &Asset::id) == 0)
            detail.assets << reach.asset;
    }
    detail.edges = graph.edgesAmong(detail.assets);
    return detail;
}

} // namespace plumbline
