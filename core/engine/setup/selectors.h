#pragma once

#include "lineage/dbt_project.h"

namespace plumbline {

/// `orders`, or `orders.v2` for a version.
QString versionedName(const DbtNode &model);

/// What follows `dbt build --full-refresh --select` to rebuild `model`, one of `nodes`, and no other table.
QStringList rebuildSelectors(const DbtNode &model, const QList<DbtNode> &nodes,
                             const QStringList &modelPaths);

} // namespace plumbline
