#pragma once

#include "diagnose/causes/causes.h"

namespace plumbline {

/// Investigates, tests every cause, sizes the damage and names what it reaches.
Diagnosis diagnose(Case &subject);

/// Those of the incident's leading cause.
QList<FixRule> fixesOf(const Diagnosis &diagnosis);

} // namespace plumbline
