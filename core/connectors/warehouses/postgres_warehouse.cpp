#include "connectors/warehouses/postgres_warehouse.h"

#include "base/tr.h"
#include "connectors/warehouses/postgres_catalogue.h"
#include "connectors/warehouses/postgres_change_mark.h"
#include "connectors/warehouses/postgres_dialect.h"
#include "connectors/warehouses/postgres_standby.h"
#include "connectors/warehouses/query_rules.h"

#include <QJsonDocument>

namespace plumbline {
namespace {

/// By schema ($1) and name ($2), as spelled or else as PostgreSQL folds a name without quotes.
constexpr auto relationNamed = R"(
    select c.oid
    from pg_class c join pg_namespace n on n.oid = c.relnamespace
    where c.relkind in ('r', 'v', 'm', 'p', 'f')
        and c.relname in ($2::text::name, lower($2 collate "C")::name)
        and case when $1::text = '' then pg_table_is_visible(c.oid)
                 else n.nspname in ($1::name, lower($1 collate "C")::name) end
    order by n.nspname = $1::name desc, c.relname = $2::name desc
    limit 1)";

constexpr auto postgresLogin = R"(
    select current_setting('server_version') as version, current_user as login,
        exists (select from pg_class where relkind in ('r', 'p') and relnamespace <> 'pg_catalog'::regnamespace
                and has_table_privilege(oid, 'insert, update, delete, truncate')) as may_write)";

/// Whatever a tokenizer made of it, a statement that opens with a parenthesis can only be a query.
Result<QString> enclosedSelect(const QString &sql)
{
    TRY_LET(statement, singleSelect(sql));
    return QString('(' + statement + "\n)");
}

class PostgresWarehouse : public Warehouse
{
public:
    PostgresWarehouse(const Connection &connection, Seconds timeLimit) : m_session(connection, timeLimit) {}

    Result<> open()
    {
        TRY_LET(database, m_session.open());
        m_database = database;
        return {};
    }

    const Dialect &dialect() const override { return postgresDialect(); }

    Result<Rows> select(const QString &sql) override
    {
        TRY_LET(statement, enclosedSelect(sql));
        return m_session.query(statement);
    }

    Result<TableInfo> describe(const Relation &relation) override
    {
        TRY_LET(found, find(relation));
        return describePostgresTable(m_session, found.value("oid"));
    }

    Result<QList<ViewDefinition>> views() override { return postgresViews(m_session); }

    Result<QList<TableInfo>> catalogue(const QStringList &schemas) override
    {
        return postgresCatalogue(m_session, schemas);
    }

    Result<std::optional<QString>> changeMark(const QList<Relation> &relations) override
    {
        QStringList oids;
        for (const Relation &relation : relations) {
            TRY_LET(found, find(relation));
            oids << found.value("oid");
        }
        return postgresChangeMark(m_session, oids);
    }

    Result<std::optional<double>> planCost(const QString &sql) override
    {
        TRY_LET(statement, enclosedSelect(sql));
        TRY_LET(plan, m_session.query("explain (format json) " + statement));
        const auto json = QJsonDocument::fromJson(plan.value("QUERY PLAN").toUtf8());
        const QJsonValue cost = json[0]["Plan"]["Total Cost"];
        return cost.isDouble() ? std::optional(cost.toDouble()) : std::nullopt;
    }

    Result<std::optional<QDateTime>> replicatedUntil() override { return postgresReplicatedUntil(m_session); }

    Result<ConnectionCheck> check(const QList<TableInfo> & /*tables*/) override
    {
        TRY_LET(found, m_session.query(postgresLogin));
        ConnectionCheck check{Tr::tr("PostgreSQL %1, as %2.")
                                  .arg(found.value("version").section(' ', 0, 0), found.value("login"))};
        if (found.value("may_write") == "t")
            check.warnings << mayWriteWarning(found.value("login"));
        const auto &options = m_session.connection().options;
        const QString host = options.value("host", "localhost");
        if (!host.startsWith('/') && !isLoopback(host) && options["sslmode"] != "verify-full")
            check.warnings << (m_session.isEncrypted()
                                   ? Tr::tr("The server's name is not verified. Set `sslmode: verify-full`.")
                                   : Tr::tr("The connection is not encrypted. Set `sslmode: verify-full`."));
        return check;
    }

private:
    Result<Rows> find(const Relation &relation)
    {
        if (!relation.database.isEmpty() && relation.database != m_database &&
            relation.database.toLower() != m_database)
            return Error{
                Tr::tr("%1 cannot be read through the connection \"%2\", which is to the database %3.")
                    .arg(relation.dotted(), m_session.connection().name, m_database)};
        TRY_LET(found, m_session.query(relationNamed, {relation.schema, relation.table}));
        if (found.rows.isEmpty())
            return noSuchTable(m_session.connection(), relation);
        return found;
    }

    PostgresSession m_session;
    QString m_database;
};

} // namespace

Result<std::unique_ptr<Warehouse>> openPostgresWarehouse(const Connection &connection, Seconds timeLimit)
{
    auto warehouse = std::make_unique<PostgresWarehouse>(connection, timeLimit);
    TRY(warehouse->open());
    return warehouse;
}

} // namespace plumbline
