#pragma once

#include "diagnose/case.h"

namespace plumbline {

/// Adds the earlier incidents that are like it, and the approved facts of its origin and of what feeds that.
void addRecollections(Diagnosis &diagnosis, const Case &subject);

} // namespace plumbline
