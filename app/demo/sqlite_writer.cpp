#include "demo/sqlite_writer.h"

#include <sqlite3.h>

#include <memory>

namespace plumbline::demo {

Result<> writeToDatabase(const QString &path, const QStringList &statements)
{
    constexpr int patienceMSecs = 30'000;

    sqlite3 *handle = nullptr;
    const int opened = sqlite3_open(path.toUtf8(), &handle);
    const std::unique_ptr<sqlite3, decltype(&sqlite3_close)> database(handle, sqlite3_close);
    const QString script = "begin immediate;\n" + statements.join(";\n") + ";\ncommit";
    if (opened != SQLITE_OK || sqlite3_busy_timeout(handle, patienceMSecs) != SQLITE_OK ||
        sqlite3_exec(handle, script.toUtf8(), nullptr, nullptr, nullptr) != SQLITE_OK) {
        return Error{QString::fromUtf8(sqlite3_errmsg(handle))}.at(path);
    }
    return {};
}

QString withNumbers(qint64 first, qint64 last)
{
    return QString(
               "with recursive numbers(n) as (select %1 union all select n + 1 from numbers where n < %2) ")
        .arg(first)
        .arg(last);
}

QString scattered(const QString &seed, int below)
{
    return QString("((%1) % 99991 * 7919 % 99991 * ((%1) % 99991 + 4241) % 99991 % %2)")
        .arg(seed, QString::number(below));
}

} // namespace plumbline::demo
