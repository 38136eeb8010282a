#pragma once

#include "lifecycle/parity/pairing.h"

namespace plumbline {

/// How the target departs from the source under one key.
struct KeyDifference
{
    enum class Kind { Missing, Extra, Changed };

    Kind kind = Kind::Changed;
    QStringList key;
    /// By each column that differs: for a number, the target's less the source's; else empty.
    QMap<QString, QString> columns;

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("key", self.key);
        field("columns", self.columns);
    }
};

inline QStringList namesOf(KeyDifference::Kind)
{
    return {"missing", "extra", "changed"};
}

/// It holds keys, and so belongs in no ledger, receipt or export.
struct RowDifferences
{
    static constexpr qsizetype mostKeys = 1000;

    QStringList keyColumns;
    QList<KeyDifference> keys; ///< The first of them.
    qint64 missing = 0;
    qint64 extra = 0;
    qint64 changed = 0;
    QMap<QString, qint64> byColumn; ///< Of the changed rows.
    qint64 withinTolerance = 0;     ///< Rows whose floats differ, but by no more than that.
    bool areAll = true;

    qint64 total() const { return missing + extra + changed; }

    static void fields(auto &self, auto &&field)
    {
        field("key_columns", self.keyColumns);
        field("keys", self.keys);
        field("missing", self.missing);
        field("extra", self.extra);
        field("changed", self.changed);
        field("by_column", self.byColumn);
        field("within_tolerance", self.withinTolerance);
        field("complete", self.areAll);
    }
};

/// Compares the results of `ParitySql::rows`.
RowDifferences compareRows(const Pairing &pairing, const Rows &source, const Rows &target);
/// `id = 7: amount differs by 0.01, note differs`.
QString keyDifferenceText(const QStringList &keyColumns, const KeyDifference &difference);

} // namespace plumbline
