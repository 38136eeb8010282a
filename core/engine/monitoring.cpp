#include "engine/monitoring.h"

#include "detect/completeness/incremental_sql.h"
#include "detect/completeness/monitor.h"
#include "detect/table_monitor.h"
#include "engine/documents.h"
#include "engine/projects.h"
#include "engine/signal_intake.h"

#include <algorithm>

namespace plumbline {
namespace {

Measurement blind(QList<MonitorStatus> statuses, const QString &reason, const QDateTime &now)
{
    for (MonitorStatus &status : statuses) {
        status.summary = reason;
        status.measuredAt = now;
    }
    return {.statuses = statuses};
}

/// The asset's flagged buckets that an open incident stands on, or that one has closed over since `lastScan`.
QList<Signal> bucketsToRecheck(const History &history, const QString &asset, const QDateTime &lastScan)
{
    QList<Signal> signals;
    for (const Incident &incident : history.incidents()) {
        const bool isJustRepaired = incident.state == IncidentState::Resolved && incident.asset.id == asset &&
                                    incident.closedAt >= lastScan;
        if (incident.isOpen() || isJustRepaired)
            signals += incident.signals;
    }
    signals.removeIf(
        [&](const Signal &signal) { return signal.kind != SignalKind::Bucket || signal.asset != asset; });
    return signals;
}

class MonitorRun
{
public:
    MonitorRun(Workspace &workspace, const Estate &estate, const Progress &progress)
        : m_workspace(workspace), m_estate(estate), m_progress(progress), m_now(workspace.now())
    {
    }

    Result<> measure(const QMap<QString, QString> &unreadProjects)
    {
        TRY_LET(previous, loadDocuments<MonitorStatus>(m_workspace.store(), document::monitor));
        TRY_LET(lastScan, loadWorkspaceDocument<LastScan>(m_workspace.store()));
        m_previous = previous;
        m_budget = {
            m_workspace.settings().limits,
            std::chrono::milliseconds(lastScan.at.date() == m_now.date() ? lastScan.completenessMSecs : 0)};

        for (auto project = unreadProjects.begin(); project != unreadProjects.end(); ++project)
            m_measurements << blind(
                {{.id = "project:" + project.key(), .kind = "project", .assetName = project.key()}}, *project,
                m_now);
        TRY(measureTables(lastScan.at));
        return measureModels();
    }

    Result<> store()
    {
        Store &store = m_workspace.store();
        MonitorStatuses statuses;
        QList<Signal> signals;
        for (const Measurement &measurement : std::as_const(m_measurements)) {
            for (const MonitorStatus &status : measurement.statuses)
                statuses.insert(status.id, status);
            for (const Series &series : measurement.series) {
                if (measurement.restartsSeries)
                    TRY(store.removePoints(series.metric));
                if (!series.points.isEmpty())
                    TRY(store.putPoints(series.metric, measurement.statuses.first().asset, series.points));
            }
            signals += measurement.signals;
        }
        TRY(storeProjects(store, m_estate.projects));
        TRY(replaceDocuments(store, document::monitor, statuses));
        TRY(saveWorkspaceDocument(store, LastScan{m_now, m_budget.spent.count()}));
        TRY(takeInSignals(m_workspace.ledger(), signals, m_estate.graph));
        return {};
    }

private:
    Result<> announce(const QString &asset) const
    {
        if (m_progress && !m_progress(Tr::tr("Measuring %1").arg(asset)))
            return Error{Tr::tr("The scan was cancelled.")};
        return {};
    }

    Result<> measureTables(const QDateTime &lastScan)
    {
        QHash<QString, int> monitorsOfAsset;
        for (const MonitorSettings &settings : m_workspace.settings().monitors) {
            TRY_LET(asset, monitoredAsset(settings, m_workspace.settings(), m_estate.graph));
            asset.name = m_estate.graph.uniqueName(asset);
            const int number = ++monitorsOfAsset[asset.id];
            const TableMonitor monitor{settings, asset,
                                       number == 1 ? QString() : QString(" (%1)").arg(number),
                                       asset.kind == "source" || asset.kind == "table"};
            TRY(announce(asset.name));
            const TableScan scan{m_workspace.store(), m_previous, m_workspace.settings().timezone, m_now,
                                 bucketsToRecheck(m_workspace.history(), asset.id, lastScan)};
            TRY_LET(measurement, measureTable(monitor, m_workspace.warehouse(asset.connection), scan));
            m_measurements << measurement;
        }
        return {};
    }

    Result<> measureModels()
    {
        QList<std::tuple<MonitorStatus, const DbtNode *, const Project *>> models;
        for (const Project &project : m_estate.projects) {
            for (const DbtNode &node : project.dbt.nodes) {
                if (node.incremental && !project.settings.connection.isEmpty())
                    models.emplace_back(completenessMonitor(node, project, m_estate.graph), &node, &project);
            }
        }
        // Those that the budget left out come first, so that it does not leave out the same ones every day.
        std::ranges::stable_partition(models, [&](const auto &model) {
            return m_previous.value(std::get<0>(model).id).fingerprint.isEmpty();
        });

        for (const auto &[fresh, node, project] : std::as_const(models)) {
            TRY(announce(fresh.assetName));
            MonitorStatus previous = m_previous.value(fresh.id, fresh);
            previous.assetName = fresh.assetName;
            if (isUnreported(previous))
                previous.fingerprint.clear();
            const auto warehouse = m_workspace.warehouse(project->settings.connection);
            m_measurements << (warehouse ? measureCompleteness(*node, *project, previous, **warehouse,
                                                               m_budget, m_now)
                                         : blind({fresh}, warehouse.error().message, m_now));
        }
        return {};
    }

    /// A failure that no incident stands for (it was found at L0, or has just been repaired) is measured
    /// again.
    bool isUnreported(const MonitorStatus &status) const
    {
        const History &history = m_workspace.history();
        return status.outcome == Outcome::Failed &&
               opensIncidents(history, *m_estate.graph.asset(status.asset)) &&
               std::ranges::none_of(history.incidents(), [&](const Incident &incident) {
                   return incident.asset.id == status.asset && incident.state != IncidentState::Resolved;
               });
    }

    Workspace &m_workspace;
    const Estate &m_estate;
    const Progress &m_progress;
    QDateTime m_now;
    MonitorStatuses m_previous;
    CostBudget m_budget;
    QList<Measurement> m_measurements;
};

} // namespace

Result<ScanReport> runMonitors(Workspace &workspace, const Progress &progress)
{
    TRY_LET(read, readProjects(workspace));
    Estate estate = buildEstate(read.projects, workspace.settings());
    MonitorRun run(workspace, estate, progress);
    TRY(run.measure(read.unread));
    TRY(workspace.ledger().write([&] { return run.store(); }));

    ScanReport report{.notices = read.notices + estate.notices,
                      .problems = read.unread.values() + workspace.connectionFailures()};
    workspace.setEstate(std::move(estate));
    return report;
}

Result<QList<MonitorStatus>> listMonitors(Workspace &workspace)
{
    TRY_LET(statuses, loadDocuments<MonitorStatus>(workspace.store(), document::monitor));
    TRY_LET(estate, workspace.estate());
    for (const Project &project : estate->projects) {
        for (const DbtNode &node : project.dbt.nodes) {
            if (!node.incremental)
                continue;
            MonitorStatus status = completenessMonitor(node, project, estate->graph);
            if (statuses.contains(status.id))
                continue;
            if (const auto sql = deriveIncrementalSql(node, project.dbt); !sql)
                status.summary = notComparable(sql.error());
            else
                status.summary = project.settings.connection.isEmpty()
                                     ? Tr::tr("It is derived, but an imported project has no connection.")
                                     : Tr::tr("It is derived, and runs at the next scan.");
            statuses.insert(status.id, status);
        }
    }
    return statuses.values();
}

} // namespace plumbline
