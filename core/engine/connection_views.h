#pragma once

#include "config/kinds.h"
#include "connectors/connection_check.h"
#include "engine/workspace.h"

namespace plumbline {

/// A connection as it is written and as it has fared. It holds no secret.
struct ConnectionView
{
    ConnectionSettings settings;
    ConnectionType type; ///< Without a name where its dbt profile cannot be read.
    QDateTime usedAt;    ///< When it was last read, or last took an alert; where that is kept.
    QString failure;     ///< At its last use.
    qsizetype waitingAlerts = 0;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.settings.name);
        field("place", self.settings.place);
        field("options", self.settings.options);
        field("dbt_profile", self.settings.dbtProfile);
        field("target", self.settings.dbtTarget);
        field("type", self.type.name);
        field("used_at", self.usedAt);
        field("failure", self.failure);
        field("waiting_alerts", self.waitingAlerts);
    }
};

/// By family, then by name.
Result<QList<ConnectionView>> connectionViews(Workspace &workspace);

/// Tries it, and changes nothing in the other system. It may be called on any thread.
Result<ConnectionCheck> checkConnection(const Connection &connection);

} // namespace plumbline
