#pragma once

#include "lineage/dbt_project.h"

namespace plumbline {

QString jinjaString(QString text);

/// `{{ ref('orders') }}`, or a call of `source`.
QString referenceTo(const DbtNode &node, const DbtProject &project);

} // namespace plumbline
