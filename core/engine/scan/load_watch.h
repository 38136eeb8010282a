#pragma once

#include "engine/workspace.h"

namespace plumbline {

/// L4, between scans: looks whether a load has landed, by the warehouse's change marks, and if so measures
/// its table and the incremental models that will read it. Gives whether it measured. Most calls do nothing,
/// as it keeps its own pace. The caller holds the lease.
Result<bool> checkLandedLoads(Workspace &workspace);

} // namespace plumbline
