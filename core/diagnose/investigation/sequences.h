#pragma once

#include "diagnose/investigation/profile.h"

namespace plumbline {

/// Numbers that the producer gives its rows one after another, in all or for each of a dimension's values.
struct RowSequence
{
    Column column;
    qint64 gaps = 0;      ///< Since the onset, beyond the usual.
    bool isExact = false; ///< There used to be none.
    QString gapsQuery;    ///< Counts all as `damaged_rows`, and the numbers that are there as `checked_rows`.
    qint64 numbers = 0;
    QString latelyQuery; ///< The same, in the window alone.
    Evidence evidence;
    QString by; ///< SQL for what has a sequence each; empty for one in all.
    Period period;
};

/// The one with the most gaps since the baseline. A warehouse's own counter has none, whatever is lost on the
/// way.
Result<std::optional<RowSequence>> findSequence(const ProbedTable &table, const Profile &profile);

/// Whether its gaps are the ends of loads, as a limit leaves them, and not rows lost here and there.
Result<bool> areGapsCutOffEnds(const ProbedTable &table, const RowSequence &sequence);

} // namespace plumbline
