#pragma once

#include "config/settings.h"
#include "detect/measurement.h"

namespace plumbline {

/// How long after a bucket's end its rows may still arrive.
Seconds loadDelay(const MonitorSettings &monitor);

/// Judges the age of a table's newest row: against `fresh_within`, or else twice the longest pause in
/// `volume`, its rows by bucket.
Measurement judgeFreshness(MonitorStatus status, const Metric &metric, const MonitorSettings &monitor,
                           const QList<Point> &volume, const QDateTime &newest);

} // namespace plumbline
