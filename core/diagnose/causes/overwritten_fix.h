#pragma once

#include "diagnose/fixes/draft.h"

namespace plumbline {

QList<FixRule> overwrittenFixes();

} // namespace plumbline
