#include "engine/exports/part_writer.h"

#include "engine/exports/shown_settings.h"
#include "engine/judging.h"
#include "engine/monitoring.h"
#include "engine/pushed/sources.h"
#include "engine/pushed_points.h"
#include "engine/scan/stored_monitors.h"
#include "engine/systems/activities.h"

#include <algorithm>

namespace plumbline {
namespace {

QJsonObject onlyMembers(const QJsonValue &json, const QStringList &keys)
{
    QJsonObject kept;
    for (const QString &key : keys)
        kept.insert(key, json[key]);
    return kept;
}

/// Those documents of a kind that `takes` says yes to, with only the members named.
Result<> exportKind(Store &store, const QString &kind, const QStringList &members,
                    const std::function<bool(const QString &key)> &takes, PartWriter &parts)
{
    TRY_LET(documents, store.documents(kind));
    for (const auto &[key, body] : documents.asKeyValueRange()) {
        if (takes(key))
            TRY(parts.addDocument(kind, key, onlyMembers(body, members)));
    }
    return {};
}

Result<> exportMonitors(Workspace &workspace, const ExportScope &scope, PartWriter &parts)
{
    TRY_LET(scanned, loadStatuses(workspace.store()));
    TRY_LET(monitors, listMonitors(workspace));
    QList<MonitorStatus> taken;
    for (const MonitorStatus &monitor : std::as_const(monitors)) {
        if (!scope.has(monitor))
            continue;
        if (scanned.contains(monitor.id))
            taken << scanned[monitor.id]; // As listed, it may name personal keys.
        else
            TRY(parts.addDocument(document::unscannedMonitor, monitor.id, toJson(monitor)));
    }
    const QMap<QString, QJsonObject> documents = statusDocuments(taken);
    for (const auto &[key, body] : documents.asKeyValueRange())
        TRY(parts.addDocument(document::monitor, key, body));

    TRY_LET(tables, loadDocuments<StoredTable>(workspace.store(), document::table));
    for (const auto &[key, table] : tables.asKeyValueRange()) {
        if (!scope.watches(table.coverage.asset))
            continue;
        QJsonObject shown{{"coverage", toJson(table.coverage)}};
        if (table.state)
            shown["state"] =
                QJsonObject{{"freshness", onlyMembers(toJson(table.state->freshness), {"newest"})}};
        TRY(parts.addDocument(document::table, key, shown));
    }

    TRY_LET(sources, loadDocuments<PushedSource>(workspace.store(), document::pushedSource));
    for (const PushedSource &source : std::as_const(sources)) {
        if (scope.watches(source.assetOrOwnId()))
            TRY(parts.addDocument(document::pushedSource, source.name,
                                  onlyMembers(toJson(source), {"name", "asset"})));
    }
    TRY_LET(pushed, pushedMetrics(workspace.store()));
    for (const Metric &metric : std::as_const(pushed)) {
        if (scope.watches(sources.value(metric.source).assetOrOwnId()) && scope.hasAnySegmentOf(metric))
            TRY(parts.addDocument(document::pushedMetric,
                                  pushedMetricKey({parts.masked(metric.source), parts.masked(metric.name)}),
                                  toJson(metric)));
    }
    return {};
}

Result<> exportOutsideSystems(Workspace &workspace, const ExportScope &scope, PartWriter &parts)
{
    const auto &incident = scope.incident();
    TRY_LET(systems, incident ? systemsAround(*incident, workspace) : storedSystems(workspace.store()));
    for (const auto &[name, system] : systems.asKeyValueRange())
        TRY(parts.addDocument(document::system, name,
                              onlyMembers(toJson(system), {"read_at", "failure", "activities"})));

    TRY_LET(connections, connectionViews(workspace));
    for (ConnectionView &view : connections) {
        if (incident)
            view.waitingAlerts = 0;
        TRY(parts.addDocument(document::connection, view.settings.name, toJson(shownConnection(view))));
    }
    return exportKind(
        workspace.store(), document::alertThread,
        {"key", "headline", "to", "closed", "queue", "failure", "held_until", "retry_at", "sent", "sent_at",
         "answer"},
        [&](const QString &) { return !incident; }, parts);
}

} // namespace

Result<> exportSeries(Workspace &workspace, const ExportScope &scope, PartWriter &parts)
{
    constexpr int pointsPerLine = 10'000;
    TRY_LET(assets, workspace.store().assetsOfMetrics());
    TRY_LET(estate, workspace.estate());
    const Watched watched = watchedOf(*estate, workspace.settings());
    const auto &sensitivities = workspace.history().watchNotes().sensitivities();
    QList<Metric> metrics = assets.keys();
    metrics.removeIf([&](const Metric &metric) { return !scope.has(metric); });
    std::ranges::sort(metrics, {}, [](const Metric &metric) { return std::tie(metric.source, metric.name); });
    for (const Metric &metric : std::as_const(metrics)) {
        for (qint64 before = std::numeric_limits<qint64>::max();;) {
            TRY_LET(points, workspace.store().points(metric, pointsPerLine, before));
            if (!points.isEmpty())
                TRY(parts.addPoints(metric, assets[metric], points));
            if (points.size() < pointsPerLine)
                break;
            before = points.first().at;
        }
        TRY_LET(judging, judgingOf(workspace, watched, metric, assets[metric]));
        // An excerpt lacks the entry that set it.
        if (judging.options) {
            Sensitivity &sensitivity = judging.options->tuning.sensitivity;
            sensitivity = sensitivities.value({metric.source, baseMetric(metric.name)}, sensitivity);
        }
        TRY(parts.addDocument(document::judging,
                              judgingKey({parts.masked(metric.source), parts.masked(metric.name)}),
                              packJudging(judging)));
    }
    return {};
}

Result<> exportDocuments(Workspace &workspace, const ExportScope &scope, PartWriter &parts)
{
    Store &store = workspace.store();
    TRY_LET(lastScan, loadWorkspaceDocument<LastScan>(store));
    TRY(parts.addDocument(document::workspace, LastScan::key, toJson(LastScan{lastScan.at})));
    TRY(exportKind(
        store, document::obstacle, {"text"}, [&](const QString &id) { return scope.hasSubject(id); }, parts));
    for (const char *kind : {document::review, document::bill, document::spend}) {
        TRY_LET(documents, scope.incident() ? QMap<QString, QJsonObject>() : store.documents(kind));
        for (const auto &[key, body] : documents.asKeyValueRange())
            TRY(parts.addDocument(kind, key, body));
    }
    TRY(exportMonitors(workspace, scope, parts));
    return exportOutsideSystems(workspace, scope, parts);
}

} // namespace plumbline
