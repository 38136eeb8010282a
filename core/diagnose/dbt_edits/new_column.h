#pragma once

#include "lineage/estate.h"

namespace plumbline {

/// Whether builds still pass once `model` has one more column: in the model, and wherever `select *` takes
/// it.
bool canGainColumn(const DbtNode &model, const Project &project);

} // namespace plumbline
