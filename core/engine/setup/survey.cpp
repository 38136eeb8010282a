#include "engine/setup/survey.h"

#include "base/tr.h"
#include "config/kinds.h"
#include "engine/setup/names.h"
#include "lineage/readers/dbt_manifest.h"

#include <QDir>

#include <algorithm>

namespace plumbline {
namespace {

bool holdsInstalledCode(const QDir &folder)
{
    static const QStringList names = {"dbt_packages", "dbt_modules", "dbt_internal_packages", "node_modules",
                                      "site-packages"};
    return names.contains(folder.dirName()) || folder.exists("pyvenv.cfg") || folder.exists("conda-meta");
}

/// A project's own subfolders are not searched: what is there is its packages and their tests.
QStringList dbtProjectFoldersIn(const QDir &folder, int levelsBelow)
{
    if (folder.exists(dbtProjectFileName))
        return {folder.path()};
    QStringList found;
    if (levelsBelow == 0)
        return found;
    for (const QString &name :
         folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name)) {
        if (const QDir child(folder.filePath(name)); !holdsInstalledCode(child))
            found << dbtProjectFoldersIn(child, levelsBelow - 1);
    }
    return found;
}

/// The folder to name in plumbline.yml. Empty where dbt, run in the project, finds the profiles by itself.
QString profilesFolderFor(const QString &project, const QString &workspace, const QString &option)
{
    const auto holdsProfiles = [](const QString &folder) { return QDir(folder).exists("profiles.yml"); };
    const QString given = option.isEmpty() ? dbtProfilesFolderOfEnvironment() : option;
    if (given.isEmpty())
        return !holdsProfiles(project) && holdsProfiles(workspace) ? workspace : QString();
    const QString fromHere = absolutePath(given, QDir::currentPath());
    const QString fromProject = absolutePath(given, project);
    return !holdsProfiles(fromHere) && holdsProfiles(fromProject) ? fromProject : fromHere;
}

Result<FoundConnection> connectionFor(const FoundProject &project, const QString &workspace,
                                      const QString &profilesOption)
{
    const QString place = QDir(project.folder).filePath(dbtProjectFileName);
    if (project.file.profile.isEmpty())
        return Error{Tr::tr("The project names no `profile`. Add the one that it has in profiles.yml.")}.at(
            place);
    ConnectionSettings settings{.place = place,
                                .dbtProfile = project.file.profile,
                                .dbtProfilesFolder =
                                    profilesFolderFor(project.folder, workspace, profilesOption),
                                .dbtProjectFolders = {project.folder},
                                .folder = workspace};
    TRY_LET(profile, loadDbtProfile(settings));
    const QString production = targetNamedProduction(profile);
    const bool hasOneTarget = profile.targets.size() == 1;
    settings.dbtTarget = hasOneTarget           ? profile.targets.first().name
                         : production.isEmpty() ? profile.defaultTarget
                                                : production;
    return FoundConnection{settings, profile};
}

/// Projects with one profile in one file share a connection. Returns its index.
qsizetype addConnection(Survey &survey, const FoundConnection &connection)
{
    const auto same = std::ranges::find_if(survey.connections, [&](const FoundConnection &other) {
        return other.profile.file == connection.profile.file &&
               other.settings.dbtProfile == connection.settings.dbtProfile;
    });
    if (same != survey.connections.end())
        return same - survey.connections.begin();
    survey.connections << connection;
    return survey.connections.size() - 1;
}

void nameConnections(QList<FoundConnection> &connections)
{
    QStringList taken;
    for (FoundConnection &connection : connections) {
        const QString wanted = connections.size() == 1 ? "warehouse" : connection.settings.dbtProfile;
        connection.settings.name = takeUnusedName(wanted, taken);
    }
}

} // namespace

Result<Survey> surveyFolder(const QString &folder, const QString &profilesFolder)
{
    Survey survey{.folder = absolutePath(folder, QDir::currentPath())};
    for (const QString &projectFolder : dbtProjectFoldersIn(survey.folder, 2)) {
        TRY_LET(file, loadDbtProjectFile(projectFolder));
        FoundProject project{projectFolder, file};
        TRY_LET(connection, connectionFor(project, survey.folder, profilesFolder));
        project.connection = addConnection(survey, connection);
        if (const QString path = findDbtManifest(absolutePath(file.targetPath, projectFolder));
            !path.isEmpty()) {
            TRY_LET(manifest, readDbtManifest(path));
            project.manifest = std::move(manifest);
        }
        survey.projects << std::move(project);
    }
    nameConnections(survey.connections);
    return survey;
}

QString targetNamedProduction(const DbtProfile &profile)
{
    for (const QString word : {"prod", "production", "prd", "live"}) {
        for (const DbtTarget &target : profile.targets) {
            if (target.name.toLower() == word)
                return target.name;
        }
    }
    return {};
}

} // namespace plumbline
