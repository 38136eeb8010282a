#include "connectors/warehouses/postgres_catalogue.h"

#include "base/tr.h"
#include "connectors/warehouses/column_default.h"
#include "connectors/warehouses/postgres_dialect.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace plumbline {
namespace {

/// $1 is a JSON array of schemas.
constexpr auto isInCatalogue = R"(
    c.relkind in ('r', 'v', 'm', 'p', 'f') and not c.relispartition and c.relpersistence <> 't'
    and has_table_privilege(c.oid, 'select') and has_schema_privilege(n.oid, 'usage')
    and not exists (select from pg_depend
                    where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e')
    and case when $1::jsonb = '[]' then n.nspname !~ '^pg_' and n.nspname <> 'information_schema'
             else n.nspname = any (array(
                 select coalesce((select nspname from pg_namespace where nspname = given::name),
                                 lower(given collate "C")::name)
                 from jsonb_array_elements_text($1::jsonb) given)) end)";

/// One row a relation that meets the condition %1, however many columns it has.
///
/// The count of live rows starts again from 0 after a crash or a reset. It holds once a vacuum or an analysis
/// has set it, or if it saw all the rows arrive; until then the counters only correct `reltuples`.
/// Given the table, pg_get_expr would lock it; only a generated column needs it.
constexpr auto tablesWhere = R"(
    with recursive chosen as (
        select c.oid, c.relname, c.relkind, c.relhassubclass, n.nspname
        from pg_class c join pg_namespace n on n.oid = c.relnamespace where %1
    ), parts(whole, part) as (
        select oid, oid from chosen
        union
        select whole, inhrelid from parts join pg_inherits on inhparent = part
    ), sizes as (
        select whole, sum(case
            when pg_is_in_recovery() or not current_setting('track_counts')::boolean
                then nullif(reltuples, -1)::bigint
            when pg_stat_get_analyze_count(part) + pg_stat_get_autoanalyze_count(part)
                    + pg_stat_get_vacuum_count(part) + pg_stat_get_autovacuum_count(part) > 0
                or pg_stat_get_tuples_inserted(part) >= greatest(reltuples, 1)
                then pg_stat_get_live_tuples(part)
            when reltuples >= 0 then greatest(0, reltuples::bigint + pg_stat_get_tuples_inserted(part)
                                                 - pg_stat_get_tuples_deleted(part)) end) as estimate
        from parts join pg_class p on p.oid = part and p.relkind in ('r', 'm') group by whole
    ), domains(oid, base) as (
        select oid, typbasetype from pg_type where typtype = 'd'
        union all
        select d.oid, t.typbasetype from domains d join pg_type t on t.oid = d.base and t.typtype = 'd'
    ), columns as (
        select attrelid as whole, json_agg(json_build_array(
            attname, coalesce(b.typname, t.typname), format_type(atttypid, atttypmod), attnotnull,
            case when attgenerated = '' then pg_get_expr(adbin, 0) end, t.typtype = 'e',
            attgenerated <> '') order by attnum) as list
        from chosen c
        join pg_attribute on attrelid = c.oid and attnum > 0 and not attisdropped
        join pg_type t on t.oid = atttypid
        left join (select d.oid, typname from domains d join pg_type t on t.oid = base and typtype <> 'd') b
            on b.oid = atttypid
        left join pg_attrdef on adrelid = attrelid and adnum = attnum
        group by attrelid
    ), keys as (
        select indrelid as whole, json_agg(array(
            select (select attname from pg_attribute where attrelid = indrelid and attnum = indkey[i])
            from generate_series(0, indnkeyatts - 1) i order by i) order by not indisprimary, indexrelid) as list
        from chosen c join pg_index on indrelid = c.oid
        where indisunique and indisvalid and indpred is null and indexprs is null
            and not (c.relkind = 'r' and c.relhassubclass)
        group by indrelid
    )
    select current_database() as database, nspname, relname, relkind in ('v', 'f') as is_view,
        pg_table_is_visible(c.oid) as is_visible, estimate, columns.list as columns, keys.list as keys
    from chosen c
    left join sizes on sizes.whole = c.oid
    left join columns on columns.whole = c.oid
    left join keys on keys.whole = c.oid
    order by nspname, relname)";

/// With no schema on the search path, each table in a definition is printed with its own.
constexpr auto viewDefinitions = R"(
    with settings as materialized (
        select set_config('search_path', 'pg_catalog', true), set_config('lock_timeout', '1s', true))
    select current_database() as database, nspname, relname, pg_get_viewdef(c.oid) as definition,
        obj_description(c.oid, 'pg_class') as description,
        (select json_agg(attname order by attnum) from pg_attribute
         where attrelid = c.oid and attnum > 0 and not attisdropped) as columns
    from settings, pg_class c join pg_namespace n on n.oid = c.relnamespace
    where c.relkind in ('v', 'm') and c.relpersistence <> 't'
        and n.nspname !~ '^pg_' and n.nspname <> 'information_schema'
        and not exists (select from pg_depend
                        where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e')
    order by nspname, relname)";

ColumnKind postgresKind(const QString &type)
{
    using enum ColumnKind;
    static const QHash<QString, ColumnKind> kinds = {
        {"text", Text},           {"varchar", Text},
        {"bpchar", Text},         {"citext", Text},
        {"int2", Integer},        {"int4", Integer},
        {"int8", Integer},        {"numeric", Decimal},
        {"money", Decimal},       {"float4", Float},
        {"float8", Float},        {"date", Date},
        {"timestamp", Timestamp}, {"timestamptz", TimestampWithZone}};
    return kinds.value(type, Other);
}

/// In quotes a constant takes the column's type, as money, a real or a text needs it to.
QString comparableConstant(const QString &constant, const Column &column, const QString &baseType)
{
    if (constant.isEmpty() || baseType == "bool")
        return constant;
    static const QRegularExpression number(R"(\A'?(-?\d+(\.\d+)?)'?\z)");
    const auto match = number.match(constant);
    if (match.hasMatch() && column.isNumber() && baseType != "money" && baseType != "float4")
        return match.captured(1);
    return constant.startsWith('\'') ? constant : postgresDialect().literal(constant);
}

Column postgresColumn(const QJsonArray &listed)
{
    const QString baseType = listed[1].toString();
    const QString expression = listed[4].toString();
    const bool isEnum = listed[5].toBool();
    Column column{listed[0].toString(), postgresKind(baseType), listed[2].toString()};
    column.isNullable = !listed[3].toBool();
    column.isSinglePrecision = baseType == "float4";
    column.isGenerated = listed[6].toBool();
    if (expression.isEmpty())
        return column;
    column.isStampedOnInsert = isClockDefault(expression);
    // Of the other types some, such as json, have no equality.
    if (column.kind != ColumnKind::Other || isEnum || baseType == "bool" || baseType == "uuid")
        column.defaultValue = comparableConstant(constantOfDefault(expression), column, baseType);
    return column;
}

TableInfo postgresTable(const Rows &found, qsizetype row)
{
    const auto value = [&](const char *name) { return found.value(name, row); };
    const QJsonArray columns = QJsonDocument::fromJson(value("columns").toUtf8()).array();
    const QJsonArray keys = QJsonDocument::fromJson(value("keys").toUtf8()).array();
    TableInfo table{{value("database"), value("nspname"), value("relname")}};
    table.isView = value("is_view") == "t";
    table.isInDefaultSchema = value("is_visible") == "t";
    if (!value("estimate").isNull())
        table.estimatedRows = found.count("estimate", row);
    for (const auto &column : columns)
        table.columns << postgresColumn(column.toArray());
    for (const auto &key : keys)
        table.uniqueKeys << key.toVariant().toStringList();
    return table;
}

} // namespace

Result<TableInfo> describePostgresTable(PostgresSession &session, const QString &oid)
{
    TRY_LET(found, session.queryCatalogue(QString(tablesWhere).arg("c.oid = $1::oid"), {oid}));
    if (found.rows.isEmpty())
        return Error{Tr::tr("The table was dropped while it was being read. Try again.")};
    return postgresTable(found, 0);
}

Result<QList<TableInfo>> postgresCatalogue(PostgresSession &session, const QStringList &schemas)
{
    const QByteArray list = QJsonDocument(QJsonArray::fromStringList(schemas)).toJson();
    TRY_LET(found,
            session.queryCatalogue(QString(tablesWhere).arg(isInCatalogue), {QString::fromUtf8(list)}));
    QList<TableInfo> tables;
    for (qsizetype row = 0; row < found.rows.size(); ++row)
        tables << postgresTable(found, row);
    return tables;
}

Result<QList<ViewDefinition>> postgresViews(PostgresSession &session)
{
    TRY_LET(found, session.queryCatalogue(viewDefinitions, {}));
    QList<ViewDefinition> views;
    for (qsizetype row = 0; row < found.rows.size(); ++row) {
        const auto value = [&](const char *name) { return found.value(name, row); };
        views << ViewDefinition{{value("database"), value("nspname"), value("relname")},
                                value("definition"),
                                QJsonDocument::fromJson(value("columns").toUtf8()).toVariant().toStringList(),
                                value("description")};
    }
    return views;
}

} // namespace plumbline
