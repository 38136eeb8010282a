#include "connectors/warehouses/duckdb/duckdb_warehouse.h"

#include "base/tr.h"
#include "connectors/warehouses/query_rules.h"
#include "connectors/warehouses/shared/typed_dialect.h"

#include <QRegularExpression>

namespace plumbline {
namespace {

class DuckDbDialect : public TypedDialect
{
public:
    DuckDbDialect() : TypedDialect({"varchar", "bigint", "double", "timestamp", "timestamptz"}) {}

    QString quotient(const QString &number, qint64 divisor) const override
    {
        return '(' + number + " // " + QString::number(divisor) + ')';
    }

    QString instantText(const Column &column) const override
    {
        if (!column.isTime())
            return TypedDialect::instantText(column);
        return QString("case when isfinite(%1) then cast(epoch_us(%1) as varchar) "
                       "else replace(cast(%1 as varchar), 'inf', 'Inf') end")
            .arg(identifier(column.name));
    }

    QString hash(const QString &text) const override
    {
        return QString("cast('0x' || left(md5(%1), 15) as bigint)").arg(text);
    }

protected:
    QString secondsOf(const QString &value, ColumnKind /*kind*/) const override
    {
        return "(epoch_us(" + value + ") / 1e6)";
    }

    QString secondsOfText(const QString &text) const override
    {
        return secondsOf("try_cast(" + text + " as timestamp)", ColumnKind::Timestamp);
    }

    QString firstMatch(const QString &text, const QString &pattern) const override
    {
        return QString("nullif(regexp_extract(%1, %2), '')").arg(text, literal(pattern));
    }

    /// A decimal without whole digits is printed as `.5`.
    QString plain(const QString &decimal) const override
    {
        return QString(
                   R"(regexp_replace(regexp_replace(%1, '^(-?)[.]', '\10.'), '([.][0-9]*[1-9])0+$|[.]0+$', '\1'))")
            .arg(text(decimal));
    }

    QString widened(const QString &value) const override
    {
        return QString("case when typeof(%1) = 'FLOAT' then %2 else %1 end")
            .arg(value, approximate(text(value)));
    }

    QString wide(const QString &integer) const override { return cast(integer, "hugeint"); }
};

constexpr auto duckDbTables = R"(
    select database_name, schema_name, table_name, is_view, estimated_size from (
        select database_name, schema_name, table_name, 0 as is_view, estimated_size, internal from duckdb_tables()
        union all
        select database_name, schema_name, view_name, 1, null, internal from duckdb_views())
    where not internal and %1)";

constexpr auto duckDbColumns = R"(
    select schema_name, table_name, column_name, data_type, if(is_nullable, 'YES', 'NO'), column_default
    from duckdb_columns() where not internal and %1 order by column_index)";

constexpr auto duckDbKeys = R"(
    select schema_name, table_name, constraint_index, name from (
        select *, unnest(constraint_column_names) as name, generate_subscripts(constraint_column_names, 1) as place
        from duckdb_constraints() where constraint_type in ('PRIMARY KEY', 'UNIQUE') and %1)
    order by schema_name, table_name, constraint_type, constraint_index, place)";

} // namespace

const Dialect &duckDbDialect()
{
    static const DuckDbDialect dialect;
    return dialect;
}

Result<Rows> DuckDbWarehouse::query(const QString &sql, qsizetype mostRows)
{
    TRY_LET(rows, run(QString("/* plumbline */ select cast(columns(*) as varchar) from (%1\n) limit %2")
                          .arg(sql, QString::number(mostRows + 1)),
                      mostRows));
    return rows.rows.size() > mostRows ? tooManyRows() : Result<Rows>(std::move(rows));
}

Result<QList<TableInfo>> DuckDbWarehouse::tablesIn(const TableScope &scope)
{
    const QString database =
        scope.database.isEmpty() ? "current_database()" : dialect().literal(scope.database);
    const QString condition =
        "lower(database_name) = lower(" + database + ") and " +
        isIn(scope, "lower(schema_name)", "lower(table_name)", {"information_schema", "pg_catalog"});
    TRY_LET(listed, list(QString(duckDbTables).arg(condition)));
    if (listed.rows.isEmpty())
        return QList<TableInfo>();
    if (scope.database.isEmpty())
        m_home.database = listed.rows.first().first();
    TRY_LET(columns, list(QString(duckDbColumns).arg(condition)));
    TRY_LET(keys, list(QString(duckDbKeys).arg(condition)));
    QList<TableInfo> tables = assembled(listed, columns);
    addUniqueKeys(tables, keys);
    return tables;
}

Result<QList<ViewDefinition>> DuckDbWarehouse::views()
{
    TRY_LET(definitions,
            list("select database_name, schema_name, view_name, sql, comment from duckdb_views() "
                 "where not internal and database_name = current_database() order by 2, 3"));
    return viewsOf(definitions);
}

Error DuckDbWarehouse::errorOf(const QString &message)
{
    static const QRegularExpression parts(R"(\A([A-Za-z ]+ Error): (.*))");
    const auto match = parts.match(message);
    const QString kind = match.captured(1);
    if (kind == "Permission Error")
        return queryFailed(Tr::tr("it reads a file or an extension that is not allowed; `data_folder` allows "
                                  "the files in one folder"));
    // These arise from the query's text or the machine, and so never from a row.
    static const QStringList harmless = {"Parser Error", "Binder Error", "Catalog Error", "IO Error",
                                         "Out of Memory Error"};
    if (harmless.contains(kind))
        return queryFailed(match.captured(2));
    if (kind == "Conversion Error")
        return queryFailed(kind + " (" + withoutValues(match.captured(2)) + ')');
    return queryFailed(kind.isEmpty() ? withoutValues(message) : kind);
}

} // namespace plumbline
