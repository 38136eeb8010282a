#pragma once

#include "connectors/code/diff_format.h"
#include "connectors/code/unified_diff.h"

namespace plumbline {

/// What `files` make of the deployed branch as it is now. As with `git apply`, an edit may have moved within
/// its file, but its context must be intact.
Result<QList<FileChange>> changesOnDeployed(const QList<FileEdits> &files, const Checkout &checkout);

/// The edits that take `file` back. `wasNew` says that it made the file.
FileEdits reversedEdits(FileEdits file, bool wasNew);

} // namespace plumbline
