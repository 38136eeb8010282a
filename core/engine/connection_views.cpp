#include "engine/connection_views.h"

#include "connectors/orchestrators/orchestrator_check.h"
#include "connectors/sources/source_check.h"
#include "connectors/warehouses/warehouse_check.h"
#include "engine/alerts/outbox.h"
#include "engine/documents.h"
#include "engine/systems/system_reader.h"

namespace plumbline {
namespace {

Result<QList<ConnectionView>> exportedConnections(Store &store)
{
    TRY_LET(exported, loadDocuments<ConnectionView>(store, document::connection));
    QList<ConnectionView> views = exported.values();
    for (ConnectionView &view : views) {
        view.type = connectionTypeNamed(view.type.name).value_or(ConnectionType());
        view.settings.family = view.type.family;
    }
    return views;
}

} // namespace

Result<QList<ConnectionView>> connectionViews(Workspace &workspace)
{
    TRY_LET(systems, storedSystems(workspace.store()));
    TRY_LET(threads, alertThreads(workspace.store()));
    TRY_LET(views, workspace.isReadOnly() ? exportedConnections(workspace.store()) : QList<ConnectionView>());
    for (const ConnectionSettings &settings : workspace.settings().connections) {
        ConnectionView view{settings};
        QString type = settings.type;
        if (type.isEmpty()) {
            const auto target = resolveConnection(settings, workspace.vault());
            (target ? type : view.failure) = target ? target->type : target.error().message;
        }
        view.type = connectionTypeNamed(type).value_or(ConnectionType());
        if (const QString system = type + ':' + settings.name; systems.contains(system)) {
            view.usedAt = systems[system].readAt;
            view.failure = systems[system].failure;
        }
        for (const AlertThread &thread : std::as_const(threads)) {
            if (thread.to.connection != settings.name)
                continue;
            view.usedAt = std::max(view.usedAt, thread.sentAt);
            view.waitingAlerts += thread.queue.size();
            if (!thread.failure.isEmpty())
                view.failure = thread.failure;
        }
        views << view;
    }
    std::ranges::stable_sort(views, {}, [](const ConnectionView &view) { return view.settings.family; });
    return views;
}

Result<ConnectionCheck> checkConnection(const Connection &connection)
{
    switch (connectionTypeNamed(connection.type).value_or(ConnectionType()).family) {
    case ConnectionFamily::Alerts:
        return openAlertChannel(connection)->check();
    case ConnectionFamily::Orchestrator:
        return checkOrchestrator(connection);
    case ConnectionFamily::Source:
        return checkSource(connection);
    case ConnectionFamily::Warehouse:
        break;
    }
    return checkWarehouse(connection);
}

} // namespace plumbline
