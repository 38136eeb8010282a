#pragma once

#include "engine/engine.h"

namespace plumbline::cli {

/// Scans, and goes on advancing until no job runs.
Result<ScanReport> scanToTheEnd(Engine &engine);

} // namespace plumbline::cli
