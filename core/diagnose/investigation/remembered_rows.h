#pragma once

#include "diagnose/case.h"

namespace plumbline {

/// What a table's monitor counted in a bucket, and did not flag.
struct RememberedBucket
{
    Period period;
    double rows = 0;
};

/// Those that lie wholly in `period`, oldest first. None for a table that no monitor buckets.
QList<RememberedBucket> rememberedBuckets(const ProbedTable &table, const Period &period,
                                          const Surroundings &around);

/// The readings of a table's size, oldest first.
QList<Point> rememberedSizes(const ProbedTable &table, const Surroundings &around);

/// By what share of the expected the signalled volume has risen, or fallen, at the least. None if no signal
/// of a whole table says.
std::optional<double> signalledChange(const Case &subject, bool isRise);

/// A figure of the latest signal of that kind, or the lower bound that it gives instead.
qint64 signalledFigure(const Case &subject, SignalKind kind, const QString &figure);

/// Rows are too many, or a test has failed, which may be one of uniqueness.
bool mayHoldSurplus(const Case &subject);

} // namespace plumbline
