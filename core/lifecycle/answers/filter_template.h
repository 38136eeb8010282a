#pragma once

#include "base/result.h"
#include "lifecycle/answers/dimensions.h"

#include <functional>

namespace plumbline {

/// A filter of dbt's as SQL, with what `spell` gives for each `{{ Dimension(...) }}`, `TimeDimension` and
/// `Entity`. Any other template is an error.
Result<QString> renderFilter(const QString &filter,
                             const std::function<Result<QString>(const Grouping &)> &spell);

} // namespace plumbline
