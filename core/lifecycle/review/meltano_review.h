#pragma once

#include "config/settings.h"
#include "connectors/code/code_change.h"
#include "lifecycle/review/code_review.h"
#include "lineage/graph.h"

namespace plumbline {

/// The tables and columns that a Meltano project would no longer load.
Alterations reviewMeltanoProject(const ProjectSettings &project, const CodeChange &change,
                                 const Graph &graph);

} // namespace plumbline
