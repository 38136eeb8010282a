#include "engine/monitoring.h"

#include "detect/completeness/incremental_sql.h"
#include "detect/completeness/monitor.h"
#include "engine/documents.h"
#include "engine/scan/monitor_run.h"
#include "engine/scan/responsive_warehouses.h"

namespace plumbline {

Result<ScanReport> runMonitors(Workspace &workspace, const Progress &progress)
{
    ResponsiveWarehouses warehouses(
        [&](const QString &connection) { return workspace.warehouse(connection); },
        workspace.settings().limits.queryTimeout);
    MonitorRun run(
        workspace, [&](const QString &connection) { return warehouses.find(connection); },
        [&](const QString &asset) { return !progress || progress(Tr::tr("Measuring %1").arg(asset)); });
    TRY(run.measure());
    TRY(workspace.ledger().write([&] { return run.store(); }));

    ScanReport report = run.report();
    report.problems += workspace.connectionFailures() + warehouses.failures();
    report.problems.removeDuplicates();
    workspace.setEstate(run.estate());
    return report;
}

Result<QList<MonitorStatus>> listMonitors(Workspace &workspace)
{
    TRY_LET(statuses, loadStatuses(workspace.store()));
    TRY_LET(exported, loadDocuments<MonitorStatus>(workspace.store(), document::unscannedMonitor));
    statuses.insert(exported);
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
