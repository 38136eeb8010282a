#pragma once

#include "diagnose/fixes/draft.h"

namespace plumbline {

/// The diff that selects the stream again.
Drafted draftReselection(Case &subject, const Cause &cause);

/// How the owner brings the rows back, which depends on the stream's bookmark.
Drafted draftMeltanoRun(Case &subject, const Cause &cause);

} // namespace plumbline
