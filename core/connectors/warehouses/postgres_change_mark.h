#pragma once

#include "connectors/warehouses/postgres_session.h"

namespace plumbline {

/// Warehouse::changeMark for the relations of these object ids.
Result<std::optional<QString>> postgresChangeMark(PostgresSession &session, const QStringList &oids);

} // namespace plumbline
