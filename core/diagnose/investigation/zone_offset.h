#pragma once

#include "diagnose/case.h"
#include "diagnose/investigation/onset.h"

namespace plumbline {

/// By how much a table's times have moved against a clock that has not.
struct ZoneOffset
{
    Seconds by{0};
    Evidence evidence;
    std::optional<Bracket> bracket; ///< By load time.
    QString rows;                   ///< A condition that tells the shifted rows, if one can.
    bool isEven = false;            ///< The rows that land soonest have moved as far as the others.
    bool isOfASegment = false;
    bool landsBeforeItHappens = false;

    /// A loader that falls behind leaves a pause in the loads, and a new zone does not. One that gets faster
    /// leaves none either.
    bool isSeamless() const
    {
        return isEven && by.count() < 0 && bracket &&
               2 * Seconds(bracket->lastBefore.secsTo(bracket->firstAfter)) < std::chrono::abs(by);
    }
};

/// SQL for the seconds from when a row happened to when it landed.
QString lagOf(const TimeColumn &stamp, const TimeColumn &time);

/// `2 h later`
QString offsetText(Seconds offset);

/// Key for key. An offset of zero where the instants agree as they did.
Result<std::optional<ZoneOffset>> offsetFromInput(Case &subject, const ProbedTable &table,
                                                  const TimeColumn &time, const Profile &profile);

/// Rows land a steady while after they happen, unless their time is in another zone. In all, or in one
/// segment.
Result<std::optional<ZoneOffset>> offsetFromLoadTime(Case &subject, const ProbedTable &table,
                                                     const TimeColumn &time, const Profile &profile);

} // namespace plumbline
