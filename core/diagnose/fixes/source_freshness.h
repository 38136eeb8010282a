#pragma once

#include "diagnose/fixes/draft.h"

namespace plumbline {

/// The diff that has dbt check the freshness of the origin, with limits from its learned rhythm. None unless
/// it is a source of the project's own that has no such check, and has not been exempted from one.
Drafted draftSourceFreshness(Case &subject, const Cause &cause);

} // namespace plumbline
