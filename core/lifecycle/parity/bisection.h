#pragma once

#include "lifecycle/parity/parity_sql.h"
#include "lifecycle/parity/row_differences.h"
#include <functional>

namespace plumbline {

/// One side's rows, added up.
struct SideTotals
{
    qint64 rows = 0;
    qint64 checksum = 0;
    QStringList sums; ///< Exact decimals, by `Pairing::summed`; or what the engine gave instead, such as NaN.
    QString query;
};

/// Compares two tables range by range, and splits the ranges that differ until their rows are few enough to
/// fetch.
class Bisection
{
public:
    Bisection(const Pairing &pairing, ParitySide &source, ParitySide &target);

    /// The one pass over all rows.
    Result<std::pair<SideTotals, SideTotals>> addUp();
    /// After that, whether each range agreed.
    bool allAgree() const { return m_differing.isEmpty(); }
    Result<RowDifferences> findRows();
    /// That both sides have sent.
    qint64 rowsRead() const { return m_rowsRead; }

private:
    using Answers = std::pair<Rows, Rows>;

    Result<Answers> askBoth(const std::function<SideQuery(const ParitySql &)> &query);
    Result<> chooseRanges();
    Result<Answers> split(qint64 width);
    qint64 rowsInQuestion() const;

    const Pairing &m_pairing;
    ParitySide &m_source;
    ParitySide &m_target;
    KeyRanges m_ranges;
    QMap<qint64, qint64> m_differing; ///< The rows of each range that differs, on its fuller side.
    bool m_areAll = true;
    qint64 m_rowsRead = 0;
};

} // namespace plumbline
