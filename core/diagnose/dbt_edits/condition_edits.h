#pragma once

#include "sql/select_blocks.h"

#include <optional>

namespace plumbline {

/// A way in which a change to a model may have made it drop rows.
struct ConditionEdit
{
    QString now;    ///< A term of a WHERE or an inner join; or all of a join's condition, from its ON.
    QString before; ///< The term whose place it took; empty if it was added.
    bool isInnerJoin = false; ///< The join was left, or was not there.
};

/// Between two versions of a model's source. Terms with Jinja in them are passed over.
QList<ConditionEdit> conditionEditsBetween(const QString &before, const QString &after);

/// A model's source or SQL with that edit undone, and nothing else touched. None unless it stands there once.
std::optional<QString> withoutEdit(const QString &text, Jinja jinja, const ConditionEdit &edit);

/// A model's source or SQL, in which the join of `alias` has the terms again that it had in the source
/// `before`. None if it has lost none, or cannot be told from another join.
std::optional<QString> withEarlierJoinTerms(const QString &text, Jinja jinja, const QString &alias,
                                            const QString &before);

/// The keywords that make an inner join a left one, in its own case.
QString leftJoinKeywords(const Join &join);

} // namespace plumbline
