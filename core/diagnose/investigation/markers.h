#pragma once

#include "diagnose/investigation/shifts.h"

namespace plumbline {

/// What sets some rows apart.
struct Marker
{
    Column column;
    QString condition;          ///< It holds no value of a row but a segment's label.
    QString text;               ///< `channel = 'qa'`, for a sentence.
    bool saysForeign = false;   ///< Its own words say so: test, bot, internal.
    bool isOfOneSender = false; ///< One value among many, such as an account, or a flag that is set.
};

/// Candidates, those that say so first: by the columns' names and labels, by a sample of their text, and by
/// one value, such as an account, that has taken over.
Result<QList<Marker>> findMarkers(const ProbedTable &table, const Profile &profile,
                                  const QList<Shift> &shifts);

struct MarkedRows
{
    double excess = 0; ///< Beyond what their old share would give.
    double share = 0;  ///< Of the rows since the onset.
    double usual = 0;  ///< Their share before.

    Evidence evidence;
};

/// In the window, against two days before any onset that a band could have been slow to notice.
Result<MarkedRows> countMarked(const ProbedTable &table, const Profile &profile, const Marker &marker);

} // namespace plumbline
