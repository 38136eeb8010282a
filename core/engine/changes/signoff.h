#pragma once

#include "base/result.h"
#include "model/proposal.h"

namespace plumbline {

class Workspace;

/// The proposal whose approval completes a wave: the one that waits, or a new one. The error says what keeps
/// the gate closed, or why no one could approve it.
Result<Proposal> signoffOf(Workspace &workspace, const QString &wave);

/// The same unasked, unless a person has rejected the sign-off of the checks as they are.
Result<> askForSignoffIfDue(Workspace &workspace, const QString &wave);

} // namespace plumbline
