#pragma once

#include "variants.h"

#include "base/result.h"
#include "support/postgres_server.h"

namespace plumbline::bench {

/// Those that are timed unless another is asked for.
QList<const Variant *> timedVariants();

/// Times one diagnosis of a table with that many rows and a dozen columns or more. Gives a line of results.
Result<QString> timeDiagnosis(const Variant &variant, quint32 seed, qint64 rows,
                              const testing::PostgresServer *server);

} // namespace plumbline::bench
