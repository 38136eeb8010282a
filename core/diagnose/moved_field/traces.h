#pragma once

#include "diagnose/case.h"
#include "diagnose/moved_field/payloads.h"

namespace plumbline::moved_field {

// Where a field can be looked for. Each gives a trace without evidence if there is no such place.

/// In the events of the Kafka topic from which the origin is loaded.
Result<Trace> traceInTopic(Case &subject, const ProbedTable &table, const Filling &filling);
/// In a column of JSON, of the origin or of an input.
Result<Trace> traceInPayloads(Case &subject, const ProbedTable &table, const Filling &filling);
/// In the origin's other columns.
Result<Trace> traceInColumns(Case &subject, const ProbedTable &table, const Filling &filling);

/// Some of the column's values from before the onset.
Result<QStringList> usualValuesOf(const ProbedTable &table, const Filling &filling);

} // namespace plumbline::moved_field
