#pragma once

#include "lifecycle/parity/side.h"
#include "model/change.h"

namespace plumbline {

/// The text that both engines make of a value, so that their types need not be the same.
enum class ValueForm { Text, PaddedText, Uuid, Boolean, Number, Float, Time, Bytes, Presence };

struct ColumnPair
{
    Column source;
    Column target;
    ValueForm form = ValueForm::Text;

    bool hasSingle() const { return source.isSinglePrecision || target.isSinglePrecision; }
};

/// Two tables, column by column.
struct Pairing
{
    TableInfo source;
    TableInfo target;
    QList<ColumnPair> key; ///< Without one, rows are matched by their values.
    QList<ColumnPair> values;
    QStringList missing; ///< In the target.
    QStringList added;   ///< There.
    QStringList ignored;
    QStringList narrower;   ///< In the target, where they take fewer digits.
    QStringList mismatches; ///< Of types, in words.
    QString where;
    double tolerance = 0;

    /// No column of the key, as two sums could give a key away.
    QList<ColumnPair> summed() const;
    /// Those whose text differs from engine to engine, so that only their NULLs are compared.
    QStringList uncompared() const;
    double toleranceOf(const ColumnPair &pair) const;
};

Result<Pairing> pairColumns(const TableInfo &source, const TableInfo &target, const MovedObject &object,
                            const QStringList &platforms);

} // namespace plumbline
