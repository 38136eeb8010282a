#pragma once

#include "base/result.h"
#include "lineage/dbt_project.h"

namespace plumbline {

/// `path` itself if it is a file, or the `manifest.json` (or `.json.gz`) in it. Empty if there is none.
QString findDbtManifest(const QString &path);

/// Reads a manifest of schema v4 or later, of at most 1 GiB. Unknown fields are ignored.
Result<DbtProject> readDbtManifest(const QString &path);

} // namespace plumbline
