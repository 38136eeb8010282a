#include "connectors/warehouses/sqlite_dialect.h"

#include "base/text.h"
#include "connectors/warehouses/shared/text_times.h"

namespace plumbline {
namespace {

class SqliteDialect : public Dialect
{
public:
    QString relation(const Relation &relation) const override
    {
        return Dialect::relation({.schema = relation.schema, .table = relation.table});
    }

    /// Any column may hold any type, so each value is asked for its own. SQLite reads an offset only
    /// as +02:00; the two further tries are for +02 and +0200.
    QString epochSeconds(const Column &column) const override
    {
        return QString(
                   "case when typeof(%1) in ('integer', 'real') or (%1 <> '' and %1 not glob '*[^0-9.]*') "
                   "then cast(%1 as real) "
                   "else floor((coalesce(julianday(%1), julianday(%1 || ':00'), "
                   "julianday(substr(%1, 1, length(%1) - 2) || ':' || substr(%1, -2))) "
                   "- julianday('1970-01-01')) * 86400000 + 0.5) / 1000 end")
            .arg(identifier(column.name));
    }

    /// The exact test stands behind a looser one that an index can serve. Numbers sort before all text.
    QString atOrAfter(const Column &column, const QDateTime &time) const override
    {
        const QString name = identifier(column.name);
        const QString seconds = decimalText(static_cast<double>(time.toMSecsSinceEpoch()) / 1000);
        QString exact = epochSeconds(column) + " >= " + seconds;
        if (column.isNumber())
            return QString("(%1 >= %2 and %3)").arg(name, seconds, exact);
        // As text, epochs and dates sort among each other.
        if (column.kind == ColumnKind::Text || column.kind == ColumnKind::Other)
            return byDateFirst(name, time, exact);
        const QString dayBefore = literal(time.toUTC().date().addDays(-1).toString(Qt::ISODate));
        return QString("((%1 >= %2 or (%1 >= %3 and %1 < '')) and %4)")
            .arg(name, dayBefore, seconds, byDateFirst(name, time, exact));
    }

    QString floor(const QString &number) const override
    {
        return QString("cast(floor(%1) as integer)").arg(number);
    }

    /// Whole numbers in doubles add up exactly, in any order, to 2^53, and never overflow.
    QString summable(const QString &value, ColumnKind kind) const override
    {
        return QString(kind == ColumnKind::Integer ? "cast(%1 as real)" : "round((%1) * 1e6)").arg(value);
    }

    /// To six places, or as many as a double's fifteen digits leave.
    QString decimal(const QString &sum, ColumnKind kind) const override
    {
        return QString("case when %1 is not null then rtrim(rtrim(printf('%.*f', "
                       "max(1, min(6, 15 - length(cast(abs(%1) as integer)))), %1), '0'), '.') end")
            .arg(QString(kind == ColumnKind::Integer ? "(%1)" : "((%1) / 1e6)").arg(sum));
    }

    QString exactNumber(const QString &value, ColumnKind /*kind*/) const override
    {
        return QString("plumbline_number(%1)").arg(value);
    }

    QString exactSum(const QString &number) const override
    {
        return QString("plumbline_sum(%1)").arg(number);
    }

    /// SQLite's own functions stop at the millisecond.
    QString instantText(const Column &column) const override
    {
        return QString("plumbline_instant(%1)").arg(identifier(column.name));
    }

    QString numberOrText(const QString &column, const QString &asNumber) const override
    {
        return QString("case when typeof(%1) in ('text', 'blob') then 't' || hex(%1) else %2 end")
            .arg(column, asNumber);
    }

    /// hex() makes empty text of NULL.
    QString hexText(const QString &bytes) const override
    {
        return QString("case when %1 is not null then lower(hex(%1)) end").arg(bytes);
    }

    QString hash(const QString &text) const override { return QString("plumbline_hash(%1)").arg(text); }
};

} // namespace

const Dialect &sqliteDialect()
{
    static const SqliteDialect dialect;
    return dialect;
}

} // namespace plumbline
