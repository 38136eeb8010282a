#pragma once

#include "diagnose/case.h"

namespace plumbline {

/// The rows of one bucket, or of one load.
struct Batch
{
    Period period;
    qint64 rows = 0;
};

/// Batches that have run up against one number of rows, and none of which has passed it since.
struct Plateau
{
    TimeColumn by;
    bool isOfLoads = false;
    qint64 cap = 0;
    QList<Batch> capped;
    QList<Batch> earlier; ///< The last few before the first of those.
    Probe probe;

    /// Before it, the counts differed from one batch to the next.
    bool wasVaried() const;
    Period period() const { return {capped.first().period.from, capped.last().period.until}; }
};

/// Round enough to have been chosen as the size of a page or a file.
bool mayBeLimit(qint64 rows);

/// Those in the damaged window: by load, by the monitor's bucket and by day, in that order.
Result<QList<Plateau>> plateausOf(Case &subject, const ProbedTable &table);

/// What the source holds for each capped batch, or for the first few.
struct SourceTotals
{
    QList<qint64> rows;
    Evidence evidence;
    Basis basis = Basis::Measured;
    bool isOfInput =
        false; ///< They are those of a table that the origin is built from, which may be cut too.
};

/// From a person, a reconciliation, a pushed metric or an input. The last two must have agreed with the table
/// before the plateau.
Result<std::optional<SourceTotals>> sourceTotalsOf(Case &subject, const Plateau &plateau);

} // namespace plumbline
