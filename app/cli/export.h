#pragma once

#include "command.h"
#include "engine/exports/exports.h"

namespace plumbline::cli {

/// What `plumb verify` says of an export that it accepts.
Exit reportVerifiedExport(const Invocation &invocation, const VerifiedExport &verified);

} // namespace plumbline::cli
