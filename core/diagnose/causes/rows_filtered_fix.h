#pragma once

#include "diagnose/fixes/draft.h"

namespace plumbline {

QList<FixRule> rowsFilteredFixes();

} // namespace plumbline
