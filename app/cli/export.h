#pragma once

#include "command.h"
#include "engine/exports/exports.h"

namespace plumbline::cli {

/// Whose a file is that has verified, as far as `--trust` shows.
QString trustText(const Invocation &invocation);

/// What `plumb verify` says of an export that it accepts.
Exit reportVerifiedExport(const Invocation &invocation, const VerifiedExport &verified);

} // namespace plumbline::cli
