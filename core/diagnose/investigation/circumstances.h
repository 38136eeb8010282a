#pragma once

#include "diagnose/case.h"

namespace plumbline {

/// Adds what holds whatever the cause: what changed and when, what happened around then, how the origin's
/// siblings fare, and what is remembered of its like.
void addCircumstances(Diagnosis &diagnosis, Case &subject);

} // namespace plumbline
