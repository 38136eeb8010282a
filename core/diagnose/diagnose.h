#pragma once

#include "diagnose/causes/causes.h"

namespace plumbline {

/// Investigates, tests every cause, sizes the damage and names what it reaches.
Diagnosis diagnose(Case &subject);

/// Those of its leading cause. A model that differs from its own SELECT is rebuilt, whatever that is.
QList<FixRule> fixesOf(const Incident &incident);

} // namespace plumbline
