#include "config/dbt/profile_search.h"

#include "base/tr.h"
#include "config/dbt_profile.h"
#include "config/kinds.h"

#include <QDir>

namespace plumbline {
namespace {

/// In order. A folder that was asked for is the only one, as it is for dbt.
QStringList profileFolders(const ConnectionSettings &connection)
{
    if (!connection.dbtProfilesFolder.isEmpty())
        return {connection.dbtProfilesFolder};
    const QString given = dbtProfilesFolderOfEnvironment();
    if (given.isEmpty())
        return dbtWorkingFolders(connection) << QDir::home().filePath(".dbt");

    QStringList folders;
    for (const QString &start : dbtWorkingFolders(connection) + QStringList{QDir::currentPath()})
        folders << absolutePath(given, start);
    folders.removeDuplicates();
    return folders;
}

Result<QString> findProfilesFile(const ConnectionSettings &connection)
{
    const QStringList folders = profileFolders(connection);
    for (const QString &folder : folders) {
        if (const QString path = QDir(folder).filePath("profiles.yml"); QFile::exists(path))
            return path;
    }
    return Error{Tr::tr("There is no profiles.yml in %1. Name its folder with `profiles_dir` on the "
                        "connection, --profiles-dir for `plumb init`, or DBT_PROFILES_DIR.")
                     .arg(folders.join(Tr::tr(" or ")))}
        .at(connection.place);
}

} // namespace

Result<YamlNode> findDbtProfile(const ConnectionSettings &connection)
{
    TRY_LET(path, findProfilesFile(connection));
    TRY_LET(root, readYamlFile(path, path, RepeatedKeys::LastWins));
    const YamlNode profile = root[connection.dbtProfile];
    if (profile.isNull()) {
        QStringList names;
        for (const YamlNode &member : root.children) {
            if (member["outputs"].isMap())
                names << shownKey(member.key);
        }
        return Error{
            Tr::tr("There is no profile `%1`, which %2 names. Add it, or name one that is there: %3.")
                .arg(connection.dbtProfile, connection.place,
                     names.isEmpty() ? Tr::tr("none") : names.join(", "))}
            .at(path);
    }
    if (profile["outputs"].keys().isEmpty())
        return profile["outputs"].error(
            Tr::tr("The profile `%1` has no targets. List them under `outputs`.").arg(connection.dbtProfile));
    return profile;
}

QStringList dbtWorkingFolders(const ConnectionSettings &connection)
{
    return connection.dbtProjectFolders.isEmpty() ? QStringList{QDir(connection.folder).absolutePath()}
                                                  : connection.dbtProjectFolders;
}

} // namespace plumbline
