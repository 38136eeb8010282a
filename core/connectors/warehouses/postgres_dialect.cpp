#include "connectors/warehouses/postgres_dialect.h"

#include "base/times.h"
#include "connectors/warehouses/shared/epoch_bound.h"
#include "connectors/warehouses/shared/text_times.h"

namespace plumbline {
namespace {

class PostgresDialect : public Dialect
{
public:
    QString epochSeconds(const Column &column) const override
    {
        const QString name = identifier(column.name);
        if (column.isNumber())
            return QString("cast(%1 as numeric)").arg(name);
        if (column.kind != ColumnKind::Text && column.kind != ColumnKind::Other)
            return QString("extract(epoch from %1)").arg(name);
        return QString("case when %1 ~ '^[0-9]+([.][0-9]+)?$' then cast(%1 as numeric) "
                       "when %1 ~* ':[0-9.]+ *(z|utc|[+-][0-9:]+)$' "
                       "then extract(epoch from cast(%1 as timestamptz)) "
                       "else extract(epoch from cast(nullif(%1, '') as timestamp)) end")
            .arg(QString("trim(cast(%1 as text))").arg(name));
    }

    QString atOrAfter(const Column &column, const QDateTime &time) const override
    {
        const QString bare = identifier(column.name) + " >= ";
        if (column.isNumber())
            return bare + epochBound(column, time);
        if (column.kind == ColumnKind::TimestampWithZone)
            return bare + "timestamptz " + literal(toRfc3339(time));
        if (column.kind == ColumnKind::Date || column.kind == ColumnKind::Timestamp)
            return bare + "timestamp " + literal(toRfc3339(time).chopped(1));
        return byDateFirst("cast(" + identifier(column.name) + " as text) collate \"C\"", time,
                           epochSeconds(column) + " >= " + epochBound(column, time));
    }

    QString floor(const QString &number) const override
    {
        return QString("cast(floor(%1) as bigint)").arg(number);
    }

    QString summable(const QString &value, ColumnKind kind) const override
    {
        // Cast directly, a real keeps six digits; widened directly, it gains a binary tail.
        const QString exact = kind == ColumnKind::Float
                                  ? QString("cast(cast(%1 as text) as double precision)").arg(value)
                                  : value;
        return QString("cast(%1 as numeric)").arg(exact);
    }

    QString decimal(const QString &sum, ColumnKind /*kind*/) const override
    {
        return QString("trim_scale(cast(%1 as numeric))").arg(sum);
    }

    QString exactNumber(const QString &value, ColumnKind kind) const override
    {
        return QString("trim_scale(%1)").arg(summable(value, kind));
    }

    QString exactSum(const QString &number) const override { return QString("sum(%1)").arg(number); }

    QString exactTotal(const QString &value, ColumnKind kind) const override
    {
        return exactSum(kind == ColumnKind::Integer ? value : summable(value, kind));
    }

    /// A double is far quicker than a numeric, and holds the microseconds until the year 2096.
    QString instantText(const Column &column) const override
    {
        if (!column.isTime())
            return Dialect::instantText(column);
        return QString("case when abs(date_part('epoch', %1)) < 4e9 "
                       "then cast(cast(date_part('epoch', %1) * 1000000 as bigint) as text) "
                       "else cast(trunc(cast(extract(epoch from %1) as numeric) * 1000000) as text) end")
            .arg(identifier(column.name));
    }

    QString hexText(const QString &bytes) const override { return "encode(" + bytes + ", 'hex')"; }

    QString hash(const QString &text) const override
    {
        return QString("cast(cast('x' || left(md5(convert_to(%1, 'UTF8')), 15) as bit(60)) as bigint)")
            .arg(text);
    }
};

} // namespace

const Dialect &postgresDialect()
{
    static const PostgresDialect dialect;
    return dialect;
}

} // namespace plumbline
