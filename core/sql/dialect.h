#pragma once

#include "model/asset.h"

namespace plumbline {

enum class ColumnKind { Other, Text, Integer, Decimal, Float, Date, Timestamp, TimestampWithZone };

struct Column
{
    QString name;
    ColumnKind kind = ColumnKind::Other;
    QString type;                   ///< As the catalogue spells it, with its length or precision.
    QString defaultValue;           ///< As SQL, if its default is a constant other than NULL.
    bool isStampedOnInsert = false; ///< Its default is the clock.
    bool isNullable = true;
    bool isSinglePrecision = false; ///< A float that vouches for six digits, not fifteen.
    bool isGenerated = false;       ///< The engine computes it, and refuses a value for it.

    bool isPersonal = false; ///< None of its values may be kept or shown. No connector sets this.

    bool isTime() const
    {
        return kind == ColumnKind::Date || kind == ColumnKind::Timestamp ||
               kind == ColumnKind::TimestampWithZone;
    }

    bool isNumber() const
    {
        return kind == ColumnKind::Integer || kind == ColumnKind::Decimal || kind == ColumnKind::Float;
    }
};

/// How one engine spells what monitors ask of it. The defaults are standard SQL.
class Dialect
{
public:
    virtual ~Dialect() = default;

    virtual QString identifier(const QString &name) const;
    virtual QString literal(const QString &text) const;
    virtual QString relation(const Relation &relation) const;
    /// What a column is qualified with, of a table that is followed by its `aliasOf`.
    virtual QString qualifier(const Relation &table, const QList<Column> & /*columns*/) const
    {
        return relation(table);
    }
    /// What must follow a table in a FROM clause, for each of its columns to be found by its bare name.
    virtual QString aliasOf(const Relation & /*table*/, const QList<Column> & /*columns*/) const
    {
        return {};
    }
    /// A value of any type as text.
    virtual QString text(const QString &value) const;
    virtual QString concatenation(const QStringList &texts) const;
    /// A number as a double.
    virtual QString approximate(const QString &number) const;
    /// Of whole numbers that are not negative, and exact beyond 53 bits.
    virtual QString quotient(const QString &number, qint64 divisor) const;
    virtual QString remainder(const QString &number, qint64 divisor) const;
    /// What follows IN, for thousands of values.
    virtual QString longList(const QStringList &values) const;
    /// Ends a subquery whose columns the engine would else compute again wherever they are used.
    virtual QString computedOnce() const;
    virtual QString isNotTrue(const QString &condition) const;
    /// The set operator.
    virtual QString except() const { return "except"; }
    /// A value as it must be selected for its text, as a literal, to equal it.
    virtual QString inFull(const QString &value, ColumnKind /*kind*/) const { return value; }

    /// A time column as seconds since the epoch. A time without a zone is UTC; a number, or text that is
    /// one (dlt's load id), already is such seconds.
    virtual QString epochSeconds(const Column &column) const = 0;
    /// A condition that a time column is at or after `time`. Where the engine allows it, the column stands
    /// bare, so that an index or a partition applies.
    virtual QString atOrAfter(const Column &column, const QDateTime &time) const = 0;
    /// Rounded down, as an integer.
    virtual QString floor(const QString &number) const = 0;
    /// A value of a numeric column, in a type whose sums neither overflow nor lose more than they must.
    virtual QString summable(const QString &value, ColumnKind kind) const = 0;
    /// A sum of `summable` values as a plain decimal, without an exponent or a binary rounding tail.
    virtual QString decimal(const QString &sum, ColumnKind kind) const = 0;

    /// A number, or text that is one, as `exactSum` takes it. A float counts to fifteen digits.
    virtual QString exactNumber(const QString &value, ColumnKind kind) const = 0;
    /// Its text, the same in every engine: a plain decimal without needless zeros.
    virtual QString exactText(const QString &value, ColumnKind kind) const;
    /// The aggregate that adds `exactNumber`s without rounding.
    virtual QString exactSum(const QString &number) const = 0;
    /// The same, of a column whose kind is Integer or Decimal.
    virtual QString exactTotal(const QString &value, ColumnKind kind) const;
    /// A time column as text that is the same in every engine: its microseconds since the epoch.
    virtual QString instantText(const Column &column) const;
    /// Bytes in lower-case hexadecimal.
    virtual QString hexText(const QString &bytes) const;

    /// `asNumber`, where a column of numbers holds one. An engine that lets it hold text gives `t` and its
    /// bytes.
    virtual QString numberOrText(const QString & /*column*/, const QString &asNumber) const
    {
        return asNumber;
    }

    /// The first 60 bits of the MD5 of a text's UTF-8, as an integer: the same in every engine.
    virtual QString hash(const QString &text) const = 0;
};

} // namespace plumbline
