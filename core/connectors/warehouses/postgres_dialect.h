#pragma once

#include "sql/dialect.h"

namespace plumbline {

/// For PostgreSQL 13 and later. No expression depends on the session's time zone.
const Dialect &postgresDialect();

} // namespace plumbline
