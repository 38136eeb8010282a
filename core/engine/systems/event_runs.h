#pragma once

#include "model/stored_system.h"
#include "store/store.h"

namespace plumbline {

/// The stored systems, and beside them one with the ended runs that OpenLineage events have told of.
Result<QMap<QString, StoredSystem>> systemsAndEventRuns(Store &store);

} // namespace plumbline
