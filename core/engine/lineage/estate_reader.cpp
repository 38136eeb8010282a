#include "engine/lineage/estate_reader.h"

#include "engine/documents.h"
#include "engine/lineage/file_owners.h"
#include "engine/lineage/imported_meltano.h"
#include "engine/lineage/project_readers.h"
#include "engine/lineage/warehouse_origins.h"
#include "engine/systems/system_reader.h"
#include "lineage/sites.h"

#include <QFileInfo>
#include <algorithm>

namespace plumbline {

QString originOfProject(const ProjectSettings &project)
{
    return project.type + ':' + project.path;
}

EstateReader::EstateReader(Workspace &workspace, Occasion occasion, OriginStore origins)
    : m_workspace(&workspace), m_occasion(occasion), m_origins(std::move(origins))
{
}

Result<EstateReader> EstateReader::open(Workspace &workspace, Occasion occasion)
{
    TRY_LET(origins, OriginStore::open(workspace.store(), workspace.now()));
    EstateReader reader(workspace, occasion, origins);
    TRY_LET(dbt, (occasion == Occasion::Scan ? readProjects : knownProjects)(workspace, reader.m_origins));
    reader.m_dbt = std::move(dbt);
    return reader;
}

QStringList EstateReader::connectionsInUse() const
{
    const Settings &settings = m_workspace->settings();
    QStringList connections = settings.watch.derives ? settings.watch.connections : QStringList();
    for (const ProjectSettings &project : settings.projects + settings.otherProjects)
        connections << project.connection;
    for (const MonitorSettings &monitor : settings.monitors)
        connections << monitor.connection;
    connections.removeDuplicates();
    return connections;
}

bool EstateReader::isInUse(const QString &origin) const
{
    const Settings &settings = m_workspace->settings();
    const auto isOf = [&](const QString &connection) {
        return origin == cataloguePrefix + connection || origin.startsWith(dltOrigin(connection, {}));
    };
    return origin.startsWith(importPrefix) || origin.startsWith(systemPrefix) || origin == eventsOrigin ||
           std::ranges::any_of(connectionsInUse(), isOf) ||
           std::ranges::count(settings.projects + settings.otherProjects, origin, originOfProject) > 0;
}

Result<> EstateReader::readProject(const ProjectSettings &project, const ProjectFolder &folder)
{
    auto fragment = readProjectFolder(project, folder);
    if (!fragment) {
        m_problems << fragment.error().at(project.place).message;
        m_origins.fail(originOfProject(project), m_problems.last());
        return {};
    }
    QStringList unread;
    for (const Gap &gap : std::as_const(fragment->gaps)) {
        if (gap.kind == Gap::Kind::Unread)
            unread << gap.message;
    }
    if (unread.size() > 1)
        unread.first() += ' ' + Tr::tr("`plumb lineage --gaps` lists %1 more.").arg(unread.size() - 1);
    m_notices += unread.mid(0, 1);
    return m_origins.take(originOfProject(project), std::move(*fragment), project.folder);
}

Result<> EstateReader::readOrigins(const QList<Asset> &catalogued, Catalogues *catalogues)
{
    const Settings &settings = m_workspace->settings();
    QList<ProjectSettings> due = settings.otherProjects;
    if (m_occasion == Occasion::Lookup)
        due.removeIf([&](const ProjectSettings &project) {
            return m_origins.states().contains(originOfProject(project));
        });
    if (due.isEmpty() && !catalogues)
        return {};

    const Graph outline = buildEstate(m_dbt.projects, settings, {.catalogued = catalogued}).graph;
    const Sites sites(settings);
    if (catalogues) {
        QList<Asset> connected = outline.assets();
        connected.removeIf([](const Asset &asset) { return asset.connection.isEmpty(); });
        catalogues->prepare(connected);
        for (const QString &connection : connectionsInUse())
            TRY(readWarehouseOrigins(connection, sites.of(connection).platform, outline, *catalogues,
                                     m_origins));
    }
    for (const ProjectSettings &project : std::as_const(due)) {
        const QString &connection = project.connection;
        TRY(readProject(project,
                        {project.folder, project.path, connection, sites.of(connection).platform,
                         loadableTablesIn(outline, connection),
                         catalogues ? columnFinderOf(catalogues->tablesOf(connection)) : ColumnFinder()}));
    }
    return {};
}

bool EstateReader::isDoubled(const QString &origin) const
{
    if (origin.startsWith(importedMeltanoPrefix)) {
        const QFileInfo folder(m_origins.states().value(origin).folder);
        return std::ranges::any_of(
            m_workspace->settings().otherProjects, [&](const ProjectSettings &project) {
                return project.type == "meltano" && QFileInfo(project.folder) == folder;
            });
    }
    return origin.startsWith(importPrefix + "dbt:") &&
           std::ranges::count(m_dbt.projects, origin, originOf) == 0;
}

Result<> EstateReader::rematchImports(Findings &findings) const
{
    TRY_LET(projects, loadDocuments<MeltanoProject>(m_workspace->store(), document::importedMeltano));
    if (projects.isEmpty())
        return {};
    const Graph outline =
        buildEstate(m_dbt.projects, m_workspace->settings(), {.catalogued = findings.catalogued}).graph;
    for (const auto &[name, project] : projects.asKeyValueRange()) {
        if (const auto origin = findings.origins.find(importedMeltanoPrefix + name);
            origin != findings.origins.end())
            *origin = rematched(*origin, project, name, outline);
    }
    return {};
}

Result<Estate> EstateReader::read(const QList<Asset> &catalogued, Catalogues *catalogues)
{
    TRY_LET(found, findings(catalogued, catalogues));
    return buildEstate(m_dbt.projects, m_workspace->settings(), found);
}

Result<Findings> EstateReader::findings(const QList<Asset> &catalogued, Catalogues *catalogues)
{
    for (const QString &origin : m_origins.states().keys()) {
        if (!isInUse(origin))
            m_origins.remove(origin);
    }
    TRY(readOrigins(catalogued, catalogues));

    const FileOwners owners(m_origins.states());
    const LineageNotes &notes = m_workspace->history().lineageNotes();
    TRY_LET(counted, loadDocuments<PersonalMarks>(m_workspace->store(), document::personalCounts));
    Findings findings{.catalogued = catalogued,
                      .statedEdges = notes.statedEdges(),
                      .deniedEdges = notes.deniedEdges(),
                      .facts = notes.facts(),
                      .counted = counted,
                      .ownerOf = [owners](const QString &origin,
                                          const QString &file) { return owners.ownerOf(origin, file); },
                      .now = m_workspace->now()};
    for (const QString &name : m_origins.states().keys()) {
        if (isDoubled(name))
            continue;
        TRY_LET(origin, m_origins.origin(name));
        findings.origins.insert(name, origin);
    }
    TRY(rematchImports(findings));
    m_notices += owners.problems().mid(0, 3);
    return findings;
}

Result<> EstateReader::store()
{
    TRY(storeProjects(*m_workspace, m_dbt));
    return m_origins.save();
}

Result<Estate> storedEstate(Workspace &workspace)
{
    TRY_LET(reader, EstateReader::open(workspace, EstateReader::Occasion::Lookup));
    TRY_LET(catalogued, loadDocuments<CataloguedTables>(workspace.store(), document::catalogue));
    return reader.read(assetsOf(catalogued));
}

Result<qint64> graphRevisionOf(Workspace &workspace)
{
    TRY_LET(imports, loadWorkspaceDocument<Imports>(workspace.store()));
    return imports.count + workspace.history().lineageNotes().revision();
}

} // namespace plumbline
