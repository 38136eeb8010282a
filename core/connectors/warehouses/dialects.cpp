#include "connectors/warehouses/dialects.h"

#include "connectors/warehouses/duckdb/duckdb_warehouse.h"
#include "connectors/warehouses/hosted/hosted_dialects.h"
#include "connectors/warehouses/mysql/mysql_dialect.h"
#include "connectors/warehouses/postgres_dialect.h"
#include "connectors/warehouses/sqlite_dialect.h"

namespace plumbline {

const Dialect *dialectOf(const QString &platform)
{
    static const QHash<QString, const Dialect *> dialects = {
        {"bigquery", &bigQueryDialect()},   {"databricks", &databricksDialect()},
        {"duckdb", &duckDbDialect()},       {"mysql", &mySqlDialect()},
        {"postgres", &postgresDialect()},   {"singlestore", &singleStoreDialect()},
        {"snowflake", &snowflakeDialect()}, {"spark", &databricksDialect()},
        {"sqlite", &sqliteDialect()}};
    return dialects.value(platform);
}

} // namespace plumbline
