#include "connectors/warehouses/hosted/hosted_dialects.h"

#include "connectors/warehouses/shared/typed_dialect.h"

namespace plumbline {
namespace {

constexpr auto needlessZeros = "([.][0-9]*[1-9])0+$|[.]0+$";

QString escapedInQuotes(QString text, QChar quote)
{
    text.replace('\\', "\\\\")
        .replace(quote, QString('\\') + quote)
        .replace('\n', "\\n")
        .replace('\r', "\\r");
    return quote + text + quote;
}

class SnowflakeDialect : public TypedDialect
{
public:
    SnowflakeDialect() : TypedDialect({"varchar", "bigint", "double", "timestamp_ntz", "timestamp_tz"}) {}

    QString literal(const QString &text) const override { return escapedInQuotes(text, '\''); }
    QString isNotTrue(const QString &condition) const override
    {
        return "not coalesce(" + condition + ", false)";
    }

    /// A quotient is rounded to six places, so the remainder goes first.
    QString quotient(const QString &number, qint64 divisor) const override
    {
        return floor(
            QString("(%1 - %2) / %3").arg(number, remainder(number, divisor), QString::number(divisor)));
    }

    QString hexText(const QString &bytes) const override { return "lower(hex_encode(" + bytes + "))"; }

    QString hash(const QString &text) const override
    {
        return QString("to_number(upper(left(md5(%1), 15)), 'XXXXXXXXXXXXXXX')").arg(text);
    }

protected:
    QString secondsOf(const QString &value, ColumnKind kind) const override
    {
        return QString("(date_part(epoch_microsecond, %1) * 0.000001)")
            .arg(kind == ColumnKind::Date ? cast(value, "timestamp_ntz") : value);
    }

    QString secondsOfText(const QString &text) const override
    {
        return secondsOf("try_cast(" + text + " as timestamp_ntz)", ColumnKind::Timestamp);
    }

    QString firstMatch(const QString &text, const QString &pattern) const override
    {
        return QString("regexp_substr(%1, %2)").arg(text, literal(pattern));
    }

    QString plain(const QString &decimal) const override
    {
        return QString(R"(regexp_replace(%1, '%2', '\\1'))").arg(text(decimal), needlessZeros);
    }

    /// A cast keeps as few as ten.
    QString digitsOf(const QString &value) const override
    {
        return "to_varchar(" + value + ", 'FM0.00000000000000EE')";
    }
};

class BigQueryDialect : public TypedDialect
{
public:
    BigQueryDialect() : TypedDialect({"string", "int64", "float64", "datetime", "timestamp"}) {}

    QString identifier(const QString &name) const override { return escapedInQuotes(name, '`'); }
    QString literal(const QString &text) const override { return escapedInQuotes(text, '\''); }
    QString except() const override { return "except distinct"; }

    /// A table's name stands for its whole row, and hides a column of that name.
    QString aliasOf(const Relation &table, const QList<Column> &columns) const override
    {
        const bool hidesColumn = std::ranges::any_of(columns, [&](const Column &column) {
            return column.name.compare(table.table, Qt::CaseInsensitive) == 0;
        });
        return hidesColumn ? QString(" as %1").arg(tableAlias) : QString();
    }

    QString qualifier(const Relation &table, const QList<Column> &columns) const override
    {
        return aliasOf(table, columns).isEmpty() ? identifier(table.table) : QString(tableAlias);
    }

    /// A cast takes no array, struct, JSON or geography.
    QString text(const QString &value) const override
    {
        return QString("case when %1 is not null then format('%t', %1) end").arg(value);
    }

    QString quotient(const QString &number, qint64 divisor) const override
    {
        return "div(" + number + ", " + QString::number(divisor) + ')';
    }

    QString instantText(const Column &column) const override
    {
        const QString name = identifier(column.name);
        if (!column.isTime())
            return TypedDialect::instantText(column);
        return cast(
            "unix_micros(" +
                (column.kind == ColumnKind::TimestampWithZone ? name : "timestamp(" + name + ", 'UTC')") +
                ')',
            "string");
    }

    QString hexText(const QString &bytes) const override { return "to_hex(" + bytes + ')'; }

    QString hash(const QString &text) const override
    {
        return QString("cast(concat('0x', left(to_hex(md5(%1)), 15)) as int64)").arg(text);
    }

protected:
    QString secondsOf(const QString &value, ColumnKind kind) const override
    {
        return QString("(unix_micros(%1) / 1e6)")
            .arg(kind == ColumnKind::TimestampWithZone ? value : QString("timestamp(" + value + ", 'UTC')"));
    }

    /// It takes a time only with its seconds, and to six places at most.
    QString secondsOfText(const QString &text) const override
    {
        return secondsOf(
            QString("safe_cast(left(concat(%1, substr(' 00:00:00', length(%1) - 9)), 26) as datetime)")
                .arg(text),
            ColumnKind::Timestamp);
    }

    QString firstMatch(const QString &text, const QString &pattern) const override
    {
        return QString("regexp_extract(%1, %2)").arg(text, literal(pattern));
    }

    QString plain(const QString &decimal) const override { return cast(decimal, "string"); }
    QString wide(const QString &integer) const override { return cast(integer, "bignumeric"); }

    QString fixed(const QString &number, int places) const override
    {
        return "round(" + wide(number) + ", " + QString::number(places) + ')';
    }

private:
    static constexpr auto tableAlias = "plumbline_table";
};

class DatabricksDialect : public TypedDialect
{
public:
    DatabricksDialect() : TypedDialect({"string", "bigint", "double", "timestamp_ntz", "timestamp"}) {}

    QString identifier(const QString &name) const override { return inBackticks(name); }

    /// Spark fills in `${name}` before it parses, even between quotes. Adjacent literals are one.
    QString literal(const QString &text) const override
    {
        return escapedInQuotes(text, '\'').replace("${", "$' '{");
    }

    QString quotient(const QString &number, qint64 divisor) const override
    {
        return '(' + number + " div " + QString::number(divisor) + ')';
    }

    /// A result gives a timestamp only to the millisecond.
    QString inFull(const QString &value, ColumnKind kind) const override
    {
        return kind == ColumnKind::Timestamp || kind == ColumnKind::TimestampWithZone ? text(value) : value;
    }

    QString instantText(const Column &column) const override
    {
        const QString name = identifier(column.name);
        if (column.kind == ColumnKind::TimestampWithZone)
            return text("unix_micros(" + name + ')');
        if (column.kind != ColumnKind::Timestamp)
            return TypedDialect::instantText(column);
        return text(
            QString(
                "(cast(unix_date(cast(%1 as date)) as bigint) * 86400 + hour(%1) * 3600 + minute(%1) * 60) "
                "* 1000000 + cast(extract(second from %1) * 1000000 as bigint)")
                .arg(name));
    }

    QString hash(const QString &text) const override
    {
        return QString("cast(conv(left(md5(%1), 15), 16, 10) as bigint)").arg(text);
    }

protected:
    /// A time without a zone is taken apart, as any cast of it would go through the session's zone.
    QString secondsOf(const QString &value, ColumnKind kind) const override
    {
        if (kind == ColumnKind::TimestampWithZone)
            return "(unix_micros(" + value + ") / 1e6)";
        if (kind == ColumnKind::Date)
            return "(unix_date(" + value + ") * 864e2)";
        return QString("(unix_date(cast(%1 as date)) * 864e2 + hour(%1) * 3600 + minute(%1) * 60 + "
                       "extract(second from %1))")
            .arg(value);
    }

    QString secondsOfText(const QString &text) const override
    {
        return secondsOf(
            QString("try_cast(concat(%1, substr(' 00:00:00', length(%1) - 9), 'Z') as timestamp)").arg(text),
            ColumnKind::TimestampWithZone);
    }

    QString firstMatch(const QString &text, const QString &pattern) const override
    {
        return QString("nullif(regexp_extract(%1, %2, 0), '')").arg(text, literal(pattern));
    }

    /// Outside ANSI mode, a plain cast would give a small decimal an exponent.
    QString plain(const QString &decimal) const override
    {
        return QString("regexp_replace(try_cast(%1 as string), '%2', '$1')").arg(decimal, needlessZeros);
    }

    QString widened(const QString &value) const override
    {
        return QString("case when typeof(%1) = 'float' then %2 else %1 end")
            .arg(value, approximate(text(value)));
    }

    QString wide(const QString &integer) const override { return cast(integer, "decimal(20, 0)"); }
};

} // namespace

const Dialect &snowflakeDialect()
{
    static const SnowflakeDialect dialect;
    return dialect;
}

const Dialect &bigQueryDialect()
{
    static const BigQueryDialect dialect;
    return dialect;
}

const Dialect &databricksDialect()
{
    static const DatabricksDialect dialect;
    return dialect;
}

} // namespace plumbline
