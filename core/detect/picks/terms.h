#pragma once

#include "detect/picks/plan.h"
#include "sql/dialect.h"

namespace plumbline {

bool canMeasure(Measure::Kind kind, const Column &column);

/// SQL that counts the rows in which a column is null, zero or its default.
QString shareTerm(Measure::Kind kind, const Column &column, const Dialect &dialect);
/// What it counts, for zeros and defaults.
QString shareCondition(Measure::Kind kind, const Column &column, const Dialect &dialect);

/// The aggregates of one query, each of them once. The first counts the rows.
class Terms
{
public:
    /// Its place among them.
    qsizetype add(const QString &sql);
    qsizetype size() const { return m_sql.size(); }
    /// For a SELECT's list.
    QStringList columns() const;

private:
    QStringList m_sql = {"count(*)"};
};

/// The terms of one group of rows, or the sums of several groups'. NaN for a NULL.
struct Cell
{
    QList<double> terms;

    double rows() const { return terms.value(0); }
    void add(const Cell &other);
};

} // namespace plumbline
