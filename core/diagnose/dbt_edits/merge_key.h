#pragma once

#include "sql/tokens.h"

#include <optional>

namespace plumbline {

/// A model's source or SQL, in which `filler`, an SQL literal, takes the place of a null in each of
/// `columns`. None unless its last SELECT, or one that this passes on whole, names them all.
std::optional<QString> withoutNullsIn(const QString &text, Jinja jinja, const QStringList &columns,
                                      const QString &filler);

/// A model's source with a `unique_key` in its one call of `config`. None if it has no such call, or has a
/// key.
std::optional<QString> withUniqueKey(const QString &source, const QString &column);

} // namespace plumbline
