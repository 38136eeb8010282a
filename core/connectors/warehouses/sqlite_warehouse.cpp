#include "connectors/warehouses/sqlite_warehouse.h"

#include "connectors/warehouses/query_rules.h"
#include "connectors/warehouses/sqlite_dialect.h"
#include "connectors/warehouses/sqlite_session.h"

namespace plumbline {
namespace {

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

class SqliteWarehouse : public Warehouse
{
public:
    SqliteWarehouse(const Connection &connection, Seconds timeLimit) : m_session(connection, timeLimit) {}

    Result<> open() { return m_session.open(); }

    const Dialect &dialect() const override { return sqliteDialect(); }

    Result<Rows> select(const QString &sql) override
    {
        TRY_LET(statement, singleSelect(sql));
        return m_session.query(statement);
    }

    Result<TableInfo> describe(const Relation &relation) override
    {
        TRY_LET(found, find(relation));
        TableInfo table{{.schema = "main", .table = found.value("name")}};
        const QString from = dialect().relation(table.relation);
        TRY_LET(columns, m_session.declaredColumns("select * from " + from));
        for (const auto &[name, type] : columns) {
            Column &column = table.columns.emplace_back(Column{name, sqliteKind(type)});
            // CREATE TABLE AS gives an expression no type, and NUM to dates and decimals alike.
            if (found.value("type") == "table" && (type.isEmpty() || type == "NUM")) {
                TRY_LET(kind, kindOfValues(column, from));
                column.kind = kind;
            }
        }
        return table;
    }

    Result<std::optional<QString>> changeMark(const QList<Relation> &relations) override
    {
        for (const Relation &relation : relations)
            TRY(find(relation));
        return m_session.fileMark();
    }

    Result<std::optional<double>> planCost(const QString & /*sql*/) override { return std::nullopt; }

private:
    Result<Rows> find(const Relation &relation)
    {
        TRY_LET(found, m_session.query("select name, type from sqlite_master where type in ('table', 'view') "
                                       "and name collate nocase = " +
                                       dialect().literal(relation.table)));
        if (found.rows.isEmpty() || !(relation.schema.isEmpty() || relation.schema.toLower() == "main"))
            return noSuchTable(m_session.connection(), relation);
        return found;
    }

    /// Judged by the first rows; as declared if they are all NULL.
    Result<ColumnKind> kindOfValues(const Column &column, const QString &from)
    {
        TRY_LET(seen, m_session.query(QString("select sum(typeof(v) = 'text') as texts, "
                                              "sum(typeof(v) in ('integer', 'real')) as numbers "
                                              "from (select %1 as v from %2 limit 1000)")
                                          .arg(dialect().identifier(column.name), from)));
        if (seen.count("texts") > 0)
            return ColumnKind::Text;
        return seen.count("numbers") > 0 ? ColumnKind::Decimal : column.kind;
    }

    SqliteSession m_session;
};

} // namespace

Result<std::unique_ptr<Warehouse>> openSqliteWarehouse(const Connection &connection, Seconds timeLimit)
{
    auto warehouse = std::make_unique<SqliteWarehouse>(connection, timeLimit);
    TRY(warehouse->open());
    return warehouse;
}

} // namespace plumbline
