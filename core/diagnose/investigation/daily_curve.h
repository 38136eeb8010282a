#pragma once

#include "diagnose/investigation/inflow.h"

namespace plumbline {

/// By how much the hours at which rows come have slid, in the day before `end` against the weeks before
/// `soundUntil`: in whole half hours, positive for later. Zero if they have not, or only as the zone's clocks
/// have. None if rows are too few or too even to tell, or that day has lost some.
std::optional<Seconds> slideOfDailyCurve(const Inflow &inflow, const QDateTime &soundUntil,
                                         const QDateTime &end, const QTimeZone &zone);

} // namespace plumbline
