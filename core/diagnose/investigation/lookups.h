#pragma once

#include "diagnose/investigation/model_select.h"

namespace plumbline {

/// One side of a join, which should give at most one row for each row of the other.
struct Lookup
{
    const SelectBlock *block = nullptr;
    const Join *join = nullptr;
    RowSource source;
    QList<Tokens> key;    ///< Its side of each equality.
    QList<Tokens> filter; ///< The conditions on it alone.
    bool isWrittenFirst = false;
    bool hasRange = false; ///< Rows are matched by more than equality.
};

/// The likeliest first. They point into `blocks`.
QList<Lookup> lookupsOf(const QList<SelectBlock> &blocks);

/// `customers`, and `id`, for a sentence.
QString lookupName(const Lookup &lookup);
QString lookupKeyText(const Lookup &lookup);

/// The table that a source is, or passes on row for row. None if a SELECT filters, joins or groups it.
std::optional<RowSource> tableBehind(const RowSource &source, const QList<SelectBlock> &blocks);

/// Gives `key_count`, `repeated_keys`, `surplus_rows`, and the `fewest_rows` and `most_rows` of any key.
/// `source` stands in for the lookup's, with its alias.
Result<Probe> countLookupKeys(const ModelSelect &select, const Lookup &lookup, const QString &source);

/// The SELECT, with any one of the lookup's rows for each key.
QString withUniqueLookup(const ModelSelect &select, const Lookup &lookup);

} // namespace plumbline
