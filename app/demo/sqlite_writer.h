#pragma once

#include "base/result.h"

#include <QStringList>

namespace plumbline::demo {

/// Runs statements on the demo's database in one transaction, as its loader and its dbt would.
Result<> writeToWarehouse(const QString &folder, const QStringList &statements);

} // namespace plumbline::demo
