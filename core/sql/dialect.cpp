#include "sql/dialect.h"

#include <limits>

namespace plumbline {

QString Dialect::identifier(const QString &name) const
{
    return '"' + QString(name).replace('"', "\"\"") + '"';
}

QString Dialect::literal(const QString &text) const
{
    return '\'' + QString(text).replace('\'', "''") + '\'';
}

QString Dialect::relation(const Relation &relation) const
{
    QStringList parts;
    for (const QString &part : {relation.database, relation.schema, relation.table}) {
        if (!part.isEmpty())
            parts << identifier(part);
    }
    return parts.join('.');
}

QString Dialect::text(const QString &value) const
{
    return QString("cast(%1 as text)").arg(value);
}

QString Dialect::concatenation(const QStringList &texts) const
{
    return texts.join(" || ");
}

QString Dialect::approximate(const QString &number) const
{
    return QString("cast(%1 as double precision)").arg(number);
}

QString Dialect::quotient(const QString &number, qint64 divisor) const
{
    return '(' + number + " / " + QString::number(divisor) + ')';
}

QString Dialect::remainder(const QString &number, qint64 divisor) const
{
    return number + " % " + QString::number(divisor);
}

QString Dialect::longList(const QStringList &values) const
{
    return "(values (" + values.join("), (") + "))";
}

QString Dialect::computedOnce() const
{
    return "\n    limit " + QString::number(std::numeric_limits<qint64>::max());
}

QString Dialect::isNotTrue(const QString &condition) const
{
    return '(' + condition + ") is not true";
}

QString Dialect::exactText(const QString &value, ColumnKind kind) const
{
    return text(exactNumber(value, kind));
}

QString Dialect::exactTotal(const QString &value, ColumnKind kind) const
{
    return exactSum(exactNumber(value, kind));
}

QString Dialect::instantText(const Column &column) const
{
    return text(floor('(' + epochSeconds(column) + ") * 1000000 + 0.5"));
}

QString Dialect::hexText(const QString &bytes) const
{
    return "lower(hex(" + bytes + "))";
}

} // namespace plumbline
