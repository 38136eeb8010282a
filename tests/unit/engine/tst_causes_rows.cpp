#include "approve/receipt.h"
#include "bookshop.h"
#include "engine/exports/exports.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

using enum ProposalKind;

constexpr auto watchOrders = "monitors: [{table: orders, time: created_at}]\n";
constexpr auto watchSales = "watch: false\nmonitors: [{table: sales, time: created_at}]\n";
constexpr auto copyOfYesterday = "insert into orders select order_id, customer_id, kind, amount, created_at, "
                                 "'2026-05-20 02:00:00' from orders where created_at >= '2026-05-19'";
constexpr auto joinedSales = "-- One row for each order.\n"
                             "select o.order_id, o.kind, o.amount, o.created_at, c.town\n"
                             "from {{ source('raw', 'orders') }} o\n"
                             "join {{ source('raw', 'customers') }} c on c.customer_id = o.customer_id\n"
                             "where o.kind in ('book', 'map')  -- samples are free\n";
constexpr auto reconcileCopy =
    "watch: false\nreconcile: [{table: copied, connection: db, key: order_id, sum: amount, "
    "with: {table: orders, connection: db}}]\n";

QString sizeOf(const Bookshop &shop)
{
    const Damage damage = shop.incident().diagnosis.damage;
    return QString::number(damage.rows.value_or(-1)) + " for " + damage.money.value_or(Money()).amount +
           ", " + enumName(damage.basis);
}

} // namespace

/// The causes by which a table has rows too many or too few, each with its look-alikes and its fixes.
class TestCausesOfRows : public QObject
{
    Q_OBJECT

    std::unique_ptr<PostgresServer> m_server;

    static void onBothEngines()
    {
        QTest::addColumn<bool>("isPostgres");
        QTest::newRow("sqlite") << false;
        QTest::newRow("postgres") << true;
    }

    const PostgresServer *server() const
    {
        QFETCH(bool, isPostgres);
        return isPostgres ? m_server.get() : nullptr;
    }

private Q_SLOTS:
    void initTestCase()
    {
        VERIFY_LET(started, PostgresServer::start());
        m_server = std::move(started);
    }

    void aRetriedLoadIsCleanedUpAndThatCanBeUndone_data() { onBothEngines(); }
    void aRetriedLoadIsCleanedUpAndThatCanBeUndone()
    {
        Bookshop shop(server());
        VERIFY_OK(shop.create());
        VERIFY_OK(shop.start(watchOrders));
        VERIFY_OK(shop.run(copyOfYesterday));
        VERIFY_OK(shop.scanAfter(Bookshop::hour));
        VERIFY_LEADS(shop, "loaded_twice confirmed");
        QCOMPARE(sizeOf(shop), "200 for -2500, measured");
        QCOMPARE(shop.previewed(Cleanup), "rows 4200 -> 4000; sum(amount) 52500 -> 50000");

        VERIFY_OK(shop.runSteps(Cleanup));
        QCOMPARE(shop.value("select count(*) from orders where _loaded_at < '2026-05-20 02:00:00'"), "4000");
        VERIFY_OK(shop.runUndo(Cleanup));
        QCOMPARE(shop.value("select count(*) from orders"), "4200");
        VERIFY_OK(shop.run("drop table orders_saved_inc1"));
        VERIFY_OK(shop.runSteps(Cleanup));
        VERIFY_OK(shop.signDone(Cleanup));
        VERIFY_RESOLVED(shop);
    }

    void anUndoLeavesGeneratedColumnsToTheEngine_data() { onBothEngines(); }
    void anUndoLeavesGeneratedColumnsToTheEngine()
    {
        Bookshop shop(server());
        VERIFY_OK(shop.create());
        VERIFY_OK(shop.run(
            QString("alter table orders add doubled integer generated always as (customer_id * 2) ") +
            (server() ? "stored" : "virtual")));
        VERIFY_OK(shop.start(watchOrders));
        VERIFY_OK(shop.run(copyOfYesterday));
        VERIFY_OK(shop.scanAfter(Bookshop::hour));
        VERIFY_OK(shop.runSteps(Cleanup));
        QCOMPARE(shop.value("select count(*) from orders"), "4000");
        VERIFY_OK(shop.runUndo(Cleanup));
        QCOMPARE(shop.value("select count(*) from orders where doubled = customer_id * 2"), "4200");
    }

    void aCleanupThatDeletesBothCopiesIsNotVerified()
    {
        Bookshop shop;
        VERIFY_OK(shop.create());
        VERIFY_OK(shop.start(watchOrders));
        VERIFY_OK(shop.run(QString(copyOfYesterday) + " and order_id % 100 = 1"));
        VERIFY_OK(shop.scanAfter(Bookshop::hour));
        VERIFY_OK(shop.run("delete from orders where created_at >= '2026-05-19' and order_id % 100 = 1"));
        VERIFY_OK(shop.signDone(Cleanup));
        QVERIFY(shop.incident().isOpen());
        VERIFY_CONTAINS(shop.reasoning(), "2 lost rows");
    }

    void identicalRowsWithNoHandleGoThroughTheHoldingTable()
    {
        Bookshop shop;
        VERIFY_OK(shop.create());
        VERIFY_OK(
            shop.run("alter table orders drop column _loaded_at; alter table orders add column rowid text"));
        VERIFY_OK(shop.start(watchOrders));
        VERIFY_OK(shop.run("insert into orders select * from orders where created_at >= '2026-05-19'"));
        VERIFY_OK(shop.scanAfter(Bookshop::hour));
        // Nothing tells of two loads.
        VERIFY_LEADS(shop, "loaded_twice suspected");
        VERIFY_OK(shop.runSteps(Cleanup));
        QCOMPARE(shop.value("select count(*) || ' ' || count(distinct order_id) from orders"), "4000 4000");
        VERIFY_OK(shop.runUndo(Cleanup));
        QCOMPARE(shop.value("select count(*) from orders"), "4200");
    }

    void copiesUnderASurrogateKeyAreFoundByTheirContent_data() { onBothEngines(); }
    void copiesUnderASurrogateKeyAreFoundByTheirContent()
    {
        Bookshop shop(server());
        VERIFY_OK(shop.create());
        VERIFY_OK(shop.run("create unique index one_each on orders (order_id)"));
        VERIFY_OK(shop.start(watchOrders));
        VERIFY_OK(shop.run(QString(copyOfYesterday).replace("select order_id", "select order_id + 500")));
        VERIFY_OK(shop.scanAfter(Bookshop::hour));
        VERIFY_LEADS(shop, "loaded_twice confirmed");
        QCOMPARE(sizeOf(shop), "200 for -2500, measured");
        VERIFY_OK(shop.runSteps(Cleanup));
        VERIFY_OK(shop.signDone(Cleanup));
        VERIFY_RESOLVED(shop);
    }

    void aBusyDayIsNoDoubleLoadAndNoFanOut()
    {
        Bookshop shop;
        VERIFY_OK(shop.create());
        shop.setModel(joinedSales);
        VERIFY_OK(shop.start(watchSales));
        for (int days = 0; days < 2; ++days)
            VERIFY_OK(shop.nextDay("'book'", "i % 20", 355));
        VERIFY_INCIDENTS(shop, 1);
        VERIFY_STATUS(shop, "loaded_twice", RuledOut);
        VERIFY_STATUS(shop, "join_fanout", RuledOut);
    }

    /// Field case 3.
    void aNullInTheMergeKeyIsRepairedBeforeTheRebuild_data() { onBothEngines(); }
    void aNullInTheMergeKeyIsRepairedBeforeTheRebuild()
    {
        Bookshop shop(server());
        VERIFY_OK(shop.create());
        VERIFY_OK(shop.run(
            "insert into orders values (1, 1, null, 40, '2026-05-01 10:00:00', '2026-05-02 01:00:00')"));
        const QJsonObject config{{"materialized", "incremental"}, {"unique_key", QJsonArray{"day", "kind"}}};
        shop.setModel(
            "select date(created_at) as day,\n    kind,  -- as the till has it\n    sum(amount) as amount\n"
            "from {{ source('raw', 'orders') }}\n{% if is_incremental() %}\n"
            "where created_at >= (select max(day) from {{ this }})\n{% endif %}\ngroup by 1, 2\n",
            config);
        VERIFY_OK(shop.start());
        VERIFY_OK(shop.run("insert into sales values ('2026-05-01', null, 40), ('2026-05-01', null, 40)"));
        VERIFY_OK(shop.scanAfter(Bookshop::hour));
        VERIFY_LEADS(shop, "loaded_twice confirmed");
        VERIFY_CONTAINS(shop.cause("loaded_twice").summary, "(day, kind) has a null in kind");
        QCOMPARE(sizeOf(shop), "2 for -80, measured");
        VERIFY_CONTAINS(shop.proposed(Diff).diff,
                        "+    coalesce(kind, '(none)') as kind,  -- as the till has it");
        QCOMPARE(shop.previewed(Diff), "rows 63 -> 61; sum(amount) 50120 -> 50040");
        QCOMPARE(shop.proposed(Rerun).after, QStringList{shop.latest(Diff).id});
        VERIFY_OK(shop.mergeDiff(config));
        VERIFY_OK(shop.rebuild());
        VERIFY_RESOLVED(shop);
    }

    void aNullNumberInTheMergeKeyGetsAPlanAndNoGuess()
    {
        Bookshop shop;
        VERIFY_OK(shop.create());
        VERIFY_OK(shop.run("update orders set customer_id = null where order_id = 121001"));
        shop.setModel(
            "select order_id, customer_id, amount, created_at from {{ source('raw', 'orders') }}\n{% if "
            "is_incremental() %}\n"
            "where created_at >= (select max(created_at) from {{ this }})\n{% endif %}\n",
            {{"materialized", "incremental"}, {"unique_key", QJsonArray{"order_id", "customer_id"}}});
        VERIFY_OK(shop.start());
        VERIFY_OK(shop.run("insert into sales select * from sales where customer_id is null"));
        VERIFY_OK(shop.scanAfter(Bookshop::hour));
        VERIFY_LEADS(shop, "loaded_twice confirmed");
        QVERIFY(shop.latest(Diff).id.isEmpty());
        QCOMPARE(shop.proposed(Rerun).after, QStringList{shop.latest(Replay).id});
    }

    void aLookupThatWasLoadedTwiceFansOut_data() { onBothEngines(); }
    void aLookupThatWasLoadedTwiceFansOut()
    {
        Bookshop shop(server());
        VERIFY_OK(shop.create());
        shop.setModel(joinedSales);
        VERIFY_OK(
            shop.start("watch: false\nmonitors: [{table: sales, time: created_at, key: [order_id]}]\n"));
        VERIFY_OK(shop.run("insert into customers select * from customers where customer_id = 3"));
        VERIFY_OK(shop.nextDay());
        VERIFY_LEADS(shop, "join_fanout confirmed");
        VERIFY_STATUS(shop, "loaded_twice", RuledOut);
        QCOMPARE(sizeOf(shop), "210 for -2625, measured");
        VERIFY_CONTAINS(shop.proposed(Diff).diff, "tests/customers_is_unique_on_customer_id.sql");
        QCOMPARE(shop.previewed(Cleanup), "rows 21 -> 20");
        VERIFY_OK(shop.runSteps(Cleanup));
        VERIFY_OK(shop.signDone(Cleanup));
        VERIFY_OK(shop.mergeDiff());
        VERIFY_OK(shop.rebuild());
        VERIFY_RESOLVED(shop);
    }

    void repeatsThatAgreeInWhatIsReadAreJoinedOnce()
    {
        Bookshop shop;
        VERIFY_OK(shop.create());
        shop.setModel(QString(joinedSales).remove("o.order_id, "));
        VERIFY_OK(shop.start(watchSales));
        VERIFY_OK(shop.run("insert into customers select customer_id, town, 'second' from customers"));
        VERIFY_OK(shop.nextDay());
        VERIFY_OK(shop.nextDay());
        VERIFY_LEADS(shop, "join_fanout confirmed");
        VERIFY_CONTAINS(
            shop.proposed(Diff).diff,
            "+join (select distinct town, customer_id from {{ source('raw', 'customers') }}) as c on c.");
        QVERIFY(shop.latest(Cleanup).id.isEmpty());
        VERIFY_OK(shop.mergeDiff());
        VERIFY_OK(shop.rebuild());
        VERIFY_RESOLVED(shop);
    }

    void aTermThatACommitTookFromTheJoinIsPutBack()
    {
        Bookshop shop;
        VERIFY_OK(shop.create());
        VERIFY_OK(shop.run("insert into customers values (3, 'elsewhere', 'moved')"));
        const QString healthy =
            QString(joinedSales).replace("= o.customer_id", "= o.customer_id and c.note = 'first'");
        shop.setModel(healthy);
        VERIFY_OK(
            shop.start("watch: false\nmonitors: [{table: sales, time: created_at, key: [order_id]}]\n"));
        shop.setModel(joinedSales);
        VERIFY_OK(shop.nextDay());
        VERIFY_LEADS(shop, "join_fanout confirmed");
        QCOMPARE(shop.previewed(Diff), "rows 3990 -> 3780; sum(amount) 49875 -> 47250");
        VERIFY_OK(shop.mergeDiff());
        QCOMPARE(shop.read("models/sales.sql"), healthy);
        VERIFY_OK(shop.rebuild());
        VERIFY_RESOLVED(shop);
    }

    void repeatsThatDisagreeAreForTheOwner_data()
    {
        QTest::addColumn<bool>("isSqlKnown");
        QTest::newRow("by its SQL") << true;
        QTest::newRow("by like-named keys") << false;
    }

    void repeatsThatDisagreeAreForTheOwner()
    {
        QFETCH(bool, isSqlKnown);
        Bookshop shop;
        VERIFY_OK(shop.create());
        shop.setModel(joinedSales, {{"materialized", "table"}}, isSqlKnown);
        VERIFY_OK(
            shop.start("watch: false\nmonitors: [{table: sales, time: created_at, key: [order_id]}]\n"));
        VERIFY_OK(shop.run("insert into customers values (3, 'elsewhere', 'moved')"));
        VERIFY_OK(shop.nextDay());
        VERIFY_LEADS(shop, "join_fanout confirmed");
        QVERIFY(!shop.proposed(Diff).diff.contains("sales.sql"));
        VERIFY_CONTAINS(shop.proposed(Cleanup).steps.value(1).text, "Decide which row");
    }

    void aViewsJoinIsReadFromItsDefinition_data() { onBothEngines(); }
    void aViewsJoinIsReadFromItsDefinition()
    {
        Bookshop shop(server());
        VERIFY_OK(shop.create());
        VERIFY_OK(shop.run("create view sales as select o.order_id, o.amount, o.created_at, c.town "
                           "from orders o left join customers c on c.customer_id = o.customer_id"));
        VERIFY_OK(
            shop.start("watch: false\nmonitors: [{table: sales, time: created_at, key: [order_id]}]\n"));
        VERIFY_OK(shop.run("insert into customers values (3, 'elsewhere', 'moved')"));
        VERIFY_OK(shop.nextDay());
        VERIFY_LEADS(shop, "join_fanout confirmed");
        QCOMPARE(sizeOf(shop), "210 for -2625, measured");
    }

    void copiesInTheInputOfAJoinAreNoFanOut()
    {
        Bookshop shop;
        VERIFY_OK(shop.create());
        shop.setModel(joinedSales);
        VERIFY_OK(
            shop.start("watch: false\nmonitors: [{table: sales, time: created_at, key: [order_id]}]\n"));
        VERIFY_OK(shop.run(copyOfYesterday));
        VERIFY_OK(shop.nextDay());
        VERIFY_LEADS(shop, "loaded_twice confirmed");
        QCOMPARE(shop.incident().diagnosis.originName, "raw.orders");
        VERIFY_STATUS(shop, "join_fanout", RuledOut);
        QCOMPARE(shop.proposed(Rerun).after, QStringList{shop.latest(Cleanup).id});
    }

    void anEditedConditionIsPutBack_data() { onBothEngines(); }
    void anEditedConditionIsPutBack()
    {
        Bookshop shop(server());
        VERIFY_OK(shop.create());
        shop.setModel(joinedSales);
        VERIFY_OK(shop.start(watchSales));
        shop.setModel(QString(joinedSales)
                          .replace("in ('book', 'map')", "= 'book'")
                          .replace("each order", "each sale"));
        VERIFY_OK(shop.nextDay());
        VERIFY_LEADS(shop, "rows_filtered confirmed");
        QCOMPARE(sizeOf(shop), "2100 for 26250, measured");
        QCOMPARE(shop.previewed(Diff), "rows 1680 -> 3780; sum(amount) 21000 -> 47250");
        VERIFY_OK(shop.mergeDiff());
        QCOMPARE(shop.read("models/sales.sql"), QString(joinedSales).replace("each order", "each sale"));
        VERIFY_OK(shop.rebuild());
        VERIFY_RESOLVED(shop);
    }

    void aNewCategoryOrAnUnmatchedKeyIsForTheOwner_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("customer");
        QTest::addColumn<QString>("reason");
        const QString usual = "case when i % 10 = 0 then 'sample' when i % 2 = 0 then 'book' else 'map' end";
        QTest::newRow("category") << QString(usual).replace("'map'", "'atlas'") << "i % 20"
                                  << "kind = 'atlas'";
        QTest::newRow("null") << QString(usual).replace("'map'", "null") << "i % 20"
                              << "kind is null";
        QTest::newRow("key") << usual << "i % 20 + i % 2 * 100"
                             << "no match in customers";
    }

    void aNewCategoryOrAnUnmatchedKeyIsForTheOwner()
    {
        QFETCH(QString, kind);
        QFETCH(QString, customer);
        QFETCH(QString, reason);
        Bookshop shop;
        VERIFY_OK(shop.create());
        shop.setModel(joinedSales);
        VERIFY_OK(shop.start(watchSales));
        VERIFY_OK(shop.nextDay(kind, customer));
        VERIFY_OK(shop.nextDay(kind, customer));
        VERIFY_LEADS(shop, "rows_filtered confirmed");
        VERIFY_CONTAINS(shop.cause("rows_filtered").summary, reason);
        QCOMPARE(sizeOf(shop), "200 for 2500, measured");
        QVERIFY(shop.latest(Diff).id.isEmpty());

        VERIFY_OK(shop.run(
            "update orders set customer_id = customer_id % 100, kind = 'map' where order_id % 2 = 1"));
        VERIFY_OK(shop.signDone(Replay));
        VERIFY_OK(shop.rebuild());
        VERIFY_RESOLVED(shop);
    }

    void moreOfWhatWasAlwaysLeftOutIsOnlySuspected()
    {
        Bookshop shop;
        VERIFY_OK(shop.create());
        shop.setModel(joinedSales);
        VERIFY_OK(shop.start(watchSales));
        for (int days = 0; days < 2; ++days)
            VERIFY_OK(
                shop.nextDay("case when i % 10 < 6 then 'sample' when i % 2 = 0 then 'book' else 'map' end"));
        VERIFY_STATUS(shop, "rows_filtered", Suspected);
    }

    void rowsThatAreAbsentUpstreamOrNotYetBuiltAreNotFiltered()
    {
        for (const bool isBuilt : {true, false}) {
            Bookshop shop;
            VERIFY_OK(shop.create());
            shop.setModel(joinedSales);
            VERIFY_OK(shop.start(watchSales));
            shop.setModel(QString(joinedSales) + "  and o.amount > 0\n");
            for (int days = 0; days < 2; ++days) {
                VERIFY_OK(shop.load(shop.now.date(), "case when i % 10 = 0 then 'sample' else 'book' end",
                                    "i % 20", isBuilt ? 50 : 200));
                VERIFY_OK(isBuilt ? shop.build() : Result<>());
                VERIFY_OK(shop.scanAfter(Bookshop::day));
            }
            VERIFY_STATUS(shop, "rows_filtered", RuledOut);
            QVERIFY(shop.cause("overwritten").status < CauseStatus::Suspected);
        }
    }

    void aReplaceByOneLoadIsRestored_data() { onBothEngines(); }
    void aReplaceByOneLoadIsRestored()
    {
        Bookshop shop(server());
        VERIFY_OK(shop.create());
        VERIFY_OK(shop.start(watchOrders));
        VERIFY_OK(shop.run("create table _backup as select * from orders; delete from orders"));
        VERIFY_OK(shop.nextDay());
        VERIFY_LEADS(shop, "overwritten confirmed");

        const QList<PlanStep> steps = shop.proposed(Replay).steps;
        VERIFY_OK(shop.run(steps.value(1).statement +
                           "delete from orders; insert into orders select * from _backup;" +
                           steps.value(4).statement));
        QCOMPARE(shop.value("select count(*) from orders"), "4200");
        VERIFY_OK(shop.signDone(Replay));
        VERIFY_RESOLVED(shop);
        VERIFY_OK(shop.runUndo(Replay));
        QCOMPARE(shop.value("select count(*) from orders"), "200");
    }

    void aLossWithNoSignOfAReplaceIsOnlySuspected()
    {
        Bookshop shop;
        VERIFY_OK(shop.create());
        VERIFY_OK(shop.start(watchOrders));
        VERIFY_OK(shop.run("delete from orders where created_at between '2026-05-03' and '2026-05-11'"));
        VERIFY_OK(shop.nextDay());
        VERIFY_LEADS(shop, "overwritten suspected");
        QCOMPARE(shop.incident().diagnosis.damage.rows, 1600);
    }

    void aHistoryThatOnlyTheSourceHoldsIsSuspectedAtTheFirstScan()
    {
        Bookshop shop;
        VERIFY_OK(shop.create());
        VERIFY_OK(
            shop.run("create table copied (order_id integer, amount decimal(9, 2), created_at timestamp);"
                     "insert into copied select order_id, amount, created_at from orders where created_at >= "
                     "'2026-05-17'"));
        VERIFY_OK(shop.start(reconcileCopy));
        VERIFY_STATUS(shop, "overwritten", Suspected);
    }

    void theHabitualPurgeOfOldRowsIsNoOverwrite()
    {
        Bookshop shop;
        VERIFY_OK(shop.create());
        VERIFY_OK(shop.start(watchOrders));
        for (const char *oldest : {"02", "04", "06"}) {
            VERIFY_OK(shop.run(QString("delete from orders where created_at < '2026-05-%1'").arg(oldest)));
            VERIFY_OK(shop.nextDay());
        }
        VERIFY_OK(shop.run("delete from orders where created_at < '2026-05-07'"));
        VERIFY_OK(shop.nextDay("'book'", "1", 3));
        VERIFY_STATUS(shop, "overwritten", RuledOut);
    }

    void updatesAndDeletesThatTheCopyMissedAreCopied_data() { onBothEngines(); }
    void updatesAndDeletesThatTheCopyMissedAreCopied()
    {
        Bookshop shop(server());
        VERIFY_OK(shop.create());
        VERIFY_OK(shop.run(
            "create table copied as select * from orders;"
            "update orders set amount = amount + order_id % 7 + 1 where order_id between 125001 and 125007;"
            "delete from orders where order_id between 126001 and 126002"));
        VERIFY_OK(shop.start(reconcileCopy));
        VERIFY_LEADS(shop, "changes_missed confirmed");
        QCOMPARE(sizeOf(shop), "9 for 3, measured");
        QCOMPARE(shop.previewed(Cleanup), "rows 4000 -> 3998; sum(amount) 50000 -> 50003");
        VERIFY_OK(shop.runSteps(Cleanup));
        VERIFY_OK(shop.signDone(Cleanup));
        VERIFY_RESOLVED(shop);
        VERIFY_OK(shop.runUndo(Cleanup));
        QCOMPARE(shop.value("select count(*) from copied where amount = 12.5"), "4000");
    }

    void aConversionIsNoMissedChange()
    {
        Bookshop shop;
        VERIFY_OK(shop.create());
        VERIFY_OK(shop.run("create table copied as select * from orders; update copied set amount = amount * "
                           "100 where created_at >= '2026-05-19'"));
        VERIFY_OK(shop.start(reconcileCopy));
        VERIFY_STATUS(shop, "changes_missed", Suspected);
    }

    void anIncrementalModelMissesChangesToOldRows_data() { onBothEngines(); }
    void anIncrementalModelMissesChangesToOldRows()
    {
        Bookshop shop(server());
        VERIFY_OK(shop.create());
        shop.setModel("select order_id, amount, created_at from {{ source('raw', 'orders') }}\n{% if "
                      "is_incremental() %}\n"
                      "where created_at > (select max(created_at) from {{ this }})\n{% endif %}\n",
                      {{"materialized", "incremental"}, {"unique_key", "order_id"}});
        VERIFY_OK(shop.start());
        VERIFY_OK(shop.run(
            "update orders set amount = amount + order_id % 7 + 1 where order_id between 125001 and 125007"));
        VERIFY_OK(shop.scanAfter(Bookshop::hour));
        VERIFY_LEADS(shop, "changes_missed confirmed");
        VERIFY_STATUS(shop, "late_rows_skipped", RuledOut);
        VERIFY_OK(shop.signDone(Replay));
        VERIFY_OK(shop.rebuild());
        VERIFY_RESOLVED(shop);
    }

    /// Field case 16.
    void floatsMatchUnderAToleranceAndMoneyExactly()
    {
        Bookshop shop;
        VERIFY_OK(shop.sql(
            "create table fees (id integer, paid decimal(9, 2), rate double, note text, updated_at "
            "timestamp);"
            "insert into fees values (1, 5, 0.36640625, '', '2026-05-01'), (2, 19.98, 1, '', '2026-05-02')"));
        VERIFY_OK(m_server->execute(
            "postgres",
            "drop table if exists fees; create table fees as select * from (values "
            "(1, 5.00, 0.3664063::real, '', timestamp '2026-05-01'), (2, 19.99, 1, '', '2026-05-02')) "
            "as v (id, paid, rate, note, updated_at)"));
        qputenv("WAREHOUSE_PASSWORD", m_server->password().toUtf8());
        shop.write("plumbline.yml",
                   QString("version: 1\nwatch: false\nconnections:\n  db: {type: sqlite, path: data.db}\n"
                           "  app: {type: postgres, host: 127.0.0.1, port: %1, database: postgres, user: %2, "
                           "password: \"env:WAREHOUSE_PASSWORD\"}\n"
                           "reconcile: [{table: fees, connection: db, key: id, sum: [paid, rate], with: "
                           "{table: fees, connection: app}}]\n")
                       .arg(QString::number(m_server->port()), m_server->user()));
        VERIFY_OK(shop.reopen());
        VERIFY_OK(shop.scanAfter(0));
        VERIFY_LEADS(shop, "changes_missed confirmed");
        QCOMPARE(sizeOf(shop), "1 for 0.01, measured");
        VERIFY_LET(json, shop.engine->receipt("INC-1"));
        VERIFY_LET(receipt, verifyReceipt(json));
        VERIFY_LET(page, receiptPageFile(receipt));
        VERIFY_CONTAINS(
            QString::fromUtf8(page),
            "Tolerance: none for paid, 1e-06 of the values added for rate. Not compared: note, updated_at.");
    }
};

QTEST_GUILESS_MAIN(TestCausesOfRows)
#include "tst_causes_rows.moc"
