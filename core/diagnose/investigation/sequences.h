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
};

/// The one with the most gaps since the baseline. A warehouse's own counter has none, whatever is lost on the
/// way.
Result<std::optional<RowSequence>> findSequence(const ProbedTable &table, const Profile &profile);

} // namespace plumbline
