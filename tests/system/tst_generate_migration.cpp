#include "estate_user.h"
#include "support/postgres_server.h"
#include "support/sqlite_file.h"

using namespace plumbline;
using namespace plumbline::testing;

namespace {

/// Its names would end a statement that did not quote them.
const QString awkwardTable = "ri\"des; --";
const QString awkwardColumn = "ci\"ty, x";
const QString createTable =
    "create table \"ri\"\"des; --\" (id integer not null, \"ci\"\"ty, x\" text, km integer);"
    "insert into \"ri\"\"des; --\" values (1, 'Oslo', 3)";

QJsonObject changeOf(const QString &source, const QString &table, const QString &type,
                     const QJsonObject &details)
{
    return {
        {"change", QJsonObject{{"source", source}, {"table", table}, {"type", type}, {"details", details}}}};
}

} // namespace

/// generate_migration, whose SQL is run here and never by Plumbline.
class TestGenerateMigration : public QObject
{
    Q_OBJECT

    std::unique_ptr<PostgresServer> m_server;
    EstateUser m_user;

    Result<QString> sql(const QString &source, const QString &statements) const
    {
        return source == "lite" ? executeSqlite(m_user.path("shop.db"), statements)
                                : m_server->execute("shop", statements);
    }

    /// Since the last call, and apart from the tables that hold saved values.
    QJsonArray changesOn(const QString &source) const
    {
        QJsonArray changes;
        for (const QJsonValue change :
             m_user.call("detect_schema_change", {{"source", source}})["changes"].toArray()) {
            if (!change["table"].toString().contains("_saved_"))
                changes << change;
        }
        return changes;
    }

private Q_SLOTS:
    void initTestCase()
    {
        VERIFY_LET(server, PostgresServer::start());
        m_server = std::move(server);
        VERIFY_OK(m_server->createDatabase("shop"));
        m_user.environment["SHOP_PASSWORD"] = m_server->password();
        m_user.write("plumbline.yml",
                     QString("version: 1\nconnections:\n  lite: {type: sqlite, path: shop.db}\n"
                             "  pg: {type: postgres, host: 127.0.0.1, port: %1, database: shop, user: %2, "
                             "password: 'env:SHOP_PASSWORD'}\n")
                         .arg(QString::number(m_server->port()), m_server->user()));
        for (const char *source : {"lite", "pg"}) {
            VERIFY_OK(sql(source, createTable));
            QCOMPARE(changesOn(source).size(), 0);
        }
        VERIFY_EXIT(m_user.plumb({"scan"}), 0);
    }

    void itMakesTheChangeAndTakesItBack_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QJsonObject>("details");
        QTest::addColumn<QString>("opposite");
        const auto add = [](const char *source, const char *type, const QJsonObject &details,
                            const char *opposite) {
            QTest::addRow("%s %s", source, type)
                << QString(source) << QString(type) << details << QString(opposite);
        };
        for (const char *source : {"lite", "pg"}) {
            add(source, "column_added", {{"column", "tip"}, {"newType", "numeric(12, 2)"}}, "column_removed");
            add(source, "column_renamed", {{"oldName", awkwardColumn}, {"newName", "Town"}},
                "column_renamed");
            add(source, "column_type_changed", {{"column", "km"}, {"newType", "text"}},
                "column_type_changed");
            add(source, "constraint_added", {{"column", "id, km"}, {"newConstraint", "unique"}},
                "constraint_removed");
        }
        add("pg", "constraint_removed", {{"column", "id"}, {"oldConstraint", "not null"}},
            "constraint_added");
        for (const char *source : {"lite", "pg"}) {
            add(source, "column_removed", {{"column", "km"}}, "column_added");
            add(source, "table_dropped", {}, "table_created");
        }
    }

    void itMakesTheChangeAndTakesItBack()
    {
        QFETCH(QString, source);
        QFETCH(QString, type);
        QFETCH(QJsonObject, details);
        QFETCH(QString, opposite);
        // A warehouse without tables may read as one that is not there.
        VERIFY_OK(sql(source, "create table if not exists other (id integer)"));
        changesOn(source);
        const QJsonObject table{{"source", source}, {"table", awkwardTable}, {"live", true}};
        const QJsonValue before = m_user.call("get_schema_snapshot", table)["columns"];
        QCOMPARE(before.toArray().size(), 3);
        const QJsonValue migration =
            m_user.call("generate_migration", changeOf(source, awkwardTable, type, details));
        QCOMPARE(changesOn(source).size(), 0);
        VERIFY_OK(sql(source, migration["forwardSql"].toString()));
        QCOMPARE(each(changesOn(source), "changeType"), QStringList{type});
        VERIFY_OK(sql(source, migration["rollbackSql"].toString()));
        QCOMPARE(each(changesOn(source), "changeType"), QStringList{opposite});
        QCOMPARE(m_user.call("get_schema_snapshot", table)["columns"], before);
        QCOMPARE(migration["reversible"], true);
    }

    void eachPlatformGetsItsOwnSpelling_data()
    {
        QTest::addColumn<QString>("forward");
        QTest::newRow("snowflake")
            << "ALTER TABLE \"SALES\".\"ORDERS\" ALTER COLUMN \"a`b\" SET DATA TYPE bigint;";
        QTest::newRow("bigquery")
            << "ALTER TABLE `sales`.`orders` ALTER COLUMN `a\\`b` SET DATA TYPE bigint;";
        QTest::newRow("databricks") << "ALTER TABLE `sales`.`orders` ALTER COLUMN `a``b` TYPE bigint;";
        QTest::newRow("mysql") << "ALTER TABLE `sales`.`orders` MODIFY COLUMN `a``b` bigint;";
    }

    void eachPlatformGetsItsOwnSpelling()
    {
        QFETCH(QString, forward);
        const QJsonValue migration = m_user.call(
            "generate_migration", changeOf(QTest::currentDataTag(), "sales.orders", "column_type_changed",
                                           {{"column", "a`b"}, {"oldType", "int"}, {"newType", "bigint"}}));
        QCOMPARE(migration["forwardSql"], forward);
        QCOMPARE(migration["rollbackSql"].toString().section('\n', -1), forward.replace("bigint", "int"));
        QCOMPARE(migration["backwardCompatible"], true);
    }

    void whatCannotBeWrittenSafelyIsRefused()
    {
        const auto refusal = [&](const QString &type, const QJsonObject &details) {
            return m_user.tryCall("generate_migration", changeOf("pg", "orders", type, details)).err;
        };
        for (const char *type : {"int; drop table x", "int, drop column id", "int -- x", "int default 'a'",
                                 "int)", "enum('a\\')"})
            VERIFY_CONTAINS(refusal("column_added", {{"column", "tip"}, {"newType", type}}),
                            "not the name of a type");
        for (const char *type :
             {"timestamp(3) with time zone", "int[]", "array<struct<a: int, b: decimal(9,2)>>"})
            QCOMPARE(refusal("column_added", {{"column", "tip"}, {"newType", type}}), "");
        VERIFY_CONTAINS(refusal("column_removed", {}), "change.details.column: It is required");
        VERIFY_CONTAINS(refusal("column_renamed", {{"column", "tip"}}), "change.details.newName");
        VERIFY_CONTAINS(refusal("repainted", {}), "SQL can be written for");
    }

    void whatTheContractCannotSayGivesAComment()
    {
        for (const char *type :
             {"index_changed", "constraint_added", "constraint_removed", "table_created"}) {
            const QJsonValue migration =
                m_user.call("generate_migration", changeOf("pg", "orders", type, {{"column", "id"}}));
            const QString warning = migration["warnings"][0].toString();
            VERIFY_CONTAINS(warning, "No SQL is written");
            QCOMPARE(migration["forwardSql"].toString(), "-- " + warning);
            QCOMPARE(migration["reversible"], false);
        }
    }
};

QTEST_GUILESS_MAIN(TestGenerateMigration)
#include "tst_generate_migration.moc"
