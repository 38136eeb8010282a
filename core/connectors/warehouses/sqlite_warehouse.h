#pragma once

#include "connectors/warehouses/warehouse.h"

namespace plumbline {

Result<std::unique_ptr<Warehouse>> openSqliteWarehouse(const Connection &connection, Seconds timeLimit);

} // namespace plumbline
