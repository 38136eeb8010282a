#include "engine/doctor.h"

#include "base/text.h"
#include "connectors/code/checkout.h"
#include "connectors/orchestrators/orchestrator.h"
#include "engine/connection_views.h"
#include "engine/lineage/estate_reader.h"
#include "engine/scan/watch_list.h"
#include "engine/systems/source_readers.h"
#include "engine/trust.h"

#include <QDir>
#include <QStandardPaths>

#include <future>

namespace plumbline {
namespace {

Checkup failedCheckup(const QString &kind, const QString &name, const Error &error)
{
    return {kind, name, false, error.message};
}

Checkup examineConnection(const QString &name, const Result<Connection> &connection, const QString &type)
{
    const auto found = connection ? checkConnection(*connection) : connection.error();
    Checkup checkup = found ? Checkup{"connection", name, true, found->found, found->warnings}
                            : failedCheckup("connection", name, found.error());
    checkup.grants =
        connectionTypeNamed(connection ? connection->type : type).value_or(ConnectionType()).grants;
    return checkup;
}

QList<Checkup> examineConnections(const Settings &settings, Vault &vault)
{
    std::vector<std::future<Checkup>> pending;
    pending.reserve(settings.connections.size());
    for (const ConnectionSettings &connection : settings.connections)
        pending.push_back(std::async(std::launch::async, examineConnection, connection.name,
                                     resolveConnection(connection, vault), connection.type));
    QList<Checkup> checkups;
    for (std::future<Checkup> &checkup : pending)
        checkups << checkup.get();
    return checkups;
}

Checkup examineDbtProject(const ProjectSettings &project, const ProjectsRead &read)
{
    if (read.unread.contains(project.path))
        return failedCheckup("project", project.path, {read.unread[project.path]});
    const auto checkout = Checkout::open(project.folder, project.branch);
    if (!checkout)
        return failedCheckup("project", project.path, checkout.error());
    const QString branch = (*checkout)->branch();
    return {"project", project.path, true,
            branch.isEmpty() ? Tr::tr("Its manifest can be read. Its files on disk count as deployed.")
                             : Tr::tr("Its manifest can be read. %1 counts as deployed.").arg(branch)};
}

/// Fetches them, so that the projects can be examined before the first scan.
QList<Checkup> examineArtifacts(Workspace &workspace)
{
    QList<Checkup> checkups;
    for (const SystemReader &reader : artifactReaders(workspace)) {
        const QString project = reader.name.section(':', 1);
        const auto fetched = reader.read({}, workspace.now());
        checkups << (fetched ? Checkup{"artifacts", project, true, Tr::tr("They can be fetched.")}
                             : failedCheckup("artifacts", project, fetched.error()));
    }
    return checkups;
}

QList<Checkup> examineProjects(Workspace &workspace)
{
    const Settings &settings = workspace.settings();
    const auto reader = EstateReader::open(workspace, EstateReader::Occasion::Scan);
    if (!reader)
        return {failedCheckup("project", {}, reader.error())};
    QList<Checkup> checkups;
    for (const ProjectSettings &project : settings.projects)
        checkups << examineDbtProject(project, reader->dbtProjects());
    if (!checkups.isEmpty())
        checkups.last().warnings = reader->dbtProjects().notices;
    for (const ProjectSettings &project : settings.otherProjects) {
        const bool exists = QFileInfo::exists(project.folder);
        checkups << Checkup{
            "project", project.path, exists,
            exists ? Tr::tr("It is there.")
                   : Tr::tr("%1: There is no %2. Mend `path`.").arg(project.place, project.folder)};
    }
    return checkups;
}

/// Tables are looked for only on `sound` connections, whose failures would otherwise be told twice.
QList<Checkup> examineMonitors(Workspace &workspace, const QStringList &sound)
{
    const auto estate = workspace.estate();
    if (!estate)
        return {failedCheckup("monitors", {}, estate.error())};
    QList<Checkup> checkups;
    for (const MonitorSettings &monitor : workspace.settings().monitors) {
        if (!sound.contains(monitor.connection))
            continue;
        const auto warehouse = workspace.warehouse(monitor.connection);
        // It may go by dbt's name for it.
        const auto asset = monitoredAsset(monitor, workspace.settings(), (*estate)->graph);
        const auto table =
            warehouse ? (*warehouse)->describe(asset ? asset->relation : monitor.table) : warehouse.error();
        QStringList named = monitor.by.value_or(QStringList()) + monitor.key.value_or(QStringList()) +
                            monitor.columns.value_or(QStringList());
        named << monitor.time.value_or(QString()) << monitor.loadTime.value_or(QString());
        named.removeAll(QString());
        if (const auto columns = table ? table->columnsNamed(named) : table.error(); !columns)
            checkups << failedCheckup("monitors", monitor.table.dotted(), columns.error().at(monitor.place));
    }
    const Watched watched = watchedOf(**estate, workspace.settings());
    for (const MonitorStatus &status : watched.unplaced)
        checkups << failedCheckup("monitors", status.assetName, {status.summary});
    if (const QStringList notices = watched.notices + (*estate)->notices;
        checkups.isEmpty() || !notices.isEmpty())
        checkups << Checkup{
            "monitors", {}, true, Tr::tr("Declared: %1.").arg(workspace.settings().monitors.size()), notices};
    return checkups;
}

QList<Checkup> examinePolicy(Workspace &workspace)
{
    const Settings &settings = workspace.settings();
    const bool isSigned = !workspace.history().workspaceId().isEmpty();
    QList<Checkup> checkups = {
        {"policy",
         {},
         true,
         isSigned ? Tr::tr("One is in force.") : Tr::tr("None is in force, so Plumbline only observes."),
         trustNotices(workspace)}};
    if (workspace.history().isStopped())
        checkups.last().warnings << Tr::tr(
            "All dispatch is stopped. An admin lifts that with `plumb resume`.");
    for (auto job = settings.policy.jobs.begin(); job != settings.policy.jobs.end(); ++job) {
        const QDir folder(QDir(settings.folder).absoluteFilePath(job->directory));
        const QString program = job->command.value(0);
        const QString path = program.contains('/') ? folder.absoluteFilePath(program) : program;
        if (!program.isEmpty() && (!folder.exists() || QStandardPaths::findExecutable(path).isEmpty()))
            checkups << Checkup{
                "job", job.key(), false,
                Tr::tr("`%1` cannot be run in %2. Install it, or mend the job's `command` and `dir`.")
                    .arg(program, folder.absolutePath())};
    }
    return checkups;
}

/// Lists only those that their orchestrator does not have, or would not run.
QList<Checkup> examineOrchestratedJobs(Workspace &workspace, const QStringList &soundConnections)
{
    QList<Checkup> checkups;
    for (const auto &[name, job] : workspace.settings().policy.jobs.asKeyValueRange()) {
        if (!soundConnections.contains(job.via))
            continue;
        const auto orchestrator = workspace.orchestrator(job.via);
        const Result<RemoteJob> remote = orchestrator ? (*orchestrator)->job(job.name) : orchestrator.error();
        if (!remote)
            checkups << failedCheckup("job", name, remote.error());
        else if (job.mayRun && !remote->obstacle.isEmpty())
            checkups << Checkup{"job", name, true, Tr::tr("It is there."), {remote->obstacle}};
    }
    return checkups;
}

Checkup examineAlerts(Workspace &workspace)
{
    const Settings &settings = workspace.settings();
    const auto views = connectionViews(workspace);
    if (!views)
        return failedCheckup("alerts", {}, views.error());
    Checkup checkup{"alerts", {}, true, Tr::tr("Routes: %1.").arg(settings.alerts.routes.size())};
    if (settings.alerts.routes.isEmpty())
        checkup.warnings << Tr::tr(
            "No one is told of an incident. Add a connection, as with `plumb connect slack`.");
    for (const ConnectionView &view : *views) {
        if (view.waitingAlerts > 0)
            checkup.warnings << Tr::tr("Waiting for `%1`: %2. `plumb alerts --send` tries again.")
                                    .arg(view.settings.name, groupedText(view.waitingAlerts));
    }
    return checkup;
}

} // namespace

QList<Checkup> examineWorkspace(const QString &folder, const OpenOptions &options)
{
    const auto settings = loadSettings(folder);
    if (!settings)
        return {failedCheckup("settings", settingsFileName, settings.error())};
    const auto vault = openVault(options.keysFolder);
    QList<Checkup> checkups = {{"settings", settingsFileName, true,
                                Tr::tr("It can be read. Keys are kept in %1.").arg(vault->location())}};
    QStringList sound;
    for (const Checkup &connection : examineConnections(*settings, *vault)) {
        checkups << connection;
        if (connection.isSound)
            sound << connection.name;
    }

    const auto opened = Workspace::open(folder, options);
    if (!opened)
        return checkups << failedCheckup("store", {}, opened.error());
    Workspace &workspace = **opened;
    checkups << Checkup{
        "store",
        {},
        true,
        Tr::tr("The ledger is whole. Entries: %1.").arg(groupedText(workspace.history().length()))};
    checkups += examineArtifacts(workspace);
    return checkups + examineProjects(workspace) + examineMonitors(workspace, sound) +
           examinePolicy(workspace) + examineOrchestratedJobs(workspace, sound) +
           QList{examineAlerts(workspace)};
}

} // namespace plumbline
