#pragma once

#include "base/result.h"

namespace plumbline::testing {

/// Runs any statements on a file, which is made if need be. Returns the first value of the last result.
Result<QString> executeSqlite(const QString &path, const QString &sql);

} // namespace plumbline::testing
