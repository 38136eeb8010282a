#pragma once

#include "connectors/code/code_change.h"
#include "lifecycle/review/code_review.h"
#include "lineage/graph.h"

namespace plumbline {

/// What the statements that are new in `files` do to the graph's tables and views. A table or view that a
/// file defines again is compared with its earlier definition. The down half of a migration does not count.
/// Unless a scan `hasCatalogued` the warehouse, a table that the graph lacks may well be read.
Alterations reviewDdl(const QList<ChangedFile> &files, const Graph &graph, bool hasCatalogued);

} // namespace plumbline
