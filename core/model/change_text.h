#pragma once

#include "model/change.h"

namespace plumbline {

/// `Drop the column note of raw.orders`.
QString migrationTitle(const Relation &table, const SchemaChange &change, const QString &constraintName);
/// `Not evaluated`.
QString standingText(CheckStanding standing);
/// `Checksums`.
QString aspectText(Aspect aspect);
/// `goes stale`, to follow an asset's name.
QString effectText(Effect effect);
/// `lake`, or `snowflake (not connected)`.
QString sideText(const QString &side);

} // namespace plumbline
