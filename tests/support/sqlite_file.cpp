#include "support/sqlite_file.h"

#include <QScopeGuard>

#include <sqlite3.h>

namespace plumbline::testing {

Result<QString> executeSqlite(const QString &path, const QString &sql)
{
    constexpr int patienceMs = 30'000;
    sqlite3 *database = nullptr;
    const auto close = qScopeGuard([&] { sqlite3_close(database); });
    const auto failure = [&] { return Error{QString::fromUtf8(sqlite3_errmsg(database))}.at(path); };
    if (sqlite3_open(path.toUtf8(), &database) != SQLITE_OK)
        return failure();
    sqlite3_busy_timeout(database, patienceMs);

    const QByteArray text = sql.toUtf8();
    QString value;
    for (const char *rest = text.constData(); *rest != '\0';) {
        sqlite3_stmt *statement = nullptr;
        if (sqlite3_prepare_v2(database, rest, -1, &statement, &rest) != SQLITE_OK)
            return failure();
        if (!statement)
            continue;
        const auto finalize = qScopeGuard([&] { sqlite3_finalize(statement); });
        int status = sqlite3_step(statement);
        const unsigned char *first = status == SQLITE_ROW ? sqlite3_column_text(statement, 0) : nullptr;
        value = QString::fromUtf8(reinterpret_cast<const char *>(first));
        while (status == SQLITE_ROW)
            status = sqlite3_step(statement);
        if (status != SQLITE_DONE)
            return failure();
    }
    return value;
}

} // namespace plumbline::testing
