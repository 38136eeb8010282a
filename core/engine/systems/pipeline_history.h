#pragma once

#include "engine/systems/system_reader.h"
#include "model/pipeline_history.h"

namespace plumbline {

/// One for each SingleStore connection.
QList<SystemReader> pipelineReaders(Workspace &workspace);

} // namespace plumbline
