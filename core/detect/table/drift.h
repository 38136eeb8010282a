#pragma once

#include <QMap>
#include <QString>

namespace plumbline {

/// Rows, by bin.
using BinCounts = QMap<QString, qint64>;

qint64 rowsIn(const BinCounts &bins);

struct Shifted
{
    double index = 0;  ///< The population stability index.
    double noise = 0;  ///< What chance would seldom exceed, between two samples of these sizes.
    QString bin;       ///< That adds most to it,
    double before = 0; ///< with its share of the rows then
    double after = 0;  ///< and now.
};

Shifted shiftBetween(const BinCounts &before, const BinCounts &after);

} // namespace plumbline
