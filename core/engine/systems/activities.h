#pragma once

#include "engine/systems/system_reader.h"
#include "engine/views.h"

namespace plumbline {

/// What outside systems did to an incident's asset, or upstream of it, around its onset and since; oldest
/// first.
Result<QList<Moment>> activityAround(const Incident &incident, Workspace &workspace);

/// Every system, with only the activities from which those are chosen.
Result<QMap<QString, StoredSystem>> systemsAround(const Incident &incident, Workspace &workspace);

} // namespace plumbline
