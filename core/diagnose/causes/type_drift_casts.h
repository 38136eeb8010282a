#pragma once

#include "diagnose/case.h"
#include "diagnose/causes/finding.h"

namespace plumbline {

/// Each of these confirms the cause, or gives none.
using Drift = Result<std::optional<Finding>>;

/// Key for key against an input.
Drift valuesFailingCast(Case &subject, const ProbedTable &table, const Column &column);

/// Against a column of JSON in the same row.
Drift payloadsFailingCast(Case &subject, const ProbedTable &table, const Shift &shift);

/// Where a column takes any text, as every column of SQLite does.
Drift valuesThatAreNoNumbers(Case &subject, const ProbedTable &table, const Profile &profile,
                             const QList<Column> &columns);

} // namespace plumbline
