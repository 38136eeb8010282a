#include "engine/setup/plan.h"

#include "base/text.h"
#include "base/tr.h"
#include "engine/setup/model_files.h"
#include "engine/setup/names.h"
#include "engine/setup/selectors.h"
#include "lineage/dbt_target.h"

#include <QDir>
#include <QHash>
#include <QStandardPaths>

namespace plumbline {
namespace {

/// Relative to `start` if it is inside the workspace, so that the file works in every clone.
QString portablePath(const QString &path, const QString &start, const QString &workspace)
{
    const QString inWorkspace = QDir(workspace).relativeFilePath(path);
    if (inWorkspace == ".." || inWorkspace.startsWith("../"))
        return path;
    const QString relative = QDir(start).relativeFilePath(path);
    return relative.isEmpty() ? "." : QDir::cleanPath(relative);
}

class Planner
{
public:
    explicit Planner(const Survey &survey) : m_survey(survey), m_plan{.folder = survey.folder} {}

    Result<WorkspacePlan> plan(const QDateTime &now)
    {
        for (const FoundConnection &connection : m_survey.connections)
            TRY(addConnection(connection.settings));

        QList<QList<DbtNode>> nodesByProject;
        for (const FoundProject &project : m_survey.projects) {
            TRY_LET(nodes, project.manifest ? project.manifest->nodes
                                            : modelsFromFiles(project.folder, project.file));
            for (const DbtNode &node : nodes)
                m_namesakes[versionedName(node)] += node.resourceType == "model" ? 1 : 0;
            nodesByProject << nodes;
        }
        for (const FoundProject &project : m_survey.projects) {
            addProject(project, now);
            addJobs(project, nodesByProject.takeFirst());
        }
        if (!m_plan.jobs.isEmpty() && QStandardPaths::findExecutable("dbt").isEmpty())
            m_plan.notices << Tr::tr("The rebuild jobs run `dbt`, which is not on the PATH here. Start "
                                     "Plumbline where it is, or give its full path in each job.");
        return m_plan;
    }

private:
    QString fromWorkspace(const QString &path) const
    {
        return portablePath(path, m_plan.folder, m_plan.folder);
    }

    Result<> addConnection(ConnectionSettings connection)
    {
        TRY(resolveDbtTarget(connection, &m_plan.notices));
        if (!connection.dbtProfilesFolder.isEmpty())
            connection.dbtProfilesFolder = fromWorkspace(connection.dbtProfilesFolder);
        m_plan.connections << connection;
        return {};
    }

    void addProject(const FoundProject &project, const QDateTime &now)
    {
        const auto &[connection, profile] = m_survey.connections[project.connection];
        m_plan.projects << ProjectSettings{
            .type = "dbt", .path = fromWorkspace(project.folder), .connection = connection.name};
        if (!project.manifest) {
            notice(project,
                   Tr::tr("There is no manifest in %1, so the jobs come from the model files. Run `%2` "
                          "before the first scan.")
                       .arg(project.file.targetPath,
                            commandText(QStringList{"dbt", "compile"} + targetOptions(project))));
            return;
        }
        notice(project, otherTargetProblem(*project.manifest, profile, connection.dbtTarget));
        for (const QString &text : manifestNotices(*project.manifest, project.folder, now))
            notice(project, text);
    }

    void addJobs(const FoundProject &project, const QList<DbtNode> &nodes)
    {
        const QString directory = project.folder == m_plan.folder ? QString() : fromWorkspace(project.folder);
        for (const DbtNode &model : nodes) {
            if (!model.incremental)
                continue;
            const QString name = versionedName(model);
            if (!model.incremental->allowsFullRefresh) {
                notice(project,
                       Tr::tr("%1 gets no rebuild job: it sets `full_refresh: false`, so dbt would not "
                              "rebuild it.")
                           .arg(name));
                continue;
            }
            const QStringList command = QStringList{"dbt", "build", "--full-refresh", "--select"} +
                                        rebuildSelectors(model, nodes, project.file.modelPaths) +
                                        targetOptions(project);
            m_plan.jobs.insert(takeUnusedName("rebuild_" + QString(name).replace('.', '_'), m_jobNames),
                               {command, directory, {m_namesakes[name] > 1 ? model.id : name}});
        }
    }

    QStringList targetOptions(const FoundProject &project) const
    {
        const ConnectionSettings &connection = m_survey.connections[project.connection].settings;
        QStringList options = {"--target", connection.dbtTarget};
        if (!connection.dbtProfilesFolder.isEmpty())
            options << "--profiles-dir"
                    << portablePath(connection.dbtProfilesFolder, project.folder, m_plan.folder);
        return options;
    }

    void notice(const FoundProject &project, const QString &text)
    {
        if (!text.isEmpty())
            m_plan.notices << (project.folder == m_plan.folder ? text
                                                               : fromWorkspace(project.folder) + ": " + text);
    }

    const Survey &m_survey;
    WorkspacePlan m_plan;
    QHash<QString, int> m_namesakes;
    QStringList m_jobNames;
};

} // namespace

Result<WorkspacePlan> planWorkspace(const Survey &survey, const QDateTime &now)
{
    return Planner(survey).plan(now);
}

} // namespace plumbline
