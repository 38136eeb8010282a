#pragma once

#include "diagnose/investigation/onset.h"
#include "diagnose/investigation/shifts.h"

namespace plumbline {

/// Its sentence, with a query of just that part of the profile. The query is not sent.
Evidence evidenceOf(const Shift &shift, const Profile &profile, const ProbedTable &table);

/// When it began. None for a shift in all the rows, which has no mark in any one of them.
Result<std::optional<Bracket>> bracketShiftIn(const ProbedTable &table, const Window &window,
                                              const Shift &shift);

/// The condition that a column holds a value of its own: neither null nor a default.
QString hasValue(const ProbedTable &table, const Column &column);

} // namespace plumbline
