#pragma once

#include "engine/engine.h"
#include "engine/workspace.h"

namespace plumbline {

/// Signs a figure that a person of the policy knows from elsewhere. The incident may be closed.
Result<> attest(Workspace &workspace, const QString &incident, AttestedFigure said, const Signer &signer);

} // namespace plumbline
