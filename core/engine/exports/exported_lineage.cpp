#include "engine/exports/part_writer.h"

namespace plumbline {
namespace {

AssetPart assetPartOf(const Graph &graph, int index)
{
    AssetPart node{graph.assets()[index], graph.details(index)};
    for (const QString &name : node.asset.names() + node.details.aliases) {
        if (name != node.asset.id && graph.indexOf(name) == index)
            node.otherIds << name;
    }
    return node;
}

/// `positions` gives each asset's in the export, by its index in the graph.
QList<FlowPart> flowPartsOf(const Graph &graph, const QHash<int, int> &positions)
{
    QList<FlowPart> parts;
    for (const Flow &flow : graph.flows()) {
        if (!positions.contains(flow.from) || !positions.contains(flow.to) ||
            (flow.through >= 0 && !positions.contains(flow.through)))
            continue;
        FlowPart &packed = parts.emplace_back(FlowPart{flow});
        for (int *end : {&packed.flow.from, &packed.flow.to, &packed.flow.through})
            *end = positions.value(*end, -1);
        for (const ColumnLink &link : flow.columns) {
            if (link.isIndirect)
                packed.indirect << static_cast<int>(packed.columns.size() / 2);
            packed.columns << link.from << link.to;
        }
    }
    return parts;
}

QList<Gap> gapsInScope(const Graph &graph, const ExportScope &scope)
{
    QList<Gap> gaps;
    for (Gap gap : graph.gaps()) {
        const bool hasLostSome =
            gap.assets.removeIf([&](const QString &id) { return !scope.hasAsset(id); }) > 0;
        if (!hasLostSome || !gap.assets.isEmpty())
            gaps << gap;
    }
    return gaps;
}

QList<DbtNodePart> dbtNodesInScope(const Estate &estate, const ExportScope &scope)
{
    QList<DbtNodePart> nodes;
    for (const Project &project : estate.projects) {
        for (const DbtNode &node : project.dbt.nodes) {
            const Asset *asset = estate.graph.asset(assetIdOf(node, project));
            if (scope.hasAsset(asset ? asset->id : QString()))
                nodes << DbtNodePart{node.id, node.resourceType, node.parents};
        }
    }
    return nodes;
}

} // namespace

Result<> exportLineage(const Estate &estate, const ExportScope &scope, PartWriter &parts)
{
    const Graph &graph = estate.graph;
    QList<AssetPart> assets;
    QHash<int, int> positions;
    QSet<QString> ids;
    for (int index = 0; index < graph.assets().size(); ++index) {
        if (!scope.hasAsset(graph.assets()[index].id))
            continue;
        positions.insert(index, static_cast<int>(assets.size()));
        QString &id = assets.emplace_back(assetPartOf(graph, index)).asset.id;
        // Two URLs may have differed in their secrets alone.
        id = parts.masked(id);
        if (ids.contains(id))
            id += QString(" (%1)").arg(assets.size());
        ids << id;
    }
    TRY(parts.addList(part::assets, assets));
    TRY(parts.addList(part::flows, flowPartsOf(graph, positions)));
    TRY(parts.addList(part::gaps, gapsInScope(graph, scope)));
    return parts.addList(part::dbtNodes, dbtNodesInScope(estate, scope));
}

} // namespace plumbline
