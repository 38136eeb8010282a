#pragma once

#include <QString>

namespace plumbline {

/// Of the table in which a plan saves the rows that it will change: `orders_saved_inc7`, or
/// `orders_saved_mig2`.
QString holdingTableName(const QString &table, const QString &occasion);

/// It, or one whose name goes on from it.
bool isHoldingTableName(const QString &name);

} // namespace plumbline
