#pragma once

#include "detect/completeness/incremental_blocks.h"
#include "lineage/dbt_project.h"

namespace plumbline {

/// The SELECTs that say which rows an incremental model should hold.
struct IncrementalSql
{
    ModelSource source;
    QString unfiltered; ///< What a rebuild runs.
    QString expected;   ///< The same, less the rows that the blocks leave out on purpose.
    QString filtered;   ///< What the next build runs.
    bool aggregates = false;
    /// Names for the column by which the filter tells new rows, best first; the table decides which it is.
    QStringList watermarkCandidates;
};

/// Derives them from the manifest alone. The error says why that is not safe for this model.
Result<IncrementalSql> deriveIncrementalSql(const DbtNode &model, const DbtProject &project);

} // namespace plumbline
