#include "base/files.h"
#include "warehouse_fixture.h"

#include <QScopeGuard>

#include <csignal>
#include <future>

using namespace plumbline;
using namespace plumbline::testing;
using enum ColumnKind;

/// What is peculiar to one type of warehouse, which each test's name begins with.
class WarehouseEnginesTest : public QObject, WarehouseFixture
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        setUp(QByteArray(QTest::currentTestFunction()).startsWith("sqlite") ? "sqlite" : "postgres");
    }

    void postgresHidesAWrongPassword()
    {
        m_connection.options["password"] = "hunter2";
        const QString message = errorOf(open());
        VERIFY_CONTAINS(message, "password authentication failed");
        QVERIFY(!message.contains("hunter2"));
    }

    void postgresKeepsOnlyTheServersTimeZone()
    {
        QCOMPARE(values("select timestamptz '2026-09-21 00:00Z'"), "2026-09-21 05:30:00+05:30");
        QCOMPARE(values("select current_setting('application_name')"), "plumbline");
        QCOMPARE(values("(select 1) union all (select 2)"), "1 2");
        VERIFY_OK(m_warehouse->select("select set_config('search_path', '', false)"));
        QCOMPARE(values("select id from orders"), "1");
    }

    void postgresTakesTheRoleAndSearchPath()
    {
        VERIFY_OK(sql(R"(create role analyst; create schema "Raw Data"; create table "Raw Data".t (id int);
                         grant usage on schema "Raw Data" to analyst)"));
        m_connection.options["role"] = "Analyst";
        m_connection.options["search_path"] = R"("Raw Data",public)";
        VERIFY_OK(open());
        QCOMPARE(values("select current_user"), "analyst");
        QCOMPARE(kinds("t"), QList{Integer});
        VERIFY_CONTAINS(values("select * from t"), "permission denied for table t");
        QCOMPARE(markAfter("t", R"(truncate "Raw Data".t)"), "changed");
        m_connection.options["role"] = "no'body";
        VERIFY_ERROR(open(), "Check its role");
    }

    void postgresDescribesEveryKindOfRelation()
    {
        VERIFY_OK(sql(R"(create domain amount as numeric; create domain price as amount;
                         create table "Orders" (p price, gone int, at timestamptz, tags int[]) partition by range (at);
                         alter table "Orders" drop gone;
                         create materialized view kept as select * from "Orders";
                         create foreign data wrapper far; create server away foreign data wrapper far;
                         create foreign table remote (id int) server away)"));
        QCOMPARE(kinds("Orders"), QList({Decimal, TimestampWithZone, Other}));
        QCOMPARE(kinds("kept"), kinds("Orders"));
        QCOMPARE(kinds("remote"), QList{Integer});
        QCOMPARE(mark("remote"), "none");
        VERIFY_ERROR(m_warehouse->describe({"other", "public", "orders"}), "which is to the database shop");
    }

    void postgresMarksOnlyWhatLiesUnderARelation()
    {
        VERIFY_OK(sql("create table events (id int) partition by list (id);"
                      "create table first partition of events for values in (1);"
                      "create view recent as select * from events;"
                      "create materialized view kept as select * from events;"
                      "create function total() returns bigint language sql as 'select count(*) from orders';"
                      "create view opaque as select total()"));
        QCOMPARE(markAfter("recent", "insert into orders values (2, '')"), "same");
        QCOMPARE(markAfter("recent", "insert into events values (1)"), "changed");
        QCOMPARE(markAfter("recent", "create or replace view recent as select * from events where id > 0"),
                 "changed");
        QCOMPARE(markAfter("kept", "insert into events values (1)"), "same");
        QCOMPARE(markAfter("kept", "refresh materialized view kept"), "changed");
        QCOMPARE(mark("opaque"), "none");

        VERIFY_OK(sql("alter database " + m_connection.options["database"] + " set track_counts = off"));
        VERIFY_OK(open());
        QCOMPARE(mark("orders"), "none");
    }

    void postgresMarksALargeTableByItsStatistics()
    {
        VERIFY_OK(sql("create table large as select i, repeat('x', 1000) from generate_series(1, 20000) i"));
        QTRY_COMPARE_WITH_TIMEOUT(values("select pg_stat_get_tuples_inserted('large'::regclass)"), "20000",
                                  60'000);
        const QString before = mark("large");
        VERIFY_OK(sql("delete from large where i = 1"));
        QTRY_VERIFY_WITH_TIMEOUT(mark("large") != before, 60'000);
    }

    void postgresPlansWithoutRunning()
    {
        VERIFY_LET(small, m_warehouse->planCost("select 1 / (id - 1) from orders"));
        VERIFY_LET(large, m_warehouse->planCost("select count(*) from generate_series(1, 1000000000);"));
        QVERIFY(small.value() > 0 && large.value() > 1000 * small.value());
        VERIFY_ERROR(m_warehouse->planCost("analyze delete from orders"), "refused");
    }

    void postgresHidesWhatAFunctionRaises()
    {
        VERIFY_OK(sql("create function fail(v text) returns int language plpgsql "
                      "as 'begin raise exception using errcode = ''0A000'', message = v; end'"));
        QCOMPARE(values("select fail(email) from orders"),
                 "The query failed: a function that it calls raised an error (SQLSTATE 0A000).");
        VERIFY_CONTAINS(values("select email::int from orders"), "invalid input syntax for type integer");
    }

    void postgresGivesUpOnALock()
    {
        auto holder =
            std::async(std::launch::async, [this] { return sql("lock orders; select pg_sleep(600)"); });
        const QString sleeper = " from pg_stat_activity where wait_event = 'PgSleep'";
        const auto release = qScopeGuard([&] { VERIFY_OK(sql("select pg_cancel_backend(pid)" + sleeper)); });
        QTRY_COMPARE_WITH_TIMEOUT(values("select count(*)" + sleeper), "1", 60'000);
        VERIFY_OK(open(Seconds(2)));
        VERIFY_CONTAINS(values("select * from orders"), "another session has locked");
    }

    void postgresOutlivesAHungOrLostSession()
    {
        VERIFY_OK(open(Seconds(1)));
        const pid_t backend = values("select pg_backend_pid()").toInt();
        QVERIFY(backend > 0);
        kill(backend, SIGSTOP);
        const QString answer = values(QString("select pg_backend_pid() <> %1").arg(backend));
        kill(backend, SIGCONT);
        QCOMPARE(answer, "t");

        VERIFY_OK(sql("select pg_terminate_backend(" + values("select pg_backend_pid()") + ", 60000)"));
        QCOMPARE(values("select 1"), "1");
    }

    void sqliteTellsKindsAfterCreateTableAs()
    {
        VERIFY_OK(sql("create table raw (a bigint, b decimal(9, 2), c double, d varchar, e timestamp);"
                      "insert into raw values (1, 2.5, 3, 'x', '2026-09-21 10:00');"
                      "create table made as select *, b * 2, date(e), null from raw"));
        QCOMPARE(kinds("made"), QList({Integer, Decimal, Float, Text, Text, Decimal, Text, Other}));
        const Relation underDbt{"shop", "main", "made"};
        VERIFY_OK(m_warehouse->describe(underDbt));
        QCOMPARE(values("select a from " + m_warehouse->dialect().relation(underDbt)), "1");
    }

    void sqliteFindsEpochsInATimestampColumn()
    {
        VERIFY_OK(
            sql("create table t (v timestamp); insert into t values (99), (100), ('101'), ('1970-01-02')"));
        QCOMPARE(values("select v from t where " +
                        m_warehouse->dialect().atOrAfter({"v", Timestamp}, utcFromMSecs(100'000))),
                 "100 101 1970-01-02");
    }

    void sqliteRunsTableFunctionsButNoPragma()
    {
        QCOMPARE(values("select value from json_each('[1, 2]')"), "1 2");
        QCOMPARE(values("select x'00ff'"), "\\x00ff");
        VERIFY_CONTAINS(values("select * from pragma_database_list"), "refused");
        VERIFY_OK(sql("alter table orders drop email"));
        VERIFY_CONTAINS(values("select email from orders"), "no such column: email");
    }

    void sqliteMarksCommitsThatAreOnlyInTheLog()
    {
        VERIFY_OK(sql("pragma journal_mode = wal"));
        for (int round = 0; round < 20; ++round) {
            QCOMPARE(markAfter("orders", "update orders set id = id + 1"), "changed");
            QCOMPARE(markAfter("orders", "select * from orders"), "same");
            if (round % 5 == 0)
                VERIFY_OK(sql("pragma wal_checkpoint(restart)"));
        }
    }

    void sqliteFollowsAReplacedFile()
    {
        const QString next = m_folder->filePath("next.db");
        VERIFY_OK(executeSqlite(next, "create table orders as select 2 as id"));
        VERIFY_OK(writeFile(m_connection.options["path"], *readFile(next, mebibyte)));
        QCOMPARE(values("select id from orders"), "2");
        VERIFY_OK(writeFile(m_connection.options["path"], QByteArray(4096, 'x')));
        VERIFY_CONTAINS(values("select id from orders"), "file is not a database");
    }
};

QTEST_GUILESS_MAIN(WarehouseEnginesTest)
#include "tst_warehouse_engines.moc"
