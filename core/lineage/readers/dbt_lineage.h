#pragma once

#include "lineage/dbt_project.h"
#include "lineage/fragment.h"
#include "lineage/readers/dbt_columns.h"
#include "lineage/readers/dbt_manifest.h"

namespace plumbline {

/// The sections of a manifest that hold a project's nodes.
inline constexpr const char *dbtSections[] = {"nodes",           "sources",       "exposures", "metrics",
                                              "semantic_models", "saved_queries", "functions"};

/// The details and edges of `project`, which was read from `manifest`, with the columns that its SQL shows.
Fragment readDbtLineage(const DbtProject &project, const JsonView &manifest, const DbtCatalog &catalog,
                        const DbtRevision &revision = {});

} // namespace plumbline
