#include "engine/exports/scope.h"

#include "approve/actions.h"
#include "engine/overview.h"
#include "engine/scan/stored_monitors.h"

#include <algorithm>

namespace plumbline {

Result<ExportScope> ExportScope::of(const Incident &incident, Workspace &workspace)
{
    ExportScope scope;
    scope.m_incident = incident;
    scope.chooseEntries(workspace.history(), incident);

    TRY_LET(detail, detailOf(workspace, incident.id));
    TRY_LET(estate, workspace.estate());
    scope.m_watched << incident.asset.id;
    for (const Signal &signal : incident.signals)
        scope.m_watched << signal.asset;
    scope.m_watched.remove({});
    scope.m_assets = scope.m_watched + estate->graph.ancestors(incident.asset.id);
    for (const Asset &asset : std::as_const(detail.assets))
        scope.m_assets << asset.id;
    for (const Reach &reach : estate->graph.downstream(incident.asset.id))
        scope.m_assets << reach.asset.id;
    TRY(scope.chooseMeasurements(workspace, incident, detail));
    return scope;
}

bool ExportScope::hasAnySegmentOf(const Metric &total) const
{
    return has(total) || std::ranges::any_of(m_metrics, [&](const Metric &metric) {
               return total == Metric{metric.source, baseMetric(metric.name)};
           });
}

void ExportScope::chooseEntries(const History &history, const Incident &incident)
{
    for (const Entry &entry :
         history.policyEntries() + incident.entries + followUpEntriesOf(history, incident))
        m_entries << entry.hash;
    if (const auto &stop = history.stop())
        m_entries << stop->entry;
    m_subjects << incident.id;
    for (const Proposal &proposal : incident.proposals + followUpsOf(history, incident))
        m_subjects << proposal.id;
}

Result<> ExportScope::chooseMeasurements(Workspace &workspace, const Incident &incident,
                                         const IncidentDetail &detail)
{
    TRY_LET(statuses, loadStatusesOf(workspace.store(), m_watched.values()));
    for (const MonitorStatus &status : std::as_const(statuses)) {
        m_monitors << status.id;
        m_metrics << Metric{status.assetName, status.metric};
    }
    for (const Series &series : detail.series)
        m_metrics << series.metric;
    // What has signalled in another incident would tell of that one.
    for (const Incident &other : workspace.history().incidents()) {
        for (const Signal &signal : other.signals) {
            m_monitors.remove(signal.monitor);
            m_metrics.remove(signal.metric);
        }
    }
    for (const Signal &signal : incident.signals) {
        m_monitors << signal.monitor;
        m_metrics << signal.metric;
    }
    return {};
}

} // namespace plumbline
