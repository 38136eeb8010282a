#pragma once

#include "base/result.h"

#include <QDate>

namespace plumbline::demo {

/// Writes what the course platform's warehouse has billed for each day up to `last`, as its billing export
/// would.
Result<> writeWarehouseBill(const QString &folder, const QDate &last);

} // namespace plumbline::demo
