#include "lifecycle/waves/inventory.h"

#include "diagnose/project_node.h"
#include "model/holding_table.h"

#include <algorithm>

namespace plumbline {
namespace {

/// The nearest assets upstream that are among `names`.
QStringList nearestListed(const Graph &graph, const QString &id, const QHash<QString, QString> &names)
{
    QStringList found;
    QSet<QString> seen = {id};
    for (QStringList pending = {id}; !pending.isEmpty();) {
        for (const Asset &parent : graph.parents(pending.takeLast())) {
            if (seen.contains(parent.id))
                continue;
            seen << parent.id;
            if (names.contains(parent.id))
                found << names[parent.id];
            else if (!parent.isReader && parent.relation.table.isEmpty())
                pending << parent.id;
        }
    }
    found.sort();
    return found;
}

} // namespace

Inventory inventoryOfGraph(const Estate &estate, const QString &connection, const QStringList &schemas)
{
    const Graph &graph = estate.graph;
    QList<Asset> moved = graph.assets();
    moved.removeIf([&](const Asset &asset) {
        return asset.isReader || asset.connection != connection || asset.relation.table.isEmpty() ||
               isHoldingTableName(asset.relation.table) ||
               !(schemas.isEmpty() || schemas.contains(asset.relation.schema, Qt::CaseInsensitive));
    });
    QHash<QString, int> uses;
    const auto shortNameOf = [](const Asset &asset) {
        return Relation{{}, asset.relation.schema, asset.relation.table}.dotted();
    };
    for (const Asset &asset : std::as_const(moved))
        ++uses[shortNameOf(asset)];
    QHash<QString, QString> names;
    for (const Asset &asset : std::as_const(moved))
        names.insert(asset.id, uses[shortNameOf(asset)] == 1 ? shortNameOf(asset) : asset.relation.dotted());

    Inventory inventory;
    for (const Asset &asset : std::as_const(moved)) {
        const auto node = nodeOf(asset, estate);
        inventory << InventoryItem{{.name = names[asset.id],
                                    .source = asset.relation,
                                    .key = node ? node->node->hints.key : QStringList(),
                                    .owner = asset.owner},
                                   nearestListed(graph, asset.id, names)};
    }
    for (const Asset &asset : graph.assets()) {
        if (const QStringList inputs = asset.isReader ? nearestListed(graph, asset.id, names) : QStringList();
            !inputs.isEmpty())
            inventory << InventoryItem{
                {.name = graph.uniqueName(asset), .owner = asset.owner}, inputs, true, asset.movesMoney};
    }
    std::ranges::stable_sort(
        inventory, {}, [](const InventoryItem &item) { return std::pair(item.isReader, item.object.name); });
    return inventory;
}

void addNamesFrom(const Graph &graph, const QString &connection, Inventory &inventory)
{
    for (InventoryItem &item : inventory) {
        MovedObject &object = item.object;
        if (item.isReader)
            continue;
        object.assetNames = Asset{.name = object.name, .relation = object.source}.names();
        for (const Asset &asset : graph.named(object.source.dotted())) {
            if (asset.connection != connection && !connection.startsWith(offlinePrefix))
                continue;
            object.assetNames += asset.names();
            object.owner = object.owner.isEmpty() ? asset.owner : object.owner;
        }
        object.assetNames.removeDuplicates();
    }
}

} // namespace plumbline
