#pragma once

#include "engine/changes/migrations.h"

#include <QJsonObject>

namespace plumbline::api {

/// Why no SQL can be written for a change that is sound by the contract, which lacks these details; else
/// empty.
QString lackOfDetails(const QJsonObject &change);

/// The graph's table or, without an id, the one that the change names.
Result<Asset> tableToMigrate(const Settings &settings, const Graph &graph, const QJsonObject &change);

/// The argument `change`, with what the client has left out filled in from what is known of its table.
Result<MigrationRequest> migrationArgument(Workspace &workspace, const QJsonObject &change);

} // namespace plumbline::api
