#include "detect/picks/terms.h"

#include <cmath>

namespace plumbline {

bool canMeasure(Measure::Kind kind, const Column &column)
{
    // The sum of one row is its value.
    if (column.isPersonal && (kind == Measure::Kind::Sum || kind == Measure::Kind::Mean))
        return false;
    if (kind == Measure::Kind::DefaultShare)
        return column.kind == ColumnKind::Text ||
               (!column.defaultValue.isEmpty() && column.kind != ColumnKind::Other);
    return kind == Measure::Kind::NullShare || column.isNumber();
}

QString shareTerm(Measure::Kind kind, const Column &column, const Dialect &dialect)
{
    return kind == Measure::Kind::NullShare
               ? "count(*) - count(" + dialect.identifier(column.name) + ')'
               : "count(case when " + shareCondition(kind, column, dialect) + " then 1 end)";
}

QString shareCondition(Measure::Kind kind, const Column &column, const Dialect &dialect)
{
    const QString name = dialect.identifier(column.name);
    QStringList conditions;
    if (kind == Measure::Kind::ZeroShare)
        conditions << (column.kind == ColumnKind::Decimal ? dialect.summable(name, column.kind) : name) +
                          " = 0";
    else if (!column.defaultValue.isEmpty())
        conditions << name + " = " + column.defaultValue;
    // What loaders and applications write for want of a value.
    if (column.kind == ColumnKind::Text)
        conditions << name +
                          " in ('', 'unknown', 'Unknown', 'UNKNOWN', 'n/a', 'N/A', 'null', 'NULL', 'None')";
    return conditions.join(" or ");
}

qsizetype Terms::add(const QString &sql)
{
    if (!m_sql.contains(sql))
        m_sql << sql;
    return m_sql.indexOf(sql);
}

QStringList Terms::columns() const
{
    QStringList named = {m_sql.first() + " as row_count"};
    for (qsizetype index = 1; index < m_sql.size(); ++index)
        named << m_sql[index] + " as term_" + QString::number(index);
    return named;
}

void Cell::add(const Cell &other)
{
    terms.resize(other.terms.size(), std::nan(""));
    for (qsizetype index = 0; index < terms.size(); ++index) {
        if (!std::isnan(other.terms[index]))
            terms[index] = other.terms[index] + (std::isnan(terms[index]) ? 0 : terms[index]);
    }
}

} // namespace plumbline
