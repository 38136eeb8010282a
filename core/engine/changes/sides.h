#pragma once

#include "lifecycle/parity/exchange.h"

#include <chrono>

namespace plumbline {

class Workspace;

/// For one query. A pass over a whole table takes longer than any monitor may.
inline constexpr Seconds usualParityTimeLimit = std::chrono::minutes(30);

/// With a connection of its own.
Result<std::unique_ptr<ParitySide>> connectedSide(Workspace &workspace, const QString &connection,
                                                  Seconds timeLimit);

/// Refuses what is neither a warehouse of plumbline.yml nor an offline side.
Result<> requireSide(const Workspace &workspace, const QString &name);

/// Empty if it is not known.
QString platformOfSide(const Workspace &workspace, const QString &name);

} // namespace plumbline
