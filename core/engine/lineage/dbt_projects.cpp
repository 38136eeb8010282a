#include "engine/lineage/dbt_projects.h"

#include "config/dbt_project_file.h"
#include "engine/documents.h"
#include "lineage/dbt_target.h"
#include "lineage/readers/dbt_manifest.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace plumbline {
namespace {

struct ManifestPlace
{
    QString path; ///< Empty if there is none.
    QString artifacts;
    QString projectName;
};

QString targetProblem(const DbtProject &project, const ProjectSettings &settings,
                      const ConnectionSettings &connection)
{
    if (settings.anyTarget || connection.dbtProfile.isEmpty())
        return {};
    // A profile that cannot be read is reported when it is connected through.
    const auto profile = loadDbtProfile(connection);
    return profile ? otherTargetProblem(project, *profile, connection.dbtTarget) : QString();
}

Result<ManifestPlace> findManifest(const ProjectSettings &settings)
{
    const bool hasProjectFile = QFile::exists(settings.folder + "/dbt_project.yml");
    TRY_LET(projectFile, hasProjectFile ? loadDbtProjectFile(settings.folder) : DbtProjectFile());
    const QString artifacts = settings.artifacts.isEmpty()
                                  ? QDir(settings.folder).filePath(projectFile.targetPath)
                                  : settings.artifacts;
    return ManifestPlace{findDbtManifest(artifacts), QDir::cleanPath(artifacts), projectFile.name};
}

class ProjectsReader
{
public:
    ProjectsReader(Workspace &workspace, OriginStore &origins) : m_workspace(workspace), m_origins(origins) {}

    Result<ProjectsRead> read(bool trustsStored)
    {
        TRY_LET(stored, loadDocuments<DbtProject>(m_workspace.store(), document::project));
        m_stored = stored;
        for (const ProjectSettings &settings : m_workspace.settings().projects) {
            if (trustsStored && m_stored.contains(settings.path))
                m_read.projects << Project{settings, m_stored[settings.path]};
            else
                TRY(readProject(settings));
        }
        TRY(addImported());
        return m_read;
    }

private:
    Result<> readProject(const ProjectSettings &settings)
    {
        TRY_LET(place, findManifest(settings));
        if (place.path.isEmpty() && !(settings.artifactsUrl + settings.artifactsConnection).isEmpty()) {
            doWithout(settings, Tr::tr("Its manifest has not been fetched yet. A scan does so."));
            return {};
        }
        if (place.path.isEmpty()) {
            doWithout(settings,
                      Tr::tr("There is no manifest.json in %1. Run `dbt compile` against production, or "
                             "set the project's `artifacts`.")
                          .arg(place.artifacts));
            return {};
        }
        const QString origin = originOf({settings});
        const QString stamp = stampOfManifest(place.path);
        const DbtProject lastGood = m_stored.value(settings.path);
        const bool isUnchanged =
            m_stored.contains(settings.path) && m_origins.states().value(origin).stamp == stamp;
        TRY_LET(artifacts, isUnchanged ? DbtArtifacts{lastGood} : readDbtArtifacts(place.path));
        DbtProject &project = artifacts.project;
        const QString problem =
            targetProblem(project, settings, m_workspace.settings().connections.value(settings.connection));
        if (!problem.isEmpty()) {
            doWithout(settings, problem);
            return {};
        }
        // Each worker of a team has its own target folder, and dbt may last have run in another's.
        if (m_workspace.store().isShared() && project.generatedAt.isValid() &&
            project.generatedAt < lastGood.generatedAt) {
            m_read.projects << Project{settings, lastGood};
            return {};
        }
        if (isUnchanged) {
            m_origins.confirm(origin, stamp);
        } else {
            if (project.name.isEmpty())
                project.name = place.projectName;
            project.inheritCompiledCode(lastGood);
            m_read.changed.insert(settings.path, project);
            TRY(m_origins.take(origin, std::move(artifacts.lineage), settings.folder, stamp));
        }
        m_read.projects << Project{settings, project, QFileInfo(place.path).absolutePath()};
        for (const QString &notice : manifestNotices(project, settings.folder, m_workspace.now()))
            m_read.notices << settings.place + ": " + notice;
        return {};
    }

    void doWithout(const ProjectSettings &settings, const QString &whyNot)
    {
        if (const auto lastGood = m_stored.constFind(settings.path); lastGood != m_stored.cend()) {
            m_read.projects << Project{settings, *lastGood};
            m_read.notices << Tr::tr("%1: %2 Until then, the manifest of %3 is used.")
                                  .arg(settings.place, whyNot, minuteText(lastGood->generatedAt));
        } else {
            m_read.unread.insert(settings.path, settings.place + ": " + whyNot);
            m_origins.fail(originOf({settings}), m_read.unread[settings.path]);
        }
    }

    /// An import of a project that the workspace also reads itself would only double its nodes.
    Result<> addImported()
    {
        TRY_LET(imported, loadDocuments<DbtProject>(m_workspace.store(), document::importedProject));
        for (const DbtProject &dbt : std::as_const(imported)) {
            if (std::ranges::none_of(m_read.projects,
                                     [&](const Project &project) { return project.dbt.name == dbt.name; }))
                m_read.projects << Project{{}, dbt};
        }
        return {};
    }

    Workspace &m_workspace;
    OriginStore &m_origins;
    QMap<QString, DbtProject> m_stored;
    ProjectsRead m_read;
};

} // namespace

QString stampOfManifest(const QString &path)
{
    return stampOfFiles({path, findDbtCatalog(path)});
}

Result<bool> hasUnreadManifest(Workspace &workspace)
{
    TRY_LET(origins, OriginStore::open(workspace.store(), workspace.now()));
    return std::ranges::any_of(workspace.settings().projects, [&](const ProjectSettings &settings) {
        const Result<ManifestPlace> place = findManifest(settings);
        return place && !place->path.isEmpty() &&
               origins.states().value(originOf({settings})).stamp != stampOfManifest(place->path);
    });
}

Result<QString> manifestPathOf(const ProjectSettings &settings)
{
    TRY_LET(place, findManifest(settings));
    return place.path;
}

Result<QString> runResultsPathOf(const ProjectSettings &settings)
{
    TRY_LET(place, findManifest(settings));
    const QDir folder = place.path.isEmpty() ? QDir(place.artifacts) : QFileInfo(place.path).dir();
    return folder.filePath("run_results.json");
}

Result<ProjectsRead> readProjects(Workspace &workspace, OriginStore &origins)
{
    return ProjectsReader(workspace, origins).read(false);
}

Result<ProjectsRead> knownProjects(Workspace &workspace, OriginStore &origins)
{
    return ProjectsReader(workspace, origins).read(true);
}

Result<> storeProjects(Workspace &workspace, const ProjectsRead &read)
{
    Store &store = workspace.store();
    for (auto project = read.changed.begin(); project != read.changed.end(); ++project)
        TRY(store.putDocument(document::project, project.key(), toJson(*project).toObject()));
    TRY_LET(paths, store.documentKeys(document::project));
    for (const QString &path : std::as_const(paths)) {
        if (std::ranges::count(workspace.settings().projects, path, &ProjectSettings::path) == 0)
            TRY(store.removeDocument(document::project, path));
    }
    return {};
}

Result<> checkManifests(Workspace &workspace)
{
    TRY_LET(origins, OriginStore::open(workspace.store(), workspace.now()));
    for (const ProjectSettings &settings : workspace.settings().projects) {
        TRY_LET(place, findManifest(settings));
        if (!place.path.isEmpty() &&
            origins.states().value(originOf({settings})).stamp != stampOfManifest(place.path))
            TRY(readDbtManifest(place.path));
    }
    return {};
}

} // namespace plumbline
