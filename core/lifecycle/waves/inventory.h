#pragma once

#include "lineage/estate.h"
#include "model/change.h"

namespace plumbline {

/// An object that is to move, or a reader of some.
struct InventoryItem
{
    MovedObject object; ///< A reader has only a name and an owner.
    QStringList inputs; ///< The names of other items.
    bool isReader = false;
    bool movesMoney = false;
};

using Inventory = QList<InventoryItem>;

inline constexpr qsizetype mostInventoryItems = 50'000;

/// The connection's tables and views in `schemas`, or in all, and what reads them. Whatever else lies between
/// two items is passed through.
Inventory inventoryOfGraph(const Estate &estate, const QString &connection, const QStringList &schemas);

/// Gives each object the names, and any owner, that the graph has for it.
void addNamesFrom(const Graph &graph, const QString &connection, Inventory &inventory);

} // namespace plumbline
