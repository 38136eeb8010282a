#pragma once

#include "lifecycle/parity/pairing.h"

namespace plumbline {

/// Each row has a position: its key, if that is one whole number, and else a hash of it. No engine's
/// collation has a say in either. A range holds the positions from `origin + index * width` on.
struct KeyRanges
{
    bool isByKey = false;
    qint64 origin = 0;
    qint64 width = 1;
    QList<qint64> indexes; ///< Ascending. With none, it stands for all rows.
};

/// The queries of one side.
class ParitySql
{
public:
    enum class Role { Source, Target };

    ParitySql(const Pairing &pairing, Role role, const Dialect &dialect);

    /// `one`, `lowest`, `highest` and `nulls_found`, of a key that is one whole number.
    SideQuery bounds() const;
    /// For each range `part` of `width` within `ranges`: `all_rows`, `checksum` and, if that is all rows,
    /// each `sumN`.
    SideQuery groups(const KeyRanges &ranges, qint64 width) const;
    /// For each row: `place`, each `keyN`, and each `valueN`, which is only a hash unless it is a number.
    SideQuery rows(const KeyRanges &ranges) const;

private:
    const Column &columnOf(const ColumnPair &pair) const;
    QString textOf(const ColumnPair &pair, double tolerance = 0) const;
    QString floatText(const ColumnPair &pair, double tolerance) const;
    QString hashOf(const QList<ColumnPair> &pairs, bool isTolerant) const;
    QString position(const KeyRanges &ranges) const;
    QString from(const KeyRanges &ranges) const;

    const Pairing &m_pairing;
    Role m_role;
    const Dialect &m_dialect;
};

/// The double that `rows` gives as text.
double floatOfText(const QString &text);

} // namespace plumbline
