#pragma once

#include "lifecycle/parity/side.h"
#include "lifecycle/review/code_review.h"
#include "lineage/estate.h"

namespace plumbline {

struct BuiltSchemas
{
    QString base; ///< Empty for production's tables.
    QString head;
};

struct ComparedModels
{
    QList<DataComparison> comparisons;
    Alterations alterations;
};

/// Compares the models that have changed, by their unique ids, and the tables downstream of them that were
/// built too.
ComparedModels compareBuiltModels(const Project &project, const QStringList &changed, const Graph &graph,
                                  const BuiltSchemas &schemas, ParitySide &warehouse, const QDateTime &now);

} // namespace plumbline
