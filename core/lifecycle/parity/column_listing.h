#pragma once

#include "lifecycle/parity/side.h"

namespace plumbline {

// A table's columns from one SELECT that a person can run.

QStringList listedPlatforms();
Result<SideQuery> columnListingQuery(const QString &platform, const Relation &table);
Result<TableInfo> tableOfListing(const QString &platform, const Relation &table, const Rows &listing);

} // namespace plumbline
