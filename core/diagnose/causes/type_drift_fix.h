#pragma once

#include "diagnose/fixes/draft.h"

namespace plumbline {

/// Makes the models that read a column fall back on its sibling.
Drafted draftReadingBothColumns(Case &subject, const Cause &cause);

/// Gives the column a type that holds its values, and brings those back.
Drafted draftWidening(Case &subject, const Cause &cause);

} // namespace plumbline
