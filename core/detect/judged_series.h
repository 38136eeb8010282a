#pragma once

#include "detect/band.h"
#include "model/signal.h"
#include "store/store.h"

namespace plumbline {

/// Gives `points`, which are in time order, their bands, from the stored points before them.
Result<QList<Point>> judgeAfterHistory(Store &store, const Metric &metric, const QList<Point> &points,
                                       const BandOptions &options);

/// Points after this are dated wrongly, and must not be taken for the newest.
qint64 endOfThePresent(const QDateTime &now);

/// When the run of flagged points that holds `judged[index]` began, in stored points too.
Result<QDateTime> flaggedSince(Store &store, const Metric &metric, const QList<Point> &judged,
                               qsizetype index);

/// Where the run of flagged points that ends `points` begins; their number if the last is not flagged.
qsizetype departureUnderWay(const QList<Point> &points);

/// A flagged point in words. The caller adds what measured it.
Signal signalOf(const Metric &metric, const Point &point, SignalKind kind);

/// `571, within 450 to 900`, or that it is still being learned.
QString pointSummary(const Point &point);

} // namespace plumbline
