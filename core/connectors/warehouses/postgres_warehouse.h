#pragma once

#include "connectors/warehouses/warehouse.h"

namespace plumbline {

Result<std::unique_ptr<Warehouse>> openPostgresWarehouse(const Connection &connection, Seconds timeLimit);

} // namespace plumbline
