#pragma once

#include "diagnose/investigation/profile.h"

namespace plumbline {

/// A change began after one row, and by the next.
struct Bracket
{
    QDateTime lastBefore;
    QDateTime firstAfter;
    Evidence evidence;

    /// The rows from the change on.
    Period since(const Window &window) const { return {firstAfter, window.damaged.until}; }
};

/// Finds when the mean of `value` stepped, among the rows in `scope`, from four days before the window on.
/// `value` is SQL for a number: `indicator(condition)` for a share. None if it has no one step there.
Result<std::optional<Bracket>> bracketOnset(const ProbedTable &table, const Window &window,
                                            const QString &scope, const QString &value);

/// SQL that is 1 where a condition holds, and else 0.
QString indicator(const QString &condition);

} // namespace plumbline
