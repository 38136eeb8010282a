#pragma once

#include "diagnose/probed_table.h"

namespace plumbline {

/// The money in one of a table's rows. None if no one declares it and no column is named as money.
std::optional<Amount> amountOf(const ProbedTable &table, const Surroundings &around);

} // namespace plumbline
