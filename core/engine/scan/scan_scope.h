#pragma once

#include <QDateTime>
#include <QSet>

namespace plumbline {

/// The part of the estate that is measured between scans. The other monitors keep their last results.
struct ScanScope
{
    QSet<QString> assets; ///< Ids. All their monitors run, and reuse no result from `notBefore` or earlier.
    QDateTime notBefore;
    QSet<QString> models;   ///< Of these, only completeness is measured.
    bool isOfLoads = false; ///< It is at the expense of the budget for loads.
};

} // namespace plumbline
