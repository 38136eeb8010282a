#include "base/enum_names.h"
#include "base/files.h"
#include "base/json_mapping.h"
#include "base/text_files.h"
#include "lifecycle/parity/exchange.h"
#include "lifecycle/parity/parity.h"
#include "owned_database.h"

#include <QJsonDocument>
#include <QRandomGenerator>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

const QDateTime noon(QDate(2026, 3, 29), QTime(12, 0), Qt::UTC);

QString outcomesOf(const Parity &parity)
{
    QStringList outcomes;
    for (const ChangeCheck &check : parity.checks)
        outcomes << (check.outcome == Outcome::Passed ? "passed"
                                                      : enumName(check.outcome) + ": " + check.summary);
    return outcomes.join('\n');
}

QStringList keysOf(const Parity &parity)
{
    QStringList keys;
    for (const KeyDifference &difference : parity.rows.keys)
        keys << keyDifferenceText(parity.rows.keyColumns, difference);
    keys.sort();
    return keys;
}

const QString allPassed = "passed\npassed\npassed\npassed";

} // namespace

/// One table in two real engines, each with awkward defaults for time zone, character set and collation.
class ParityTest : public QObject
{
    Q_OBJECT

    OwnedDatabase m_source;
    OwnedDatabase m_target;

    Result<> inBoth(const QString &statements) const
    {
        TRY(m_source.sql(statements));
        TRY(m_target.sql(statements));
        return {};
    }

    static std::unique_ptr<ParitySide> sideOf(const OwnedDatabase &database)
    {
        auto warehouse = database.connect();
        if (!warehouse)
            qFatal("%s", qPrintable(warehouse.error().message));
        return std::make_unique<ConnectedSide>(std::move(*warehouse), database.type());
    }

    Parity compared(MovedObject terms = {.key = {"id"}}, double tolerance = 1e-12) const
    {
        terms.name = terms.source.table = terms.target.table = "t";
        return compareObject(terms, sideOf(m_source).get(), sideOf(m_target).get(), tolerance, noon);
    }

    /// 20,000 rows, with ids from 0.
    Result<> fill() const
    {
        return inBoth(
            "create table d (n integer); insert into d values (0), (1), (2), (3), (4), (5), (6), (7), (8), "
            "(9);"
            "create table t (id integer, code varchar(12), amount decimal(12, 2), note varchar(20));"
            "insert into t select id, cast(id as char(12)), id, 'plain' from (select a.n + 10 * b.n + 100 * "
            "c.n + "
            "1000 * e.n + 10000 * f.n as id from d a, d b, d c, d e, d f where f.n < 2) ids;"
            "update t set code = trim(code)");
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("pair");
        const QStringList vendors = {"postgres duckdb", "postgres mysql", "mysql duckdb", "duckdb sqlite"};
        for (const QString &pair :
             OwnedDatabase::takesVendors() ? vendors : QStringList{"postgres sqlite", "postgres postgres"})
            QTest::newRow(qPrintable(pair)) << pair;
    }

    void init()
    {
        QFETCH_GLOBAL(QString, pair);
        m_source.setUp(pair.section(' ', 0, 0));
        m_target.setUp(pair.section(' ', 1));
    }

    void oneInstantInTwoZonesIsNoDifference()
    {
        VERIFY_OK(inBoth("create table t (id integer, seen timestamptz, noted timestamp, day date)"));
        const QString rest = ", '2026-03-29 02:30:00.25', '2026-02-28'), (2, null, null, null)";
        VERIFY_OK(m_source.sql("insert into t values (1, '2026-03-29T01:30:00.123+00:00'" + rest +
                               " -- timestamptz"));
        VERIFY_OK(m_target.sql("insert into t values (1, '2026-03-29T07:00:00.123+05:30'" + rest +
                               " -- timestamptz"));
        QCOMPARE(outcomesOf(compared()), allPassed);

        VERIFY_OK(
            m_target.sql("update t set seen = '2026-03-29T01:30:00.123+05:30' where id = 1 -- timestamptz"));
        QCOMPARE(keysOf(compared()), QStringList{"id = 1: seen differs"});
    }

    void aDecimalIsTheSameAtAnyScale()
    {
        VERIFY_OK(m_source.sql("create table t (id integer, amount decimal(15, 2), units integer)"));
        VERIFY_OK(m_target.sql("create table t (id bigint, amount decimal(24, 6), units decimal(12, 1))"));
        VERIFY_OK(inBoth("insert into t values (1, 19.90, 100), (2, -0.01, 0), (3, 100, -7), (4, 0, null), "
                         "(5, 9999999999999.99, 2147483647), (6, null, 2147483647)"));
        const Parity parity = compared();
        QCOMPARE(outcomesOf(parity), allPassed);
        QCOMPARE(parity.checks[2].figures["target:amount"], "10000000000119.88");
        QCOMPARE(parity.checks[2].figures["source:units"], "4294967387");
    }

    /// Case 16 of the field cases.
    void aFloatMatchesWhereMoneyDiffersByACent()
    {
        VERIFY_OK(inBoth(
            "create table t (id integer, share double precision, amount decimal(9, 2), loaded varchar(9))"));
        VERIFY_OK(m_source.sql("insert into t values (1, 0.36640625, 5, 'a'), (2, 0.1, 19.99, 'a'), (3, "
                               "0.30000000000000004, 1, 'a')"));
        VERIFY_OK(m_target.sql(
            "insert into t values (1, 0.36640625, 5, 'b'), (2, 0.1, 19.98, 'b'), (3, 0.3, 1, 'b')"));
        const Parity parity = compared({.key = {"id"}, .ignored = {"load*"}});
        QCOMPARE(keysOf(parity), QStringList{"id = 2: amount differs by -0.01"});
        QCOMPARE(parity.checks[0].figures["left_out"], "loaded");
        QCOMPARE(parity.checks[2].summary, "The sum of amount differs by -0.01.");
        QCOMPARE(parity.checks[3].figures["tolerance"], "1e-12");
        QCOMPARE(keysOf(compared({.key = {"id"}, .ignored = {"loaded"}}, 0)).size(), 2);
    }

    void floatsOfEverySizeAgree()
    {
        QRandomGenerator dice(16);
        QStringList rows = {"(0, 0e0)", "(-1, null)"};
        for (int id = 1; id <= 400; ++id) {
            const double value = id <= 40
                                     ? std::ldexp(1, id - 20)
                                     : (dice.generateDouble() - 0.5) * std::pow(10, dice.bounded(-20, 20));
            rows << QString("(%1, %2)").arg(id).arg(value, 0, 'e', 16);
        }
        VERIFY_OK(inBoth("create table t (id integer, share double precision); insert into t values " +
                         rows.join(", ")));
        QCOMPARE(outcomesOf(compared()), allPassed);
        VERIFY_OK(m_target.sql("update t set share = share * 1.000000001e0 where id in (7, 300)"));
        QCOMPARE(compared().rows.changed, 2);
    }

    void nullIsNoOtherValue()
    {
        VERIFY_OK(inBoth("create table t (id integer, a varchar(9), b varchar(9), paid boolean);"
                         "insert into t values (1, null, '', true), (2, '', null, false), (3, 'x|,', 'y', "
                         "null), (4, 'null', '|-', true)"));
        QCOMPARE(outcomesOf(compared()), allPassed);
        VERIFY_OK(m_target.sql(
            "update t set a = '', b = null where id = 1; update t set a = 'x', b = '|,y' where id = 3;"
            "update t set b = null where id = 4; update t set paid = null where id = 2"));
        QCOMPARE(keysOf(compared()), (QStringList{"id = 1: a differs, b differs", "id = 2: paid differs",
                                                  "id = 3: a differs, b differs", "id = 4: b differs"}));
    }

    void noCollationHasASay()
    {
        const QMap<QString, QString> collations = {{"sqlite", "collate nocase"},
                                                   {"duckdb", "collate nocase"},
                                                   {"postgres", "collate \"und-x-icu\""}};
        VERIFY_OK(m_source.sql("create table t (code varchar(9), name varchar(20))"));
        VERIFY_OK(m_target.sql(QString("create table t (code varchar(9) %1, name varchar(20) %1)")
                                   .arg(collations.value(m_target.type()))));
        VERIFY_OK(inBoth("insert into t values ('a', 'Ångström'), ('A', 'straße'), ('a ', '東京'), ('Z', "
                         "'🙂'), ('é', 'x '), ('e', 'x')"));
        QCOMPARE(outcomesOf(compared({.key = {"code"}})), allPassed);
        VERIFY_OK(m_target.sql("update t set name = 'STRAßE' where name = 'straße'"));
        QCOMPARE(keysOf(compared({.key = {"code"}})), QStringList{"code = A: name differs"});
    }

    void itBisectsToTheKeysThatDiffer_data()
    {
        QTest::addColumn<QStringList>("key");
        QTest::newRow("a number") << QStringList{"id"};
        QTest::newRow("text") << QStringList{"code"};
        QTest::newRow("two columns") << QStringList{"code", "id"};
    }

    void itBisectsToTheKeysThatDiffer()
    {
        QFETCH(QStringList, key);
        VERIFY_OK(fill());
        QCOMPARE(outcomesOf(compared({.key = key})), allPassed);
        VERIFY_OK(m_target.sql("update t set note = 'Plain' where id = 19999; delete from t where id = 0; "
                               "insert into t values (20417, '20417', 0, null)"));
        const Parity parity = compared({.key = key});
        QCOMPARE(parity.checks[1].outcome, Outcome::Passed);
        QMap<QString, QString> found;
        for (const KeyDifference &difference : parity.rows.keys)
            found.insert(difference.key.first(), enumName(difference.kind));
        QCOMPARE(found, (QMap<QString, QString>{{"0", "missing"}, {"19999", "changed"}, {"20417", "extra"}}));
        QCOMPARE_LT(parity.rowsRead, 1500);
    }

    void withoutAKeyRowsAreMatchedByTheirValues()
    {
        VERIFY_OK(inBoth(
            "create table t (a integer, b varchar(9)); insert into t values (1, 'x'), (1, 'x'), (2, 'y')"));
        QCOMPARE(outcomesOf(compared({})), allPassed);
        VERIFY_OK(m_target.sql("insert into t values (1, 'x'), (1, 'x')"));
        QCOMPARE(compared({}).rows.extra, 2);
    }

    void swappedValuesKeepTheSumButNotTheChecksum()
    {
        VERIFY_OK(inBoth("create table t (id integer, amount decimal(9, 2))"));
        VERIFY_OK(m_source.sql("insert into t values (1, 10), (2, 20)"));
        VERIFY_OK(m_target.sql("insert into t values (1, 20), (2, 10)"));
        const Parity parity = compared();
        QCOMPARE(parity.checks[2].outcome, Outcome::Passed);
        QCOMPARE(keysOf(parity),
                 (QStringList{"id = 1: amount differs by 10", "id = 2: amount differs by -10"}));
        QCOMPARE(compared({.key = {"id"}, .where = "id > 1 -- the later"}).rows.changed, 1);
        VERIFY_CONTAINS(compared({.where = "id > 2"}).checks[3].summary, "No row on either side");
        VERIFY_CONTAINS(compared({.ignored = {"*"}}).checks[3].summary, "No column is left");
    }

    void moneyMayNotBecomeAFloat()
    {
        VERIFY_OK(m_source.sql("create table t (id integer, amount decimal(18, 2)); insert into t values (1, "
                               "12345678901234.56)"));
        VERIFY_OK(m_target.sql("create table t (id integer, amount double precision); insert into t values "
                               "(1, 12345678901234.56)"));
        QCOMPARE(compared().checks[0].outcome, Outcome::Failed);
        VERIFY_OK(m_target.sql("drop table t; create table t (id integer, amount decimal(18, 2)); insert "
                               "into t values (1, 12345678901234.59)"));
        QCOMPARE(keysOf(compared()), QStringList{"id = 1: amount differs by 0.03"});
    }

    void textAmongSqlitesFloatsIsNoNumber()
    {
        if (m_target.type() != "sqlite")
            return;
        VERIFY_OK(
            inBoth("create table t (id integer, share double precision); insert into t values (1, 12)"));
        VERIFY_OK(m_target.sql("update t set share = '12,50'"));
        QCOMPARE(keysOf(compared()), QStringList{"id = 1: share differs"});
    }

    void noCheckGivesAKeyAway()
    {
        VERIFY_OK(inBoth(
            "create table t (id bigint, note varchar(9)); insert into t values (4111111111111111, 'a')"));
        VERIFY_OK(m_source.sql("insert into t values (4222222222222222, 'b')"));
        const Parity parity = compared();
        QCOMPARE(parity.rows.missing, 1);
        QVERIFY(!QJsonDocument(toJson(parity.checks).toArray())
                     .toJson()
                     .replace(',', "")
                     .contains("4111111111111111"));
        QVERIFY(!outcomesOf(parity).contains("222"));
    }

    void whatCannotBeComparedIsNeverAPass()
    {
        VERIFY_OK(m_source.sql("create table t (id integer, note varchar(9), amount decimal(9, 2))"));
        Parity parity = compared();
        QCOMPARE(std::ranges::count(parity.checks, Outcome::NotEvaluated, &ChangeCheck::outcome), 4);
        VERIFY_CONTAINS(parity.checks[3].summary, "The target");

        VERIFY_OK(m_target.sql("create table t (id integer, amount varchar(9))"));
        parity = compared();
        QCOMPARE(parity.checks[0].outcome, Outcome::Failed);
        VERIFY_CONTAINS(parity.checks[0].summary, "The target lacks note. amount is");
        VERIFY_CONTAINS(compared({.key = {"number"}}).checks[3].summary, "number");
        VERIFY_CONTAINS(compared({.where = "1 = 1); drop table t; select (1"}).checks[3].summary,
                        "The source");
    }

    void aPersonCanRunTheQueries()
    {
        VERIFY_OK(fill());
        VERIFY_OK(m_target.sql("update t set amount = amount + 0.25 where id = 4711"));
        VERIFY_LET(table, m_source.warehouse().describe({.table = "t"}));
        const MovedObject object{"t", table.relation, {.table = "t"}, {"id"}};
        const QTemporaryDir folder;
        Parity parity;
        int rounds = 0;
        for (bool isAwaited = true; isAwaited && rounds < 8; ++rounds) {
            VERIFY_LET(exchange, Exchange::open(folder.path(), noon.addSecs(-60)));
            OfflineSide offline(exchange, m_source.type(), "source");
            parity = compareObject(object, &offline, sideOf(m_target).get(), 1e-12, noon);
            isAwaited = !exchange.awaited().isEmpty();
            for (const QString &file : exchange.awaited()) {
                QCOMPARE(parity.checks[3].outcome, Outcome::NotEvaluated);
                VERIFY_LET(query, readTextFile(file, mebibyte));
                const QStringList result = m_source.lines(query);
                QVERIFY2(result.filter("ERROR").isEmpty(), qPrintable(result.first()));
                VERIFY_OK(writeFile(file + ".csv",
                                    QString("ANSWER\r\n\"" + result.join("\"\r\n\"") + '"').toUtf8()));
            }
        }
        QCOMPARE_LE(rounds, 4);
        QCOMPARE(keysOf(parity), QStringList{"id = 4711: amount differs by 0.25"});
        QVERIFY(parity.checks[3].isHandedIn);
        QCOMPARE(parity.checks[3].at, noon.addSecs(-60));

        // A client that shows only the first rows must not make a pass, or a difference.
        for (const QFileInfo &file : QDir(folder.path()).entryInfoList({"*.csv"})) {
            VERIFY_LET(saved, readTextFile(file.filePath(), mebibyte));
            VERIFY_OK(writeFile(file.filePath(), saved.section('\n', 0, 100).toUtf8()));
        }
        VERIFY_LET(exchange, Exchange::open(folder.path(), noon.addSecs(-60)));
        OfflineSide offline(exchange, m_source.type(), "source");
        VERIFY_CONTAINS(
            compareObject(object, &offline, sideOf(m_target).get(), 1e-12, noon).checks[1].summary,
            "Save the result again");
    }
};

QTEST_GUILESS_MAIN(ParityTest)
#include "tst_parity.moc"
