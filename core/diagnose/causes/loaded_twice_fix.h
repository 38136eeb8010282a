#pragma once

#include "diagnose/fixes/draft.h"

namespace plumbline {

QList<FixRule> loadedTwiceFixes();

} // namespace plumbline
