#pragma once

#include "connectors/warehouses/warehouse.h"
#include "lineage/details.h"

namespace plumbline {

/// The text columns of a table in which values look like personal data. The warehouse counts them in a sample
/// of its rows, and sends no value.
Result<PersonalMarks> countPersonalPatterns(Warehouse &warehouse, const TableInfo &table);

} // namespace plumbline
