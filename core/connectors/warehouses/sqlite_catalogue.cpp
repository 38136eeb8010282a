#include "connectors/warehouses/sqlite_catalogue.h"

#include "connectors/warehouses/column_default.h"
#include "connectors/warehouses/sqlite_dialect.h"
#include "sql/tokens.h"

#include <QMap>

namespace plumbline {
namespace {

constexpr auto sqliteTables = R"(
    select name, type from pragma_table_list
    where schema = 'main' and type <> 'shadow' and name not like 'sqlite!_%' escape '!' order by name)";

/// Those that `select *` gives.
constexpr auto sqliteColumns =
    R"(select name, type, "notnull", dflt_value, pk, hidden from pragma_table_xinfo(%1) where hidden <> 1)";

/// An expression has no name.
constexpr auto sqliteUniqueIndexes = R"(
    select i.seq, c.name from pragma_index_list(%1) i, pragma_index_info(i.name) c
    where i."unique" and not i.partial and i.origin <> 'pk' order by i.seq desc, c.seqno)";

/// By the first part that the declared type holds, as sqlite.org/datatype3.html orders them.
ColumnKind sqliteKind(const QString &declaredType)
{
    using enum ColumnKind;
    static const QList<std::pair<QString, ColumnKind>> parts = {
        {"INT", Integer},         {"CHAR", Text},          {"CLOB", Text},  {"TEXT", Text},
        {"BLOB", Other},          {"REAL", Float},         {"FLOA", Float}, {"DOUB", Float},
        {"TIMESTAMP", Timestamp}, {"DATETIME", Timestamp}, {"DATE", Date},  {"NUM", Decimal},
        {"DEC", Decimal}};
    for (const auto &[part, kind] : parts) {
        if (declaredType.contains(part, Qt::CaseInsensitive))
            return kind;
    }
    return Other;
}

/// CREATE TABLE AS gives an expression no type, and NUM to dates and decimals alike. Such columns are
/// judged by the first rows, and stay as declared if those are all NULL.
Result<> tellKindsByValues(SqliteSession &session, TableInfo &table)
{
    QList<Column *> untyped;
    QStringList names;
    QStringList figures;
    for (Column &column : table.columns) {
        if (!column.type.isEmpty() && column.type != "NUM")
            continue;
        untyped << &column;
        names << sqliteDialect().identifier(column.name);
        figures << QString("max(case when typeof(%1) not in ('null', 'blob') then typeof(%1) = 'text' end)")
                       .arg(names.last());
    }
    if (untyped.isEmpty())
        return {};
    TRY_LET(seen, session.query(QString("select %1 from (select %2 from %3 limit 1000)")
                                    .arg(figures.join(", "), names.join(", "),
                                         sqliteDialect().relation(table.relation))));
    for (qsizetype i = 0; i < untyped.size(); ++i) {
        if (const QString hasText = seen.rows.value(0).value(i); !hasText.isNull())
            untyped[i]->kind = hasText == "1" ? ColumnKind::Text : ColumnKind::Decimal;
    }
    return {};
}

Result<> readColumnsAndPrimaryKey(SqliteSession &session, TableInfo &table)
{
    TRY_LET(found, session.query(QString(sqliteColumns).arg(sqliteDialect().literal(table.relation.table))));
    QMap<qint64, QString> primary;
    for (qsizetype row = 0; row < found.rows.size(); ++row) {
        const QString type = found.value("type", row);
        const QString expression = found.value("dflt_value", row);
        table.columns.append({found.value("name", row), sqliteKind(type), type, constantOfDefault(expression),
                              isClockDefault(expression), found.count("notnull", row) == 0});
        table.columns.last().isGenerated = found.count("hidden", row) > 1;
        if (const qint64 position = found.count("pk", row); position > 0)
            primary[position] = table.columns.last().name;
    }
    if (!primary.isEmpty())
        table.uniqueKeys << primary.values();
    // The row id is never NULL, though any other primary key may be.
    for (Column &column : table.columns) {
        if (primary.size() == 1 && column.name == primary.first() && column.type.toUpper() == "INTEGER")
            column.isNullable = false;
    }
    return {};
}

Result<> readUniqueIndexes(SqliteSession &session, TableInfo &table)
{
    TRY_LET(found,
            session.query(QString(sqliteUniqueIndexes).arg(sqliteDialect().literal(table.relation.table))));
    for (qsizetype row = 0; row < found.rows.size(); ++row) {
        if (found.value("seq", row) != found.value("seq", row - 1))
            table.uniqueKeys.emplace_back();
        table.uniqueKeys.last() << found.value("name", row);
    }
    table.uniqueKeys.removeIf([](const QStringList &key) { return key.contains(QString()); });
    return {};
}

QString everythingIn(const QString &name)
{
    return "select * from " + sqliteDialect().relation({.schema = "main", .table = name});
}

} // namespace

Result<TableInfo> describeSqliteTable(SqliteSession &session, const QString &name, bool isView)
{
    TableInfo table{
        .relation = {.schema = "main", .table = name}, .isView = isView, .isInDefaultSchema = true};
    if (isView) {
        TRY_LET(columns, session.declaredColumns(everythingIn(name)));
        for (const auto &[column, type] : columns)
            table.columns.append({column, sqliteKind(type), type});
        return table;
    }
    TRY(readColumnsAndPrimaryKey(session, table));
    TRY(readUniqueIndexes(session, table));
    TRY(tellKindsByValues(session, table));
    return table;
}

Result<QList<TableInfo>> sqliteCatalogue(SqliteSession &session)
{
    TRY_LET(found, session.query(sqliteTables));
    QList<TableInfo> tables;
    for (const QStringList &row : found.rows) {
        auto table = describeSqliteTable(session, row[0], row[1] == "view");
        if (table)
            tables << std::move(*table);
        else if (session.declaredColumns(everythingIn(row[0])))
            return table.error();
    }
    return tables;
}

Result<QList<ViewDefinition>> sqliteViews(SqliteSession &session)
{
    TRY_LET(found, session.query("select name, sql from sqlite_schema where type = 'view' order by name"));
    QList<ViewDefinition> views;
    for (const QStringList &row : found.rows) {
        ViewDefinition view{{.schema = "main", .table = row[0]}};
        const Tokens tokens = tokenize(row[1]);
        const auto as = std::ranges::find_if(
            tokens, [](const Token &token) { return token.depth == 0 && token.is("as"); });
        if (as != tokens.end())
            view.sql = row[1].mid(as->end());
        if (const auto columns = session.declaredColumns(everythingIn(row[0]))) {
            for (const auto &column : *columns)
                view.columns << column.first;
        }
        views << view;
    }
    return views;
}

} // namespace plumbline
