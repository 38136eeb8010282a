#include "demo/demo.h"

#include "base/files.h"
#include "base/tr.h"
#include "config/keyring.h"
#include "demo/dbt_player.h"
#include "demo/loader.h"
#include "demo/project_files.h"
#include "demo/repository.h"

#include <QDir>

namespace plumbline::demo {
namespace {

constexpr int daysOfHistory = 49;
constexpr int healthyScans = 3;
constexpr int secondsToBuild = 300;

QString keysFolderOf(const QString &folder)
{
    return folder + "/.demo/keys";
}

QDateTime latestBuildTime(const QDateTime &now)
{
    const QDateTime today(now.date(), QTime(6, 0), Qt::UTC);
    return today <= now ? today : today.addDays(-1);
}

Result<> writeProject(const QString &folder, const QDateTime &importAt)
{
    const auto vault = openVault(keysFolderOf(folder));
    QMap<QString, QString> keys;
    for (const char *role : {"owner", "lead"}) {
        TRY_LET(key, Keyring(*vault).createPersonKey(role, passphrase));
        keys[role] = key;
    }
    const QMap<QString, QString> files = projectFiles(keys, importAt.date());
    for (auto file = files.begin(); file != files.end(); ++file)
        TRY(writeFile(folder + '/' + file.key(), file->toUtf8()));
    return commitProject(folder, importAt.addDays(-daysOfHistory));
}

Result<> requireDemo(const QString &folder)
{
    return isDemo(folder) ? Result<>() : Error{Tr::tr("This folder holds no demo.")}.at(folder);
}

} // namespace

Result<> create(const QString &folder, const Progress &progress)
{
    if (QFileInfo::exists(folder) &&
        (!QFileInfo(folder).isDir() ||
         !QDir(folder).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden)))
        return Error{Tr::tr("The demo needs an empty or new folder, and there is something here already.")}
            .at(folder);
    const auto step = [&](const QString &text) {
        return !progress || progress(text) ? Result<>() : Error{Tr::tr("The demo was cancelled.")};
    };

    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QDateTime badBuildAt = latestBuildTime(now);
    const QDateTime importAt(badBuildAt.date().addDays(-1), QTime(21, 0), Qt::UTC);
    TRY(step(Tr::tr("Writing the dbt project and its repository")));
    TRY(writeProject(folder, importAt));

    // The ordinary engine watches the last days go by, on a clock that the demo turns.
    QDateTime time = badBuildAt.addDays(-healthyScans);
    OpenOptions options = optionsFor(folder);
    options.clock = [&time] { return time; };
    TRY_LET(engine, Engine::open(folder, options));
    TRY(engine->signPolicy({"owner", passphrase}));

    Loader loader(folder, badBuildAt.date().addDays(-daysOfHistory).startOfDay(Qt::UTC), importAt,
                  badBuildAt);
    for (int day = healthyScans; day >= 0; --day) {
        time = badBuildAt.addDays(-day);
        TRY(step(day > 0 ? Tr::tr("Loading, building and scanning %1").arg(time.date().toString(Qt::ISODate))
                         : Tr::tr("Importing a partner's enrollments, building and scanning")));
        TRY(loader.loadUntil(time));
        TRY(playDbtBuild(folder, day == healthyScans ? Build::Full : Build::Incremental, time));
        time = std::min(time.addSecs(secondsToBuild), now);
        TRY(engine->scan());
    }
    return loader.loadUntil(now);
}

bool isDemo(const QString &folder)
{
    return QFileInfo(keysFolderOf(folder)).isDir();
}

OpenOptions optionsFor(const QString &folder)
{
    // Keys inside a workspace cannot be trusted with real jobs, so a folder that poses as a demo gains
    // nothing.
    return isDemo(folder) ? OpenOptions{keysFolderOf(folder), {"plumb", "demo", ".", "--rebuild"}}
                          : OpenOptions();
}

Result<> merge(const QString &folder, const QString &diff)
{
    TRY(requireDemo(folder));
    return commitDiff(folder, diff, QDateTime::currentDateTimeUtc());
}

Result<> rebuild(const QString &folder)
{
    TRY(requireDemo(folder));
    return playDbtBuild(folder, Build::Full, QDateTime::currentDateTimeUtc());
}

} // namespace plumbline::demo
