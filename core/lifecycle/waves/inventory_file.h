#pragma once

#include "lifecycle/waves/inventory.h"

namespace plumbline {

inline constexpr qint64 maxInventoryBytes = 32LL * 1024 * 1024;

struct InventoryFile
{
    Inventory items;
    QStringList notices; ///< Of what was left out.
};

/// Reads a CSV as docs/changes.md describes it. `text` has LF line ends. An error gives the line.
Result<InventoryFile> parseInventory(const QString &text);
/// As `parseInventory` reads it.
QString inventoryCsv(const Inventory &inventory);

/// `orders`, `sales.orders` or `shop."Sales EU".orders`. None if it is no such name.
std::optional<Relation> relationSpelled(const QString &text);

} // namespace plumbline
