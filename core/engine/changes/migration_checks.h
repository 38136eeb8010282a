#pragma once

#include "base/result.h"
#include "model/change.h"

namespace plumbline {

class Workspace;

/// Once a person has signed that it was carried out, checks it, and completes it if all passes or is waived.
/// Abandons one that was refused, has expired or was taken back.
Result<> advanceMigration(Workspace &workspace, const Change &change);

} // namespace plumbline
