#include "database.h"

#include "support/sqlite_file.h"

namespace plumbline::bench {

Result<> Database::create() const
{
    if (!server)
        return {};
    qputenv("WAREHOUSE_PASSWORD", server->password().toUtf8());
    TRY(server->execute("postgres", "drop database if exists " + name + " with (force)"));
    TRY(server->createDatabase(name));
    TRY(execute("create schema raw; create schema marts"));
    return {};
}

Result<QString> Database::execute(const QString &sql) const
{
    auto result = server ? server->execute(name, sql)
                         : testing::executeSqlite(folder + name + ".db", "pragma synchronous = off;" + sql);
    return result ? result : Error{result.error().message + " in " + sql.left(400)};
}

QString Database::connection() const
{
    if (!server)
        return QString("  %1: {type: sqlite, path: %1.db}\n").arg(name);
    return QString("  %1: {type: postgres, host: 127.0.0.1, port: %2, database: %1, user: %3, "
                   "password: \"env:WAREHOUSE_PASSWORD\"}\n")
        .arg(name, QString::number(server->port()), server->user());
}

} // namespace plumbline::bench
