#pragma once

#include "sql/dialect.h"

namespace plumbline {

/// SQLite has no decimal type, so fractions are summed as whole millionths: only `decimal` can read such a
/// sum.
const Dialect &sqliteDialect();

} // namespace plumbline
