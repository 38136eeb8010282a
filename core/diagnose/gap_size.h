#pragma once

#include "diagnose/case.h"

namespace plumbline {

/// Gives the diagnosis of a gap in an incremental model its damage, and the check that proves it closed.
void sizeGap(Case &subject, const DamagedModel &model, Diagnosis &diagnosis);

Result<ProbedTable> tableOfModel(Case &subject, const DamagedModel &model);

} // namespace plumbline
