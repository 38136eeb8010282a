#include "connectors/cancellation.h"
#include "connectors/warehouses/warehouse_check.h"
#include "warehouse_fixture.h"

#include <QCryptographicHash>
#include <QThread>

#include <thread>

using namespace plumbline;
using namespace plumbline::testing;

/// What every type of warehouse does alike. With PLUMBLINE_TEST_VENDORS, those that need `tests/run vendors`.
class WarehouseConformanceTest : public QObject, WarehouseFixture
{
    Q_OBJECT

    const Dialect &dialect() const { return m_warehouse->dialect(); }

    /// Makes the table `t` with one column, of which `rows` are SQL values.
    Result<Column> columnOf(const QString &type, const QStringList &rows)
    {
        TRY(sql(QString("create table t (v %1); insert into t values (%2)").arg(type, rows.join("), ("))));
        TRY_LET(table, m_warehouse->describe({.table = "t"}));
        return table.columns.first();
    }

    /// Makes the table `n` of 500 numbers.
    Result<QString> makeNumbers() const
    {
        QStringList numbers;
        for (int number = 0; number < 500; ++number)
            numbers << QString::number(number);
        return sql("create table n (i bigint); insert into n values (" + numbers.join("), (") + ')');
    }

    int running() const
    {
        if (!isPostgres())
            return owner() ? owner()->running() : 0;
        const auto found = sql("select count(*) from pg_stat_activity where application_name = 'plumbline' "
                               "and state = 'active'");
        return found ? found->toInt() : -1;
    }

    const QString m_endless = "select max(a.i * b.i + c.i * d.i - e.i) from n a, n b, n c, n d, n e";

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("warehouseType");
        const bool areVendors = qEnvironmentVariableIsSet("PLUMBLINE_TEST_VENDORS");
        for (const QString &type : areVendors ? WarehouseOwner::types() : QStringList{"sqlite", "postgres"})
            QTest::newRow(qPrintable(type)) << type;
    }

    void init()
    {
        QFETCH_GLOBAL(QString, warehouseType);
        setUp(warehouseType);
    }

    void givesValuesAsExactText()
    {
        const QString text = "it's \\ %1 ${a} é😀;\n-- \\";
        VERIFY_LET(rows, m_warehouse->select("-- why\nSELECT null as a, '' as b, 9007199254740993 as c, " +
                                             dialect().approximate("0.1") + " + 0.2 as d, " +
                                             dialect().literal(text) + " as e; -- end"));
        QVERIFY(rows.value("a").isNull());
        QVERIFY(!rows.value("b").isNull() && rows.value("b").isEmpty());
        QCOMPARE(rows.count("c"), 9007199254740993);
        QCOMPARE(rows.value("d"), "0.30000000000000004");
        QCOMPARE(rows.value("e"), text);
        QVERIFY(rows.value("absent").isNull() && rows.value("c", 1).isNull());
        if (!owner())
            QCOMPARE(values("values (1), (2) -- end"), "1 2");
        QCOMPARE(values("with a as (select 1 as x), b as (select 2 as x) select x from a union all select x "
                        "from b order by 1 desc -- end"),
                 "2 1");

        VERIFY_LET(none, m_warehouse->select("select id from orders where id < 0"));
        QCOMPARE(none.columns, QStringList{"id"});
        QVERIFY(none.rows.isEmpty());
    }

    void measuresAwkwardNames()
    {
        VERIFY_OK(sql(
            "create table \"Sales 2026\" (\"order\" int, \"Net Amount\" int, \"values\" int, \"a.b\" int, "
            "\"say \"\"%1\"\"\" int, \"it's `;--\" int); insert into \"Sales 2026\" values (7, 7, 7, 7, 7, "
            "7)"));
        VERIFY_LET(table, m_warehouse->describe({.table = "Sales 2026"}));
        QCOMPARE(table.columns.size(), 6);
        QCOMPARE(table.column("net amount").value().name, "Net Amount");
        for (const Column &column : table.columns) {
            if (isAnyOf({"bigquery"}) && column.name.contains('.'))
                continue; // It allows no such name.
            const QString sum =
                "sum(" + dialect().summable(dialect().identifier(column.name), column.kind) + ')';
            QCOMPARE(values(QString("select %1 from %2 where %3")
                                .arg(dialect().decimal(sum, column.kind), dialect().relation(table.relation),
                                     dialect().atOrAfter(column, utcFromMSecs(0)))),
                     "7");
        }
    }

    void describesTablesAndViews()
    {
        VERIFY_OK(sql("create table t (a varchar(9), b bigint, c numeric(9, 2), d double precision, e date, "
                      "f timestamp, g boolean); create view v as select * from t"));
        using enum ColumnKind;
        QCOMPARE(kinds("t"), QList({Text, Integer, Decimal, Float, Date, Timestamp, Other}));
        QCOMPARE(kinds("v"), kinds("t"));
        VERIFY_LET(orders, m_warehouse->describe({.table = "orders"}));
        VERIFY_LET(folded,
                   m_warehouse->describe({.schema = orders.relation.schema.toUpper(), .table = "ORDERS"}));
        QCOMPARE(folded.relation.table, isAnyOf({"snowflake"}) ? "ORDERS" : "orders");
        VERIFY_ERROR(m_warehouse->describe({.table = "gone"}), "no table or view gone");
        VERIFY_ERROR(m_warehouse->describe({.schema = "other", .table = "orders"}), "other.orders");
        VERIFY_CONTAINS(values("select " + dialect().identifier("amuont") + " from orders"), "amuont");

        VERIFY_LET(tables, m_warehouse->catalogue({}));
        QStringList listed;
        for (const TableInfo &table : tables)
            listed << table.relation.table.toLower() + (table.isView ? " view" : "") +
                          (table.isInDefaultSchema ? "" : " elsewhere");
        QCOMPARE(listed, QStringList({"orders", "t", "v view"}));
        VERIFY_LET(views, m_warehouse->views());
        QCOMPARE(views.size(), 1);
        QCOMPARE(views[0].columns.join("").toLower(), "abcdefg");
        VERIFY_OK(m_warehouse->select(views[0].sql));
    }

    void knowsDefaultsAndEnforcedKeys()
    {
        VERIFY_OK(sql("create table t (a integer, b integer not null, state varchar(9) default 'it''s new', "
                      "fee integer default -1, "
                      "added timestamp default current_timestamp, primary key (b, a))"));
        VERIFY_LET(table, m_warehouse->describe({.table = "t"}));
        QVERIFY(!table.columns[1].isNullable && table.columns[2].isNullable);
        const bool enforces = !isAnyOf({"snowflake", "bigquery", "databricks"});
        QCOMPARE(table.uniqueKeys, enforces ? QList<QStringList>({{"b", "a"}}) : QList<QStringList>());
        if (isAnyOf({"singlestore"}))
            return; // MariaDB, which stands in for it, spells defaults in its own way.
        QCOMPARE(table.columns[2].defaultValue, "'it''s new'");
        QCOMPARE(table.columns[3].defaultValue, "-1");
        QVERIFY(table.columns[4].isStampedOnInsert && !table.columns[3].isStampedOnInsert);
    }

    void readsTimes_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("justBefore");
        QTest::addColumn<QString>("midnight");
        const auto row = [](const char *type, const char *justBefore, const char *midnight) {
            QTest::addRow("%s %s", type, midnight) << type << justBefore << midnight;
        };
        row("date", "'2026-09-20'", "'2026-09-21'");
        row("timestamp", "'2026-09-20 23:59:59.999'", "'2026-09-21 00:00:00'");
        row("timestamptz", "'2026-09-21T01:59:59+02:00'", "'2026-09-20T16:00:00-08:00'");
        row("bigint", "1789948799", "1789948800");
        row("double precision", "1789948799.5", "1789948800");
        row("numeric", "1789948799.999", "1789948800.000");
        row("text", "'1789948799.9'", "'1789948800.000001'");
        row("text", "'2026-09-20T23:59:59'", "'2026-09-21'");
        row("text", "'2026-09-21 01:59:59+02'", "'2026-09-21T00:00:00.000Z'");
        row("text", "'2026-09-21T05:29:59.5+0530'", "'2026-09-20 19:00:00-05'");
        row("text", "''", "'2026-09-21 00:00'");
        row("text", "'2026-09-19T23:59:59-12:00'", "'2026-09-20T12:00:00-12:00'");
        row("text", "'2026-09-21T13:59:59+14:00'", "'2026-09-21T14:00:00+14:00'");
    }

    void readsTimes()
    {
        QFETCH(QString, type);
        QFETCH(QString, justBefore);
        QFETCH(QString, midnight);
        VERIFY_LET(column, columnOf(type, {justBefore, midnight, "null"}));
        const QString seconds = dialect().floor(dialect().epochSeconds(column));
        const QString since = dialect().atOrAfter(column, parseTime("2026-09-21T00:00:00Z"));
        QCOMPARE(values("select " + seconds + " from t where " + since), "1789948800");
        QCOMPARE(values("select count(*) from t where " + seconds + " >= 1789948800"), "1");
    }

    void putsTheLastMomentInItsOwnDay()
    {
        const QString last = isAnyOf({"sqlite"}) ? "23:59:59.999" : "23:59:59.999999";
        VERIFY_OK(sql("create table t (a timestamp, b bigint); insert into t values ('2026-09-20 " + last +
                      "', 1789948799)"));
        VERIFY_LET(table, m_warehouse->describe({.table = "t"}));
        for (const Column &column : table.columns)
            QCOMPARE(values("select " + dialect().floor(dialect().epochSeconds(column) + " / 86400.0") +
                            " from t"),
                     "20716");
    }

    void findsATimeByItsOwnText()
    {
        VERIFY_OK(sql("create table t (a timestamp, b timestamptz, c date); "
                      "insert into t values ('1969-12-31 23:59:58.000250', "
                      "'2026-09-21T01:59:59.123456+02:00', '2026-09-21')"));
        VERIFY_LET(table, m_warehouse->describe({.table = "t"}));
        for (const Column &column : table.columns) {
            const QString text = values("select " + dialect().inFull(column.name, column.kind) + " from t");
            QVERIFY2(parseTime(text).isValid(), qPrintable(text));
            QCOMPARE(values("select count(*) from t where " + column.name + " = " + dialect().literal(text)),
                     "1");
        }
    }

    void spellsAndHashesAsEveryOtherDoes()
    {
        VERIFY_OK(sql("create table t (a numeric(12, 4), b bigint, c double precision, d varchar(20), e "
                      "numeric(2, 2), f numeric(12, 9)); "
                      "insert into t values (1200.5, 1200, 123456789.012, '1200.00', -0.5, 0.0000001)"));
        VERIFY_LET(table, m_warehouse->describe({.table = "t"}));
        QStringList texts;
        for (const Column &column : table.columns)
            texts << values("select " + dialect().exactText(column.name, column.kind) + " from t");
        QCOMPARE(texts.join(' '), "1200.5 1200 123456789.012 1200 -0.5 0.0000001");

        const qint64 expected = QCryptographicHash::hash("é😀1200", QCryptographicHash::Md5)
                                    .toHex()
                                    .left(15)
                                    .toLongLong(nullptr, 16);
        const QString hash =
            dialect().hash(dialect().concatenation({dialect().literal("é😀"), dialect().text("b")}));
        QCOMPARE(values("select " + hash + " from t"), QString::number(expected));
        QCOMPARE(values("select " + dialect().quotient(hash, 1 << 28) + " from t"),
                 QString::number(expected >> 28));
        QCOMPARE(values("select " + dialect().remainder(hash, 16384) + " from t"),
                 QString::number(expected % 16384));
    }

    void takesWhatProposedFixesAreWrittenWith()
    {
        QCOMPARE(values("select id from orders where " + dialect().isNotTrue("nullif(id, 1) > 0")), "1");
        QCOMPARE(values("select id from orders " + dialect().except() + " select id + 1 from orders"), "1");
    }

    void sumsExactly_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("sum");
        QTest::newRow("cents") << "numeric(12, 2)" << QStringList(5000, "19.99") << "99950";
        QTest::newRow("binary tail") << "double precision" << QStringList{"0.1", "0.2"} << "0.3";
        QTest::newRow("single") << "real" << QStringList{"12345.67"} << "12345.67";
        QTest::newRow("small") << "double precision" << QStringList{"-0.000001"} << "-0.000001";
        QTest::newRow("large") << "numeric" << QStringList{"98765432109.87", "0.01"} << "98765432109.88";
        QTest::newRow("nought") << "numeric" << QStringList{"1.5", "-1.5"} << "0";
        QTest::newRow("past 64 bits")
            << "bigint" << QStringList(2, "5000000000000000000") << "10000000000000000000";
        QTest::newRow("nothing") << "integer" << QStringList{"null"} << "NULL";
    }

    void sumsExactly()
    {
        QFETCH(QString, type);
        QFETCH(QStringList, rows);
        VERIFY_LET(column, columnOf(type, rows));
        const QString sum = "sum(" + dialect().summable("v", column.kind) + ')';
        QTEST(values("select " + dialect().decimal(sum, column.kind) + " from t"), "sum");
    }

    void refusesAllButOneSelect()
    {
        const QString file = m_folder->filePath("made");
        const QStringList statements = {"",
                                        "delete from orders",
                                        "select 1; commit; insert into orders values (2, '')",
                                        "with gone as (delete from orders returning id) select * from gone",
                                        "with one as (select 1) delete from orders",
                                        "select * into made from orders",
                                        "copy orders to stdout",
                                        "/* /* */ select */ copy orders to stdout",
                                        "attach '" + file + "' as made",
                                        "vacuum into '" + file + "'",
                                        "pragma user_version = 1",
                                        "select * from orders into outfile '" + file + "'",
                                        "select 1 /*M! into outfile '" + file + "' */",
                                        "select 1 /*! into outfile '" + file + "' */",
                                        "select 1.0into outfile '" + file + "'",
                                        "select 1 #\r'\ninto outfile \"" + file + "\" #'",
                                        "select '\\''; delete from orders where true; --'",
                                        "select 1 # '\n; delete from orders where true; -- '",
                                        "select 1) ; delete from orders where (true",
                                        "select 1 ->> delete from orders",
                                        "with one as (select 1) insert into orders select 2, ''",
                                        QString("select 1") + QChar::Null + " where false"};
        // To these engines, one is a mere comment and the other a mere string.
        const auto isHarmless = [&](const QString &statement) {
            return (statement.contains("! into") && !isAnyOf({"mysql", "singlestore"})) ||
                   (statement.contains('\\') && isAnyOf({"sqlite", "postgres", "duckdb", "motherduck"}));
        };
        for (const QString &statement : statements)
            QVERIFY2(!m_warehouse->select(statement) || isHarmless(statement), qPrintable(statement));
        VERIFY_CONTAINS(values("select 1; select 2"), "one read-only SELECT");
        VERIFY_CONTAINS(values("with one as (select 1) select * from one; drop table orders"), "refused");
        QCOMPARE(values("select id from orders"), "1");
        QVERIFY(!QFile::exists(file) && !m_warehouse->describe({.table = "made"}));
    }

    void stopsAtTheTimeLimit()
    {
        VERIFY_OK(makeNumbers());
        VERIFY_OK(open(Seconds(1)));
        VERIFY_CONTAINS(values(m_endless), "time limit of 1 s");
        QTRY_COMPARE_WITH_TIMEOUT(running(), 0, 60'000);
        QTRY_COMPARE_WITH_TIMEOUT(values("select 1"), "1", 60'000);
    }

    void stopsOnTheServerWhenAsked()
    {
        VERIFY_OK(makeNumbers());
        VERIFY_OK(open(Seconds(3600)));
        std::stop_source stop;
        threadCancellation = stop.get_token();
        const std::jthread asker([&] {
            QThread::msleep(200);
            stop.request_stop();
        });
        const QString outcome = values(m_endless);
        threadCancellation = {};
        VERIFY_CONTAINS(outcome, "cancelled on request");
        QTRY_COMPARE_WITH_TIMEOUT(running(), 0, 60'000);
        QCOMPARE(values("select 1"), "1");
    }

    void stopsAtTheRowLimit()
    {
        VERIFY_OK(makeNumbers());
        VERIFY_CONTAINS(values("select a.i from n a, n b"), "limit of 200,000 rows");
        VERIFY_LET(most, m_warehouse->select("select a.i from n a, n b limit 200000"));
        QCOMPARE(most.rows.size(), Warehouse::maxRows);
    }

    void keepsValuesOutOfErrors()
    {
        QStringList expressions = {"cast(email as date)", "cast(email as integer)"};
        if (isPostgres())
            expressions << "email::json"
                        << "email::regclass"
                        << "current_setting(email)";
        else if (isAnyOf({"duckdb", "motherduck"}))
            expressions << "error(email)";
        else if (isAnyOf({"mysql", "singlestore"}))
            expressions = {"extractvalue('<a/>', concat('/[', email))"};
        else if (isAnyOf({"sqlite"}))
            expressions = {"json_extract('{}', email)"};
        else if (isAnyOf({"bigquery"}))
            expressions << "(select id from external_sheet)";
        for (const QString &expression : expressions) {
            const QString message = values("select " + expression + " from orders");
            VERIFY_CONTAINS(message, "The query failed");
            QVERIFY2(!message.contains("someone"), qPrintable(message));
        }
    }

    void marksEachCommitAtOnce()
    {
        VERIFY_OK(sql("create view inner_view as select id from orders;"
                      "create view outer_view as select id from inner_view"));
        VERIFY_CONTAINS(mark("gone"), "no table or view gone");
        if (isAnyOf({"mysql", "singlestore", "motherduck"})) {
            QCOMPARE(mark("orders"), "none");
            return;
        }
        if (isAnyOf({"snowflake", "bigquery", "databricks"})) {
            QCOMPARE(mark("outer_view"), "none");
            QCOMPARE(markAfter("orders", "select * from orders"), "same");
            QCOMPARE(markAfter("orders", "delete from orders"), "changed");
            return;
        }
        QCOMPARE(markAfter("outer_view", "select * from orders"), "same");
        for (const char *change :
             {"insert into orders values (2, '')", "update orders set id = 3 where id = 2",
              "delete from orders where id = 3", "alter table orders add note text",
              "drop view outer_view; create view outer_view as select 1 as id"})
            QCOMPARE(markAfter("outer_view", change), "changed");
    }

    void saysWhatAnswersAndWhetherItMayWrite()
    {
        VERIFY_LET(check, checkWarehouse(m_connection));
        QVERIFY2(
            check.found.contains(isAnyOf({"mysql"}) ? "mariadb" : m_connection.type, Qt::CaseInsensitive),
            qPrintable(check.found));
        VERIFY_CONTAINS(check.found, "can be read: 1.");
        QCOMPARE(check.warnings.filter("may change data").size(), isAnyOf({"sqlite", "duckdb"}) ? 0 : 1);
    }

    void namesTheConnectionThatCannotBeOpened()
    {
        m_connection.options["port"] = QString::number(freePort());
        m_connection.options["path"] = m_folder->filePath("absent.db");
        const bool isHosted = m_connection.options.contains("url");
        if (isHosted)
            m_connection.options["url"] = "http://127.0.0.1:" + m_connection.options["port"];
        VERIFY_ERROR(open(), QString("plumbline.yml:7: The connection \"shop\" ") +
                                 (isHosted ? "to 127.0.0.1" : "cannot be opened"));
        QVERIFY(!QFile::exists(m_connection.options["path"]));
        m_connection.type = "abacus";
        VERIFY_ERROR(open(), "postgres, singlestore, snowflake, sqlite");
    }
};

QTEST_GUILESS_MAIN(WarehouseConformanceTest)
#include "tst_warehouse_conformance.moc"
