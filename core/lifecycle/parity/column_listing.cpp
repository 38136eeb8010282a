#include "lifecycle/parity/column_listing.h"

#include "base/tr.h"
#include "connectors/warehouses/dialects.h"
#include "connectors/warehouses/shared/column_types.h"

#include <QRegularExpression>

namespace plumbline {
namespace {

/// SQL for a column's type, in the information schema of each platform.
const QMap<QString, QString> listedTypes = {
    {"bigquery", "data_type"},
    {"databricks", "full_data_type"},
    {"duckdb", "data_type"},
    {"mysql", "column_type"},
    {"postgres", "case when data_type = 'ARRAY' then substr(udt_name, 2) || '[]' when data_type = 'numeric' "
                 "and numeric_scale is not null "
                 "then 'numeric(' || numeric_precision || ',' || numeric_scale || ')' else data_type end"},
    {"singlestore", "column_type"},
    {"snowflake", "case when data_type = 'NUMBER' then 'NUMBER(' || numeric_precision || ',' || "
                  "numeric_scale || ')' else data_type end"}};

/// In the words that `listedColumn` knows.
QString commonTypeName(const QString &platform, const QString &type)
{
    static const QHash<QString, QString> ofPostgres = {
        {"real", "float"},     {"double precision", "double"}, {"character varying", "varchar"},
        {"character", "char"}, {"money", "decimal"},           {"timestamp without time zone", "datetime"}};
    return platform == "postgres" ? ofPostgres.value(type, type) : type;
}

} // namespace

QStringList listedPlatforms()
{
    return listedTypes.keys();
}

Result<SideQuery> columnListingQuery(const QString &platform, const Relation &table)
{
    const Dialect &dialect = *dialectOf(platform);
    const bool hasTwoLevels = platform == "mysql" || platform == "singlestore";
    if (table.schema.isEmpty())
        return Error{Tr::tr("Give the schema of %1 too.").arg(table.table)};
    QString view = "information_schema.columns";
    QString condition = QString("lower(table_schema) = lower(%1) and lower(table_name) = lower(%2)")
                            .arg(dialect.literal(table.schema), dialect.literal(table.table));
    if (platform == "bigquery")
        view = dialect.relation({table.database, {}, table.schema}) + ".INFORMATION_SCHEMA.COLUMNS";
    else if (platform == "duckdb")
        condition += " and table_catalog = " +
                     (table.database.isEmpty() ? "current_database()" : dialect.literal(table.database));
    else if (!table.database.isEmpty() && !hasTwoLevels && platform != "postgres")
        view.prepend(dialect.identifier(table.database) + '.');
    return SideQuery{"select ordinal_position as place, table_schema as schema_name, table_name as "
                     "relation_name, column_name as field_name,\n    " +
                         listedTypes[platform] + " as field_type\nfrom " + view + "\nwhere " + condition,
                     {"place", "schema_name", "relation_name", "field_name", "field_type"}};
}

Result<TableInfo> tableOfListing(const QString &platform, const Relation &table, const Rows &listing)
{
    QMap<std::pair<QString, QString>, QMap<qint64, Column>> tables;
    for (qsizetype row = 0; row < listing.rows.size(); ++row) {
        const QString type = listing.value("field_type", row);
        Column column =
            listedColumn(platform, listing.value("field_name", row), commonTypeName(platform, type), {});
        column.type = type;
        tables[{listing.value("schema_name", row), listing.value("relation_name", row)}].insert(
            listing.count("place", row), column);
    }
    const auto found =
        tables.size() == 1 ? tables.constBegin() : tables.constFind({table.schema, table.table});
    if (found == tables.constEnd())
        return Error{Tr::tr("Its catalogue lists no one table %1.").arg(table.dotted())};
    const bool hasTwoLevels = platform == "mysql" || platform == "singlestore";
    return TableInfo{{hasTwoLevels ? QString() : table.database, found.key().first, found.key().second},
                     found->values()};
}

} // namespace plumbline
