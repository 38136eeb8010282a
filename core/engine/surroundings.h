#pragma once

#include "diagnose/surroundings.h"
#include "engine/workspace.h"

namespace plumbline {

/// It must not outlive the workspace's estate.
Result<Surroundings> surroundingsOf(Workspace &workspace);

} // namespace plumbline
