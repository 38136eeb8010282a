#include "lifecycle/parity/parity_sql.h"

#include <QLocale>
#include <cmath>

namespace plumbline {
namespace {

constexpr int mantissaBits = 52;

/// As every engine reads a double.
QString floatLiteral(double value)
{
    return QString::number(value, 'e', QLocale::FloatingPointShortest).remove('+');
}

/// Rounds to the 24 bits of a single, by Veltkamp's splitting, as not every engine has the type.
QString asSingle(const QString &value)
{
    return QString("case when abs(%1) < 1e39 then %1 * 536870913e0 - (%1 * 536870913e0 - %1) else %1 end")
        .arg(value);
}

} // namespace

ParitySql::ParitySql(const Pairing &pairing, Role role, const Dialect &dialect)
    : m_pairing(pairing), m_role(role), m_dialect(dialect)
{
}

const Column &ParitySql::columnOf(const ColumnPair &pair) const
{
    return m_role == Role::Source ? pair.source : pair.target;
}

/// Engines print and round floats in their own ways, but agree on arithmetic. So a float is given as a power
/// of two and a mantissa, which is cut to steps of the tolerance. Two with one text are within it; two that
/// are within it may fall on either side of a step, and are then compared by their exact texts.
QString ParitySql::floatText(const ColumnPair &pair, double tolerance) const
{
    const Column &column = columnOf(pair);
    QString value = m_dialect.approximate(m_dialect.identifier(column.name));
    if (pair.hasSingle() && !column.isSinglePrecision)
        value = '(' + asSingle(value) + ')';
    // The offset keeps round numbers away from where two engines' logarithms could differ.
    const QString exponent = "ln(abs(" + value + ")) * 1.4426950408889634e0 - 1e-2";
    const QString mantissa = value + " / power(2e0, floor(" + exponent + "))";
    const QString steps = tolerance > 0 ? mantissa + " * " + floatLiteral(1 / tolerance) + " + 5e-1"
                                        : mantissa + " * " + floatLiteral(std::ldexp(1, mantissaBits));
    const QString finite = m_dialect.concatenation(
        {m_dialect.text(m_dialect.floor(steps)), "'p'", m_dialect.text(m_dialect.floor(exponent))});
    return QString("case when abs(%1) < 1e-300 then '0' when abs(%1) <= 1.7976931348623157e308 then %2 when "
                   "%1 < 0 then '-inf' "
                   "when %1 = -%1 or not %1 > 0 then 'nan' when %1 > 0 then 'inf' end")
        .arg(value, finite);
}

QString ParitySql::textOf(const ColumnPair &pair, double tolerance) const
{
    const Column &column = columnOf(pair);
    const QString name = m_dialect.identifier(column.name);
    switch (pair.form) {
    case ValueForm::PaddedText:
        return "rtrim(" + m_dialect.text(name) + ')';
    case ValueForm::Uuid:
        return "lower(" + m_dialect.text(name) + ')';
    case ValueForm::Boolean:
        return QString("case lower(%1) when 'true' then '1' when 'false' then '0' else %1 end")
            .arg(m_dialect.text(name));
    case ValueForm::Number:
        if (column.kind != ColumnKind::Integer || column.type.contains("zerofill"))
            return m_dialect.exactText(name, column.kind);
        break;
    case ValueForm::Float:
        return m_dialect.numberOrText(name, floatText(pair, tolerance));
    case ValueForm::Time:
        return m_dialect.instantText(column);
    case ValueForm::Bytes:
        return m_dialect.hexText(name);
    case ValueForm::Presence:
        return "case when " + name + " is not null then '1' end";
    case ValueForm::Text:
        break;
    }
    return m_dialect.text(name);
}

/// Of a text that no other list of values gives, in which NULL is a value.
QString ParitySql::hashOf(const QList<ColumnPair> &pairs, bool isTolerant) const
{
    // Engines limit the depth of an expression.
    constexpr qsizetype mostAtOnce = 50;
    const bool isChunked = pairs.size() > mostAtOnce;
    QStringList parts;
    for (qsizetype at = 0; at < pairs.size(); at += isChunked ? mostAtOnce : 1) {
        const ColumnPair &pair = pairs[at];
        const bool isOfKey = std::ranges::any_of(
            m_pairing.key, [&](const ColumnPair &key) { return key.source.name == pair.source.name; });
        QString text = isChunked ? m_dialect.text(hashOf(pairs.mid(at, mostAtOnce), isTolerant))
                                 : textOf(pair, isTolerant && !isOfKey ? m_pairing.toleranceOf(pair) : 0);
        if (pair.form == ValueForm::Text || pair.form == ValueForm::PaddedText ||
            pair.form == ValueForm::Uuid)
            text = "replace(" + text + ", '|', '|!')";
        parts << "'|,'"
              << "coalesce(" + text + ", '|-')";
    }
    return m_dialect.hash(parts.isEmpty() ? "''" : m_dialect.concatenation(parts));
}

QString ParitySql::position(const KeyRanges &ranges) const
{
    if (ranges.isByKey)
        return m_dialect.identifier(columnOf(m_pairing.key.first()).name);
    QList<ColumnPair> identity = m_pairing.values;
    identity.removeIf([](const ColumnPair &pair) { return pair.form == ValueForm::Float; });
    return hashOf(m_pairing.key.isEmpty() ? identity : m_pairing.key, false);
}

QString ParitySql::from(const KeyRanges &ranges) const
{
    QStringList conditions;
    // On a line of its own, as it may end in a comment.
    if (!m_pairing.where.isEmpty())
        conditions << '(' + m_pairing.where + "\n)";
    QStringList spans;
    for (qsizetype at = 0; at < ranges.indexes.size(); ++at) {
        const qint64 first = ranges.indexes[at];
        while (ranges.isByKey && at + 1 < ranges.indexes.size() &&
               ranges.indexes[at + 1] == ranges.indexes[at] + 1)
            ++at;
        const qint64 end = ranges.origin + (ranges.indexes[at] + 1) * ranges.width;
        // The key stands bare, so that an index or a partition applies.
        spans
            << (ranges.isByKey
                    ? position(ranges) +
                          QString(" between %1 and %2").arg(ranges.origin + first * ranges.width).arg(end - 1)
                    : QString::number(first));
    }
    if (!spans.isEmpty())
        conditions << (ranges.isByKey ? '(' + spans.join(" or ") + ')'
                                      : m_dialect.quotient(position(ranges), ranges.width) + " in (" +
                                            spans.join(", ") + ')');
    const QString table = (m_role == Role::Source ? m_pairing.source : m_pairing.target).fromItem(m_dialect);
    return "\nfrom " + table + (conditions.isEmpty() ? QString() : "\nwhere " + conditions.join(" and "));
}

SideQuery ParitySql::bounds() const
{
    const Column &key = columnOf(m_pairing.key.first());
    const QString name = m_dialect.identifier(key.name);
    // Where there can be none, an index answers at once.
    const QString nulls = key.isNullable ? "count(*) - count(" + name + ')' : "0";
    return {"select 1 as one, min(" + name + ") as lowest, max(" + name + ") as highest, " + nulls +
                " as nulls_found" + from({}),
            {"one", "lowest", "highest", "nulls_found"}};
}

SideQuery ParitySql::groups(const KeyRanges &ranges, qint64 width) const
{
    // 32 of a hash's 60 bits add up without overflow.
    constexpr qint64 unusedBits = 1 << 28;
    const QString offset =
        ranges.isByKey ? QString('(' + position(ranges) + " - (" + QString::number(ranges.origin) + "))")
                       : position(ranges);
    QStringList items = {
        m_dialect.quotient(offset, width), "count(*)",
        "sum(" + m_dialect.quotient(hashOf(m_pairing.key + m_pairing.values, true), unusedBits) + ')'};
    QStringList names = {"part", "all_rows", "checksum"};
    const QList<ColumnPair> summed = ranges.indexes.isEmpty() ? m_pairing.summed() : QList<ColumnPair>();
    for (qsizetype at = 0; at < summed.size(); ++at) {
        const Column &column = columnOf(summed[at]);
        items << m_dialect.exactTotal(m_dialect.identifier(column.name), column.kind);
        names << "sum" + QString::number(at);
    }
    for (qsizetype at = 0; at < items.size(); ++at)
        items[at] += " as " + names[at];
    return {"select " + items.join(",\n    ") + from(ranges) + "\ngroup by 1", names};
}

SideQuery ParitySql::rows(const KeyRanges &ranges) const
{
    QStringList items = {position(ranges) + " as place"};
    QStringList names = {"place"};
    for (qsizetype at = 0; at < m_pairing.key.size(); ++at) {
        names << "key" + QString::number(at);
        items << textOf(m_pairing.key[at]) + " as " + names.last();
    }
    for (qsizetype at = 0; at < m_pairing.values.size(); ++at) {
        const ColumnPair &pair = m_pairing.values[at];
        const bool isNumber = pair.form == ValueForm::Number || pair.form == ValueForm::Float;
        names << "value" + QString::number(at);
        items << (isNumber ? textOf(pair) : hashOf({pair}, false)) + " as " + names.last();
    }
    return {"select " + items.join(",\n    ") + from(ranges), names};
}

double floatOfText(const QString &text)
{
    if (text.startsWith('t'))
        return qQNaN();
    if (!text.contains('p'))
        return text.toDouble();
    return std::ldexp(static_cast<double>(text.section('p', 0, 0).toLongLong()),
                      text.section('p', 1).toInt() - mantissaBits);
}

} // namespace plumbline
