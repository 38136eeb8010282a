#pragma once

#include "detect/measurement.h"

namespace plumbline {

/// So many in a row end a departure of readings.
inline constexpr int calmReadings = 3;

/// Buckets of load time stay short for good: the rows that the first of `points` lack come in those after.
bool hasCaughtUp(const QList<Point> &points);

/// Whether what a signal saw is over, by what scans and pushes have stored since.
Result<CheckResult> recheckSignal(Store &store, const Signal &signal, const MonitorStatuses &monitors,
                                  const QDateTime &now);

} // namespace plumbline
