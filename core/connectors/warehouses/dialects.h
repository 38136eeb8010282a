#pragma once

#include "sql/dialect.h"

namespace plumbline {

/// For SQL that is written without a connection. Null for a platform that no connector reads.
const Dialect *dialectOf(const QString &platform);

} // namespace plumbline
