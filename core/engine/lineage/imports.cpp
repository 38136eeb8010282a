#include "engine/lineage/imports.h"

#include "base/text_files.h"
#include "engine/documents.h"
#include "engine/lineage/dbt_projects.h"
#include "engine/lineage/estate_reader.h"
#include "engine/lineage/imported_meltano.h"
#include "engine/watch/scan_requests.h"
#include "lineage/detail_texts.h"
#include "lineage/readers/dbt_manifest.h"
#include "lineage/readers/openlineage.h"

#include <QDir>
#include <QFileInfo>

namespace plumbline {
namespace {

Result<Imported> importManifest(Workspace &workspace, const QString &manifest)
{
    const QString prefix = originOf({});
    const QString stamp = stampOfManifest(manifest);
    TRY_LET(stored, OriginStore::open(workspace.store(), workspace.now()));
    for (const QString &name : stored.states().keys()) {
        if (name.startsWith(prefix) && stored.confirm(name, stamp)) {
            TRY(stored.save());
            const OriginState state = stored.states().value(name);
            return Imported{"dbt", name.mid(prefix.size()), state.nodes, state.edges, 0, true};
        }
    }

    TRY_LET(artifacts, readDbtArtifacts(manifest));
    DbtProject &project = artifacts.project;
    const QDir target = QFileInfo(manifest).absoluteDir();
    if (project.name.isEmpty())
        project.name = target.dirName();
    const QString folder =
        target.exists("../dbt_project.yml") ? QDir::cleanPath(target.filePath("..")) : QString();
    Fragment &lineage = artifacts.lineage;
    const Imported imported{"dbt", project.name, lineage.nodes.size(),    lineage.edges.size(),
                            0,     false,        messagesOf(lineage.gaps)};
    TRY(changeOrigins(workspace, [&](OriginStore &origins) -> Result<> {
        TRY(workspace.store().putDocument(document::importedProject, project.name,
                                          toJson(project).toObject()));
        origins.noteOtherChange();
        return origins.take(prefix + project.name, std::move(lineage), folder, stamp);
    }));
    return imported;
}

Result<Imported> importMeltano(Workspace &workspace, const QString &path)
{
    TRY_LET(project, readMeltanoProject(path, {}));
    const QDir folder = QFileInfo(path).isDir() ? QDir(path) : QFileInfo(path).dir();
    const QString name = QDir(folder.canonicalPath()).dirName();
    TRY_LET(estate, storedEstate(workspace));
    Fragment fragment = fragmentOf(project, {.path = name, .tables = loadableTablesIn(estate.graph, {})});
    const Imported imported{"meltano", name,  fragment.nodes.size(),    fragment.edges.size(),
                            0,         false, messagesOf(fragment.gaps)};
    TRY(changeOrigins(workspace, [&](OriginStore &origins) -> Result<> {
        TRY(workspace.store().putDocument(document::importedMeltano, name, toJson(project).toObject()));
        origins.noteOtherChange();
        return origins.take(importedMeltanoPrefix + name, std::move(fragment), folder.canonicalPath());
    }));
    return imported;
}

Result<Imported> importEvents(Workspace &workspace, const QString &path)
{
    Store &store = workspace.store();
    Imported imported{.format = eventsOrigin};
    TRY(changeOrigins(workspace, [&](OriginStore &origins) -> Result<> {
        TRY_LET(stored, store.document(document::events, eventsOrigin));
        TRY_LET(state, fromJson<OpenLineageState>(stored.value_or(QJsonObject())));
        TRY_LET(read, readOpenLineage(path, state));
        Fragment fragment = fragmentOf(state);
        imported = {eventsOrigin, {},    fragment.nodes.size(), fragment.edges.size(),
                    read.events,  false, read.skipped};
        origins.replace(eventsOrigin, std::move(fragment));
        return store.putDocument(document::events, eventsOrigin, toJson(state).toObject());
    }));
    return imported;
}

/// The name of a job of which a run has ended since `before`; empty if there is none.
QString jobWithNewlyEndedRun(const OpenLineageState &before, const OpenLineageState &after)
{
    for (const auto &[id, job] : after.jobs.asKeyValueRange()) {
        const QMap<QString, openlineage::Run> known = before.jobs.value(id).runs;
        for (const auto &[runId, run] : job.runs.asKeyValueRange()) {
            const openlineage::Run was = known.value(runId);
            if (run.completedAt != was.completedAt || run.hasFailed != was.hasFailed)
                return job.name;
        }
    }
    return {};
}

bool isMeltanoProject(const QString &path)
{
    const QFileInfo file(path);
    return file.isDir() ? QDir(path).exists("meltano.yml")
                        : QStringList{"yml", "yaml"}.contains(file.suffix(), Qt::CaseInsensitive);
}

/// Empty if `path` is no manifest, nor a folder that has one.
QString manifestAt(const QString &path)
{
    const QFileInfo file(path);
    if (file.isDir())
        return findDbtManifest(QDir(path).exists("dbt_project.yml") ? QString(path + "/target") : path);
    if (file.fileName().startsWith("manifest", Qt::CaseInsensitive))
        return path;
    auto bytes = readFile(path, 1024 * mebibyte);
    const QByteArray text = bytes ? asUtf8(*std::move(bytes)) : QByteArray();
    return text.contains("\"dbt_schema_version\"") && !text.contains("\"eventTime\"") ? path : QString();
}

} // namespace

Result<> noteGraphChange(Workspace &workspace)
{
    workspace.setEstate(std::nullopt);
    TRY_LET(imports, loadWorkspaceDocument<Imports>(workspace.store()));
    return saveWorkspaceDocument(workspace.store(), Imports{imports.count + 1});
}

Result<> changeOrigins(Workspace &workspace, const std::function<Result<>(OriginStore &)> &change)
{
    Store &store = workspace.store();
    return store.write([&]() -> Result<> {
        TRY_LET(origins, OriginStore::open(store, workspace.now()));
        TRY(change(origins));
        const bool changesGraph = origins.changesGraph();
        TRY(origins.save());
        return changesGraph ? noteGraphChange(workspace) : Result<>();
    });
}

Result<Imported> importPath(Workspace &workspace, const QString &path)
{
    if (!QFileInfo::exists(path))
        return Error{Tr::tr("There is no such file or folder.")}.at(path);
    if (isMeltanoProject(path))
        return importMeltano(workspace, path);
    if (const QString manifest = manifestAt(path); !manifest.isEmpty())
        return importManifest(workspace, manifest);
    if (QDir(path).exists("dbt_project.yml"))
        return Error{Tr::tr("This dbt project has no target/manifest.json. Run `dbt compile`, or give the "
                            "manifest's path.")}
            .at(path);
    return importEvents(workspace, path);
}

Result<QStringList> receiveEvents(Workspace &workspace, const QList<QJsonObject> &events)
{
    Store &store = workspace.store();
    QStringList refusals;
    TRY(changeOrigins(workspace, [&](OriginStore &origins) -> Result<> {
        TRY_LET(stored, store.document(document::events, eventsOrigin));
        TRY_LET(before, fromJson<OpenLineageState>(stored.value_or(QJsonObject())));
        OpenLineageState state = before;
        for (const QJsonObject &event : events) {
            const Result<> added = addOpenLineageEvent(event, state);
            refusals << (added ? QString() : added.error().message);
        }
        if (!refusals.contains(QString()))
            return {};
        forgetOldRuns(state);
        const QJsonObject json = toJson(state).toObject();
        if (json == stored)
            return {};
        origins.replace(eventsOrigin, fragmentOf(state));
        TRY(store.putDocument(document::events, eventsOrigin, json));
        const QString job = jobWithNewlyEndedRun(before, state);
        return job.isEmpty() ? Result<>() : reportEndOfRun(store, job);
    }));
    return refusals;
}

} // namespace plumbline
