#pragma once

#include "lineage/readers/json_view.h"
#include "lineage/semantics.h"

namespace plumbline {

/// Reads metrics that name a measure, and those that state their aggregation themselves.
Semantics readDbtSemantics(const JsonView &manifest);

} // namespace plumbline
