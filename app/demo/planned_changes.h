#pragma once

#include "engine/engine.h"

namespace plumbline::demo {

/// Plays what the Changes page shows: the review that the loader's commit never got, a migration to its
/// receipt, and the books' move to another database, of which one wave is signed off and one has three rows
/// that differ.
Result<> playPlannedChanges(const QString &folder, Engine &engine);

} // namespace plumbline::demo
