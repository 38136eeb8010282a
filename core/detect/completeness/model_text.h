#pragma once

#include "detect/completeness/incremental_blocks.h"
#include "lineage/dbt_project.h"

namespace plumbline {

/// A block's tokens as SQL, with the model's table for `{{ this }}`.
QString blockSql(const ModelSource &source, const Tokens &tokens, const DbtNode &model);

/// The compiled SQL before, between and after a model's blocks. dbt is never run for it: the blocks are
/// cut from the manifest's compiled SQL; or the source is rendered, if it needs only `config`, `ref` and
/// `source`; or, where a full build compiled no block, their places are found by the text around them.
Result<QStringList> sqlAroundBlocks(const ModelSource &source, const DbtNode &model,
                                    const DbtProject &project);

/// The SELECT of a model that is not incremental: as compiled, or else rendered likewise.
Result<QString> plainModelSql(const DbtNode &model, const DbtProject &project);

} // namespace plumbline
