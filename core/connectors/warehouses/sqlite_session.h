#pragma once

#include "connectors/warehouses/warehouse.h"

#include <QDeadlineTimer>

struct sqlite3;
struct sqlite3_stmt;

namespace plumbline {

/// A SQLite file, opened so that it can only be read, within a time limit. One that was replaced on disk
/// is opened again by the next statement.
class SqliteSession
{
public:
    SqliteSession(Connection connection, Seconds timeLimit);
    Q_DISABLE_COPY_MOVE(SqliteSession)

    const Connection &connection() const { return m_connection; }
    Result<> open();
    Result<Rows> query(const QString &sql);
    /// The name and declared type of each column of `sql`, which is not run.
    Result<QList<std::pair<QString, QString>>> declaredColumns(const QString &sql);
    /// Differs after every commit to the file. None if that cannot be told.
    std::optional<QString> fileMark() const;

private:
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)>;

    Result<Statement> prepare(const QString &sql);
    Error explain(const QString &message) const;

    Connection m_connection;
    Seconds m_timeLimit;
    QDeadlineTimer m_deadline;
    std::unique_ptr<sqlite3, int (*)(sqlite3 *)> m_handle;
};

} // namespace plumbline
