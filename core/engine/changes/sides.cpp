#include "engine/changes/sides.h"

#include "engine/workspace.h"
#include "lineage/sites.h"
#include "model/change.h"
#include "model/platform.h"

namespace plumbline {

Result<std::unique_ptr<ParitySide>> connectedSide(Workspace &workspace, const QString &connection,
                                                  Seconds timeLimit)
{
    TRY(workspace.requireLive());
    TRY_LET(resolved, workspace.resolve(connection));
    TRY_LET(warehouse, openWarehouse(resolved, timeLimit));
    return std::make_unique<ConnectedSide>(std::move(warehouse), platformNamed(resolved.type));
}

Result<> requireSide(const Workspace &workspace, const QString &name)
{
    if (name.startsWith(offlinePrefix))
        return OfflineSide::requireKnown(platformOfSide(workspace, name));
    const QStringList warehouses = workspace.settings().connectionsOf(ConnectionFamily::Warehouse);
    if (!warehouses.contains(name))
        return Error{Tr::tr("'%1' is no warehouse of plumbline.yml, which has: %2. For one that Plumbline "
                            "cannot connect to, write offline:PLATFORM.")
                         .arg(name, warehouses.isEmpty() ? Tr::tr("none") : warehouses.join(", "))};
    return {};
}

QString platformOfSide(const Workspace &workspace, const QString &name)
{
    return name.startsWith(offlinePrefix) ? platformNamed(name.sliced(offlinePrefix.size()))
                                          : Sites(workspace.settings()).of(name).platform;
}

} // namespace plumbline
