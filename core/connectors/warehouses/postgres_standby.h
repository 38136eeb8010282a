#pragma once

#include "connectors/warehouses/postgres_session.h"

#include <QDateTime>

namespace plumbline {

/// Warehouse::replicatedUntil. On a standby with nothing left to replay, it takes half a second.
Result<std::optional<QDateTime>> postgresReplicatedUntil(PostgresSession &session);

} // namespace plumbline
