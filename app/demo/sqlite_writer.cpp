#include "demo/sqlite_writer.h"

#include "demo/project_files.h"

#include <sqlite3.h>

#include <memory>

namespace plumbline::demo {

Result<> writeToWarehouse(const QString &folder, const QStringList &statements)
{
    constexpr int patienceMSecs = 30'000;
    const QString path = folder + '/' + databaseFile;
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

} // namespace plumbline::demo
