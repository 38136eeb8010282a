#pragma once

#include "base/result.h"
#include "support/postgres_server.h"

namespace plumbline::bench {

/// One that the benchmark writes: a SQLite file in `folder`, or else a database of `server`.
struct Database
{
    const testing::PostgresServer *server = nullptr;
    QString folder;
    QString name;

    /// In place of an earlier case's.
    Result<> create() const;
    /// Gives the first value of the last statement.
    Result<QString> execute(const QString &sql) const;
    /// As plumbline.yml has it.
    QString connection() const;
};

} // namespace plumbline::bench
