#include "lineage/estate.h"

#include "base/tr.h"
#include "lineage/assembly/assembly.h"
#include "model/platform.h"

namespace plumbline {
namespace {

QString tableId(const QString &connection, const Relation &relation)
{
    return connection.isEmpty() ? relation.dotted() : connection + ':' + relation.dotted();
}

} // namespace

QString assetIdOf(const DbtNode &node, const Project &project)
{
    if (node.relation.table.isEmpty())
        return node.id;
    const QString platform = platformNamed(project.dbt.adapter);
    const QString &connection = project.settings.connection;
    return (connection.isEmpty() ? platform : connection) + ':' +
           comparableName(platform, node.relation.dotted());
}

QString originOf(const Project &project)
{
    return project.settings.path.isEmpty() ? QString(importPrefix + "dbt:" + project.dbt.name)
                                           : QString("dbt:" + project.settings.path);
}

Asset tableAsset(const QString &connection, const Relation &relation, const QString &name, bool isView)
{
    return {.id = tableId(connection, relation),
            .kind = isView ? "view" : "table",
            .name = name,
            .label = name,
            .connection = connection,
            .relation = relation};
}

Result<Asset> monitoredAsset(const MonitorSettings &monitor, const Settings &settings, const Graph &graph)
{
    const QString name = monitor.table.dotted();
    Relation table = monitor.table;
    if (table.schema.isEmpty() && settings.connections.value(monitor.connection).type == "sqlite")
        table.schema = "main";
    const QString ownId = tableId(monitor.connection, table);
    if (const Asset *own = graph.asset(ownId))
        return *own;
    QList<Asset> matches = graph.named(name);
    matches.removeIf([&](const Asset &asset) {
        return asset.connection != monitor.connection || asset.relation.table.isEmpty() ||
               graph.details(graph.indexOf(asset.id)).standing != Standing::Own;
    });
    // A catalogued table goes by its name alone where the warehouse finds it so.
    if (const auto found = std::ranges::find(matches, name, &Asset::name);
        found != matches.end() && found->isPlainTable())
        return *found;
    if (matches.size() > 1) {
        return Error{Tr::tr("'%1' could be %2 or %3. Give its schema too.")
                         .arg(name, matches[0].relation.dotted(), matches[1].relation.dotted())}
            .at(monitor.place);
    }
    return matches.value(0, tableAsset(monitor.connection, table, name));
}

Result<Asset> comparedAsset(const ComparedTable &table, const QString &place, const Settings &settings,
                            const Graph &graph)
{
    return monitoredAsset({.place = place, .table = table.table, .connection = table.connection}, settings,
                          graph);
}

Estate buildEstate(QList<Project> projects, const Settings &settings, const Findings &findings)
{
    Assembly assembly{settings, findings, {.projects = std::move(projects)}};
    for (const auto step :
         {addConnectedProjects, addCatalogued, addDeclaredTables, addImportedProjects, addOrigins,
          addDefinitions, addReaders, addAmounts, addStatements, addPersonalMarks})
        step(assembly);
    return std::move(assembly.estate);
}

} // namespace plumbline
