#pragma once

#include "connectors/warehouses/warehouse.h"
#include "model/check.h"

namespace plumbline {

/// The first row by column, without its NULLs.
QMap<QString, QString> figuresOf(const Rows &rows);

/// Measures afresh. An error, or nothing to judge, gives "not evaluated".
CheckResult runCheck(const Check &check, const Result<Warehouse *> &warehouse, const QDateTime &now);

} // namespace plumbline
