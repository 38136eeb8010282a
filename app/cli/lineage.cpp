#include "command.h"
#include "engine/workspace.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

Result<QList<Asset>> assetsAskedFor(const Graph &graph, const QString &name)
{
    if (name.isEmpty())
        return graph.assets();
    TRY_LET(root, graph.find(name));
    QList<Asset> assets = {root};
    for (const Reach &reach : graph.downstream(root.id))
        assets << reach.asset;
    return assets;
}

Result<Exit> runLineage(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(estate, engine->workspace().estate());
    const Graph &graph = estate->graph;
    TRY_LET(assets, assetsAskedFor(graph, invocation.value("ASSET")));

    QList<QStringList> rows = {{Tr::tr("asset"), Tr::tr("kind"), Tr::tr("owner"), Tr::tr("reads")}};
    for (const Asset &asset : std::as_const(assets)) {
        QStringList inputs;
        for (const Asset &parent : graph.parents(asset.id))
            inputs << parent.name;
        rows << QStringList{asset.name, asset.kind, asset.owner, inputs.join(", ")};
    }
    const QJsonObject json{{"nodes", toJson(assets)},
                           {"edges", toJson(graph.edgesAmong(assets))},
                           {"column_edges", QJsonArray()}};
    return invocation.report(json, assets.isEmpty() ? Tr::tr("The graph is empty.") : tableText(rows));
}

} // namespace

void addLineageCommand(Commands &commands)
{
    commands << Command{"lineage",
                        "Show the graph, or what is downstream of an asset",
                        {{"ASSET", "An id, a dbt unique id, or the end of a table's name"}},
                        runLineage};
}

} // namespace plumbline::cli
