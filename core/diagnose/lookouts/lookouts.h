#pragma once

#include "diagnose/investigation/inputs.h"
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
    double rowsADay() const;
    /// Invalid if the table has no time, or no rows of the last two days.
    QDateTime newest() const;
    /// The one input of a model or view whose rows it takes by their time; none if there are several.
    Result<std::optional<Input>> mainInputOf(const ProbedTable &built) const;

    /// That a closed bucket has other rows than `expected`. It is over once that bucket is nearer to it.
    Signal signalAt(const Point &point, double expected) const;
    /// One that is over once its `query`, a check, passes. The period is rounded to buckets, as a monitor's
    /// would be.
    Signal signalOver(const Period &period, const QString &metric, const QString &summary) const;
};

using Spotted = Result<std::optional<Signal>>;

/// The last day's rows differ from those of a week ago: in any column, in who sends them, or in their hours.
Spotted lookAtLastDay(const Lookout &lookout);

/// Its rows used to land a steady while after they happened, and some no longer do.
Spotted lookAtLag(const Lookout &lookout);

/// A table with no key to tell by has come to hold copies of its rows.
Spotted lookAtCopies(const Lookout &lookout);

/// Its last buckets, or loads, have the same number of rows, and none has more.
Spotted lookAtFlatCounts(const Lookout &lookout);

/// A model has come to hold another share of its input's rows.
Spotted lookAtCarryOver(const Lookout &lookout);

/// A model lacks the rows of a load that ended soon after its build began.
Spotted lookAtLateLoad(const Lookout &lookout);

/// A model with no key of its own holds some keys of its input twice or three times.
Spotted lookAtInheritedKey(const Lookout &lookout);

/// The rows of a source have jumped, which is no signal in itself. It sends no query.
std::optional<Signal> signalOfJump(const QString &asset, const Surroundings &around);

} // namespace plumbline
