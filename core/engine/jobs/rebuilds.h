#pragma once

#include "diagnose/fixes/draft.h"
#include "engine/workspace.h"

namespace plumbline {

/// Gives a rerun that a cause has drafted its job, and the count of the rows that it would lose. The error
/// says why none can be proposed.
Result<> setRerun(Workspace &workspace, ProposalContent &content, const Draft &draft);

} // namespace plumbline
