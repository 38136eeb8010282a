#pragma once

#include "base/result.h"
#include "model/entry.h"

namespace plumbline {

inline constexpr int entryFormat = 1;

/// Fills in an entry's `json` and `hash` from its other fields.
Entry hashedEntry(Entry entry);

/// Reads a stored entry. Refuses one whose content is not what its hash covers, or of a newer format.
Result<Entry> readEntry(const QJsonObject &json);

} // namespace plumbline
