#pragma once

#include "engine/engine.h"
#include "engine/scan/watch_list.h"

namespace plumbline {

Result<QList<PlannedQuery>> plannedQueries(Workspace &workspace);

/// What a scan would watch. It too reads only catalogues, and stores nothing.
Result<Watched> plannedWatch(Workspace &workspace, const Progress &progress);
/// The graph that it would build.
Result<Estate> plannedEstate(Workspace &workspace);

} // namespace plumbline
