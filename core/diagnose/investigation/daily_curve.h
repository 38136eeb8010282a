#pragma once

#include "diagnose/investigation/profile.h"

namespace plumbline {

/// By how much the hours at which rows come have slid since the onset, in whole half hours; positive for
/// later. Zero if they have not, or only as the zone's clocks have. None if rows are too few or too even to
/// tell.
std::optional<Seconds> slideOfDailyCurve(const Inflow &inflow, const Window &window, const QTimeZone &zone);

} // namespace plumbline
