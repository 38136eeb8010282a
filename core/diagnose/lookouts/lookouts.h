#pragma once

#include "diagnose/probed_table.h"
#include "diagnose/probes.h"

namespace plumbline {

/// A lookout sees what no band does, and is less sure of it. Its signals open an incident only if an
/// investigation confirms a cause or, for one that has grounds, suspects one.
struct Lookout
{
    const ProbedTable &table;
    const Surroundings &around;
    Probes &probes;

    /// The points of `rows` in buckets that have closed, oldest first.
    QList<Point> closedCounts(int days) const;
    /// That a closed bucket has other rows than `expected`. It is over once that bucket is nearer to it.
    Signal signalAt(const Point &point, double expected) const;
};

/// A model has come to hold another share of its input's rows, or lacks those of a load that has ended.
Result<std::optional<Signal>> lookAtCarryOver(const Lookout &lookout);

/// The last day's rows differ from those of a week ago: in any column, in who sends them, or in their hours.
Result<std::optional<Signal>> lookAtLastDay(const Lookout &lookout);

/// The rows of a source have jumped, which is no signal in itself. It sends no query.
std::optional<Signal> signalOfJump(const QString &asset, const Surroundings &around);

} // namespace plumbline
