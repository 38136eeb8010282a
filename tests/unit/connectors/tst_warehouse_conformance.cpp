#include "warehouse_fixture.h"

using namespace plumbline;
using namespace plumbline::testing;

/// What every type of warehouse does alike.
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

    const QString m_endless = "with recursive n(i) as (select 1 union all select i + 1 from n) ";

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("warehouseType");
        for (const char *type : {"sqlite", "postgres"})
            QTest::newRow(type) << type;
    }

    void init()
    {
        QFETCH_GLOBAL(QString, warehouseType);
        setUp(warehouseType);
    }

    void givesValuesAsExactText()
    {
        const QString text = "it's \\ %1 é😀; --";
        VERIFY_LET(rows, m_warehouse->select("-- why\nSELECT null as a, '' as b, 9007199254740993 as c, "
                                             "cast(0.1 as double precision) + 0.2 as d, " +
                                             dialect().literal(text) + " as e; -- end"));
        QVERIFY(rows.value("a").isNull());
        QVERIFY(!rows.value("b").isNull() && rows.value("b").isEmpty());
        QCOMPARE(rows.count("c"), 9007199254740993);
        QCOMPARE(rows.value("d"), "0.30000000000000004");
        QCOMPARE(rows.value("e"), text);
        QVERIFY(rows.value("absent").isNull() && rows.value("c", 1).isNull());
        QCOMPARE(values("values (1), (2) -- end"), "1 2");

        VERIFY_LET(none, m_warehouse->select("select id from orders where id < 0"));
        QCOMPARE(none.columns, QStringList{"id"});
        QVERIFY(none.rows.isEmpty());
    }

    void measuresAwkwardNames()
    {
        VERIFY_OK(sql(R"(create table "Sales 2026" ("order" int, "Net Amount" int, "values" int, "a.b" int,
                                                    "say ""%1""" int);
                         insert into "Sales 2026" values (7, 7, 7, 7, 7))"));
        VERIFY_LET(table, m_warehouse->describe({.table = "Sales 2026"}));
        QCOMPARE(table.columns.size(), 5);
        QCOMPARE(table.column("net amount").value().name, "Net Amount");
        for (const Column &column : table.columns) {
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
        VERIFY_LET(folded,
                   m_warehouse->describe({.schema = isPostgres() ? "PUBLIC" : "MAIN", .table = "ORDERS"}));
        QCOMPARE(folded.relation.table, "orders");
        VERIFY_ERROR(m_warehouse->describe({.table = "gone"}), "no table or view gone");
        VERIFY_ERROR(m_warehouse->describe({.schema = "other", .table = "orders"}), "other.orders");
        VERIFY_CONTAINS(values(R"(select "amuont" from orders)"), "amuont");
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
                                        QString("select 1") + QChar::Null + " where false"};
        for (const QString &statement : statements)
            QVERIFY2(!m_warehouse->select(statement), qPrintable(statement));
        VERIFY_CONTAINS(values("select 1; select 2"), "one read-only SELECT");
        VERIFY_CONTAINS(values("with one as (select 1) select * from one; drop table orders"), "refused");
        QCOMPARE(values("select id from orders"), "1");
        QVERIFY(!QFile::exists(file) && !m_warehouse->describe({.table = "made"}));
    }

    void stopsAtTheTimeLimit()
    {
        VERIFY_OK(open(Seconds(1)));
        VERIFY_CONTAINS(values(m_endless + "select count(*) from n"), "time limit of 1 s");
        QCOMPARE(values("select 1"), "1");
    }

    void stopsAtTheRowLimit()
    {
        VERIFY_CONTAINS(values(m_endless + "select i from n"), "limit of 200,000 rows");
        VERIFY_LET(most, m_warehouse->select(m_endless + "select i from n limit 200000"));
        QCOMPARE(most.rows.size(), Warehouse::maxRows);
    }

    void keepsValuesOutOfErrors()
    {
        const QStringList expressions = isPostgres()
                                            ? QStringList{"email::integer", "email::date", "email::json",
                                                          "email::regclass", "current_setting(email)"}
                                            : QStringList{"json_extract('{}', email)"};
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
        QCOMPARE(markAfter("outer_view", "select * from orders"), "same");
        for (const char *change :
             {"insert into orders values (2, '')", "update orders set id = 3 where id = 2",
              "delete from orders where id = 3", "alter table orders add note text",
              "drop view outer_view; create view outer_view as select 1 as id"})
            QCOMPARE(markAfter("outer_view", change), "changed");
        VERIFY_CONTAINS(mark("gone"), "no table or view gone");
    }

    void namesTheConnectionThatCannotBeOpened()
    {
        m_connection.options["port"] = QString::number(freePort());
        m_connection.options["path"] = m_folder->filePath("absent.db");
        VERIFY_ERROR(open(), "plumbline.yml:7: The connection \"shop\" cannot be opened");
        QVERIFY(!QFile::exists(m_connection.options["path"]));
        m_connection.type = "abacus";
        VERIFY_ERROR(open(), "postgres, sqlite");
    }
};

QTEST_GUILESS_MAIN(WarehouseConformanceTest)
#include "tst_warehouse_conformance.moc"
