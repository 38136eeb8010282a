#include "base/text.h"
#include "bookkeeping.h"
#include "engine/evidence.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

using enum CauseStatus;

constexpr auto meltanoOnly =
    "projects: [{type: meltano, path: ., connection: db}]\nwatch: {connections: [db]}\n";
constexpr auto meltanoAndDbt =
    "projects: [{type: meltano, path: ., connection: db}, {type: dbt, path: ., connection: db}]\n"
    "watch: {include: ['source:*']}\n";
constexpr auto dbtOnly = "projects: [{type: dbt, path: ., connection: db}]\nmonitors: [{table: ledger, time: "
                         "created_at, every: 1d}]\n";
constexpr auto everything = "    select: ['*.*']";
constexpr auto withoutRefunds = "    select:\n    - invoices.* # For billing.\n    - payments.*";
constexpr auto byName = "    select: [invoices.*, payments.*, refunds.*]";
constexpr auto ordersByDay = "monitors: [{table: orders, time: created_at, load_time: none, every: 1d}]\n";

void addEngines()
{
    QTest::addColumn<bool>("onPostgres");
    QTest::newRow("SQLite") << false;
    QTest::newRow("PostgreSQL") << true;
}

/// The table `table`, with these counts on the days up to yesterday.
Result<> fillDays(const Bookkeeping &books, const QString &table, const QList<int> &counts)
{
    TRY(books.create(table));
    int daysAgo = static_cast<int>(counts.size());
    for (const int rows : counts) {
        TRY(books.run(books.daySql(table, daysAgo, rows, books.at(daysAgo - 1, 2))));
        --daysAgo;
    }
    return {};
}

const QList<int> growing = {71, 80, 76, 85, 79, 88, 74, 90, 81, 86, 78, 83, 91, 97};
const QList<int> firstPages = growing + QList{100, 100, 100, 100};
const QList<int> allPages = growing + QList{104, 118, 131, 140};

} // namespace

/// The causes that lie in a loader or a job.
class TestCausesLoader : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDeselectedStreamIsTracedToItsCommitAndRestored_data() { addEngines(); }

    void aDeselectedStreamIsTracedToItsCommitAndRestored()
    {
        QFETCH(bool, onPostgres);
        Bookkeeping books;
        VERIFY_OK(onPostgres ? books.usePostgres() : Result<>());
        VERIFY_OK(books.fill({"refunds"}));
        VERIFY_OK(books.buildLedger("1 = 1", {}));
        books.writeDbt();
        books.writeMeltano(everything);
        books.commitAt(books.at(40, 9), "Load the books");
        books.writeMeltano(withoutRefunds);
        const QString culprit = books.commitAt(books.at(2, 9), "Load less");
        books.writeMeltano(withoutRefunds + QString("\n    config: {page_size: 50}"));
        const QString bystander = books.commitAt(books.at(2, 10), "Tune the extractor");
        VERIFY_OK(books.noteMeltanoRuns({"SUCCESS", "SUCCESS", "SUCCESS"},
                                        R"({"refunds": {"replication_key_value": "2026-05-17T23:56:00Z"}})"));
        VERIFY_OK(books.watch(meltanoAndDbt));

        VERIFY_INCIDENTS(books, 1);
        VERIFY_LEADS(books, "stream_deselected", Confirmed);
        for (const QString &part :
             QStringList{shortId(culprit), "siblings are fresh", "No run stands failed", "meltano.yml:6"})
            VERIFY_CONTAINS(books.finding(), part);
        QVERIFY(!books.finding().contains(shortId(bystander)));
        const Damage damage = books.incident().diagnosis.damage;
        QCOMPARE(damage.basis, Basis::Estimated);
        QVERIFY2(std::abs(damage.rows.value_or(0) - 420) < 40, qPrintable(books.finding()));
        VERIFY_CONTAINS(books.fix("diff").content.diff, "     - payments.*\n+    - refunds.*\n     config:");
        VERIFY_CONTAINS(books.fix("freshness").content.diff,
                        "refunds # By finance.\n+        config:\n+          loaded_at_field: "
                        "_sdc_batched_at\n+          freshness:\n"
                        "+            warn_after: {count: 32, period: hour}");
        const Proposal plan = books.fix("plan");
        VERIFY_CONTAINS(plan.content.summary, "survives, so there is no backfill");
        QCOMPARE(plan.content.steps.value(1).statement,
                 "meltano --environment prod run tap-books " + books.loader());
        QCOMPARE(plan.content.after, QStringList{books.fix("diff").id});
        QVERIFY(books.checkOutcomes().contains(Outcome::Failed));

        // Until the run, the cause stands although the rules are right again.
        VERIFY_OK(books.merge(books.fix("diff")));
        VERIFY_OK(addEvidence(books.engine->workspace(), books.incident().id,
                              {{.summary = "Merged.", .by = "owner"}}));
        VERIFY_LEADS(books, "stream_deselected", Confirmed);
        VERIFY_CONTAINS(books.finding(), "selects it again");
        VERIFY_OK(books.scanAfter(60));
        QCOMPARE(books.fix("diff").state, ProposalState::Done);

        for (const int daysAgo : {2, 1})
            VERIFY_OK(
                books.run(books.daySql("refunds", daysAgo, Bookkeeping::usualRows(daysAgo), books.now)));
        QCOMPARE(books.checkOutcomes(), (QList{Outcome::Passed, Outcome::Passed}));
        for (const Verdict verdict : {Verdict::Approve, Verdict::Done})
            VERIFY_OK(books.engine->decide(plan.id, verdict, books.owner));
        VERIFY_OK(books.scanAfter(60));
        QVERIFY2(books.all().first().state == IncidentState::Verifying, qPrintable(books.story()));
        // Its buckets go by load time, so the one that holds the repair must end first.
        books.now = books.now.addDays(1);
        for (const char *table : {"invoices", "payments", "refunds"})
            VERIFY_OK(books.load(table, 1, 1));
        VERIFY_OK(books.scanAfter(0));
        QVERIFY2(books.all().first().state == IncidentState::Resolved, qPrintable(books.story()));
    }

    void thePlanSaysWhatBecameOfTheBookmark_data()
    {
        QTest::addColumn<QString>("bookmarks");
        QTest::addColumn<QString>("said");
        QTest::newRow("lost") << R"({"invoices": {}})"
                              << "the next run is a backfill";
        QTest::newRow("moved on") << R"({"refunds": {"updated": "2026-05-20T02:00:00Z"}})"
                                  << "has moved past";
        QTest::newRow("unread") << ""
                                << "is not known";
    }

    void thePlanSaysWhatBecameOfTheBookmark()
    {
        QFETCH(QString, bookmarks);
        QFETCH(QString, said);
        Bookkeeping books;
        VERIFY_OK(books.fill({"refunds"}));
        books.writeMeltano(withoutRefunds);
        VERIFY_OK(bookmarks.isEmpty() ? Result<>() : books.noteMeltanoRuns({"SUCCESS"}, bookmarks));
        VERIFY_OK(books.watch(meltanoOnly));
        // There is no Git here, and so no commit.
        VERIFY_LEADS(books, "stream_deselected", Confirmed);
        VERIFY_CONTAINS(books.fix("plan").content.summary, said);
        VERIFY_CONTAINS(books.fix("diff").content.diff, "+    - refunds.*");
    }

    void anOlderDbtGetsFreshnessOutsideConfig()
    {
        Bookkeeping books;
        VERIFY_OK(books.fill({"refunds"}));
        VERIFY_OK(books.buildLedger("1 = 1", {}));
        books.writeDbt("1.8.9");
        books.writeMeltano(withoutRefunds);
        VERIFY_OK(books.watch(meltanoAndDbt));
        VERIFY_CONTAINS(books.fix("freshness").content.diff,
                        "# By finance.\n+        loaded_at_field: _sdc_batched_at\n+        freshness:\n");
    }

    void aCommitThatTheTableLongOutlivedIsNotConfirmed()
    {
        Bookkeeping books;
        VERIFY_OK(books.fill({"refunds"}));
        books.writeMeltano(everything);
        books.commitAt(books.at(40, 9), "Load the books");
        books.writeMeltano(withoutRefunds);
        books.commitAt(books.at(20, 9), "Leave refunds to another loader");
        VERIFY_OK(books.watch(meltanoOnly));
        VERIFY_LEADS(books, "stream_deselected", Suspected);
        QVERIFY(books.incident().proposals.isEmpty());
    }

    void withNoLoaderKnownOneSilentTableIsOnlySuspected()
    {
        Bookkeeping books;
        VERIFY_OK(books.fill({"refunds"}));
        VERIFY_OK(books.watch());
        VERIFY_LEADS(books, "stream_deselected", Suspected);
        VERIFY_CONTAINS(books.finding(), "No Meltano project");
    }

    /// Field case 1.
    void aStreamThatIsSelectedButNeverReadIsNotCalledDeselected()
    {
        Bookkeeping books;
        VERIFY_OK(books.fill({"refunds"}));
        VERIFY_OK(books.load("refunds", 2, 2));
        books.writeMeltano(byName);
        books.commitAt(books.at(40, 9), "Load the books");
        VERIFY_OK(books.noteMeltanoRuns({"SUCCESS", "SUCCESS"}));
        VERIFY_OK(books.watch(meltanoOnly));
        VERIFY_INCIDENTS(books, 1);
        QCOMPARE(books.incident().asset.relation.table, "refunds");
        QCOMPARE(books.cause("stream_deselected").status, RuledOut);
        VERIFY_CONTAINS(books.cause("stream_deselected").summary, "still select refunds");
        QCOMPARE(books.cause("job_failed").status, RuledOut);
        VERIFY_LEADS(books, "unknown", Untestable);
        for (const char *part :
             {"siblings are fresh: invoices, payments", "lost access", "renamed", "Neither is confirmed"})
            VERIFY_CONTAINS(books.finding(), part);
        QCOMPARE(books.incident().diagnosis.cause.toSettle.value_or(Evidence()).query,
                 "select count(*) from refunds");
        QVERIFY(books.incident().proposals.isEmpty());
    }

    void aFailedMeltanoRunIsConfirmedAndLeftToItsOwner()
    {
        Bookkeeping books;
        VERIFY_OK(books.fill({"invoices", "payments", "refunds"}));
        books.writeMeltano(byName);
        books.jobs = "{reload: {command: ['true'], rebuilds: [invoices, payments, refunds]}}";
        VERIFY_OK(books.noteMeltanoRuns({"SUCCESS", "FAIL", "FAIL"}));
        VERIFY_OK(books.watch(meltanoOnly));
        VERIFY_LEADS(books, "job_failed", Confirmed);
        VERIFY_CONTAINS(books.finding(), "Failures in a row since then: 2");
        QCOMPARE(books.incident().proposals.size(), 1);
        VERIFY_CONTAINS(books.fix("plan").content.steps.value(1).text, "Plumbline never runs Meltano");
    }

    void aFailureIsNotBlamedForWhatItCannotExplain_data()
    {
        QTest::addColumn<QStringList>("states");
        QTest::addColumn<CauseStatus>("status");
        QTest::newRow("a later run succeeded") << QStringList{"SUCCESS", "FAIL", "SUCCESS"} << RuledOut;
        QTest::newRow("runs had succeeded in vain")
            << QStringList{"SUCCESS", "SUCCESS", "SUCCESS", "SUCCESS", "FAIL"} << Suspected;
    }

    void aFailureIsNotBlamedForWhatItCannotExplain()
    {
        QFETCH(QStringList, states);
        QFETCH(CauseStatus, status);
        Bookkeeping books;
        VERIFY_OK(books.fill({"refunds"}));
        VERIFY_OK(books.run("delete from refunds where created_at >= '2026-05-16'"));
        books.writeMeltano(byName);
        VERIFY_OK(books.noteMeltanoRuns(states));
        VERIFY_OK(books.watch(meltanoOnly));
        QCOMPARE(books.cause("job_failed").status, status);
    }

    void tablesThatStopTogetherSuggestAFailedJob()
    {
        Bookkeeping books;
        VERIFY_OK(books.fill({"invoices", "payments", "refunds"}));
        VERIFY_OK(books.watch());
        VERIFY_LEADS(books, "job_failed", Suspected);
    }

    void aFailedRunInOpenLineageRevisesTheDiagnosis()
    {
        Bookkeeping books;
        VERIFY_OK(books.fill({"refunds"}));
        VERIFY_OK(books.watch("namespaces: {books: db}\n"));
        VERIFY_LEADS(books, "stream_deselected", Suspected);
        books.write(
            "event.json",
            QString(
                R"({"eventType": "FAIL", "eventTime": "%1", "run": {"runId": "0190a6d2-0000-7000-8000-000000000001"},
            "job": {"namespace": "nightly", "name": "copy_refunds"}, "outputs": [{"namespace": "books", "name": "main.refunds"}]})")
                .arg(toRfc3339(books.at(1, 2))));
        VERIFY_EXIT(books.plumb({"import", "event.json"}), 0);
        VERIFY_OK(books.scanAfter(60));
        VERIFY_LEADS(books, "job_failed", Confirmed);
        VERIFY_CONTAINS(books.finding(), "A run of copy_refunds failed");
    }

    void aModelThatDbtFailedToBuildIsRerun()
    {
        Bookkeeping books;
        VERIFY_OK(books.fill({}));
        books.writeDbt();
        VERIFY_OK(books.buildLedger("created_at < '2026-05-17'", books.at(0, 6), "error"));
        books.jobs = "{build: {command: ['true'], rebuilds: [ledger]}}";
        VERIFY_OK(books.watch(dbtOnly));
        VERIFY_LEADS(books, "job_failed", Confirmed);
        QCOMPARE(books.cause("stale_input").status, RuledOut);
        QCOMPARE(books.fix("rerun").content.jobName, "build");
        QCOMPARE(books.fix("plan").content.steps.value(1).statement, "dbt build --select ledger+");
        QVERIFY(books.checkOutcomes().contains(Outcome::Failed));
        VERIFY_OK(books.buildLedger("1 = 1", books.now));
        VERIFY_OK(books.scanAfter(60));
        QCOMPARE(books.incident().state, IncidentState::Resolved);
    }

    void aBuildThatBeganBeforeTheLoadEndedIsStale_data()
    {
        QTest::addColumn<bool>("onPostgres");
        QTest::addColumn<QString>("lateFrom");
        QTest::addColumn<int>("missing");
        QTest::newRow("unchanged") << false << "2026-05-19 00:00:00" << 210;
        QTest::newRow("partial") << false << "2026-05-19 08:00:00" << 140;
        QTest::newRow("partial, on PostgreSQL") << true << "2026-05-19 08:00:00" << 140;
    }

    void aBuildThatBeganBeforeTheLoadEndedIsStale()
    {
        QFETCH(bool, onPostgres);
        QFETCH(QString, lateFrom);
        QFETCH(int, missing);
        Bookkeeping books;
        VERIFY_OK(onPostgres ? books.usePostgres() : Result<>());
        VERIFY_OK(books.fill({}));
        VERIFY_OK(
            books.run("update invoices set _sdc_batched_at = '2026-05-20 02:40:00' where created_at >= '" +
                      lateFrom + '\''));
        books.writeDbt();
        VERIFY_OK(books.buildLedger("_sdc_batched_at < '2026-05-20 02:30:00'", books.at(0, 2, 30)));
        books.jobs = "{build: {command: ['true'], rebuilds: [ledger]}}";
        books.now = books.at(0, 23);
        VERIFY_OK(books.watch(QString(dbtOnly).replace("every: 1d", "every: 1d, delay: 3h")));
        VERIFY_LEADS(books, "stale_input", Confirmed);
        VERIFY_CONTAINS(books.finding(),
                        "began at 2026-05-20 02:30 UTC, and the load ended at 2026-05-20 02:40 UTC");
        QCOMPARE(books.incident().diagnosis.damage.rows, missing);
        QCOMPARE(books.fix("rebuild").content.jobName, "build");
        VERIFY_CONTAINS(books.fix("plan").content.title, "after the load of books.invoices");
        QCOMPARE(books.checkOutcomes(), QList{Outcome::Failed});
        VERIFY_OK(books.buildLedger("1 = 1", books.now));
        VERIFY_OK(books.scanAfter(60));
        QCOMPARE(books.incident().state, IncidentState::Resolved);
    }

    void aModelThatLacksRowsIsNotAlwaysStale_data()
    {
        QTest::addColumn<QString>("kept");
        QTest::addColumn<int>("builtDaysAgo");
        QTest::addColumn<CauseStatus>("status");
        QTest::newRow("built since the load") << "created_at < '2026-05-17'" << 0 << Confirmed;
        QTest::newRow("no build is known") << "created_at < '2026-05-17'" << -1 << Suspected;
        QTest::newRow("not built since") << "created_at < '2026-05-17'" << 3 << Suspected;
        QTest::newRow("a filter drops some") << "created_at < '2026-05-17' or id % 3 = 0" << 0 << RuledOut;
    }

    void aModelThatLacksRowsIsNotAlwaysStale()
    {
        QFETCH(QString, kept);
        QFETCH(int, builtDaysAgo);
        QFETCH(CauseStatus, status);
        Bookkeeping books;
        VERIFY_OK(books.fill({}));
        books.writeDbt();
        VERIFY_OK(books.buildLedger(kept, builtDaysAgo < 0 ? QDateTime() : books.at(builtDaysAgo, 6)));
        VERIFY_OK(books.watch(dbtOnly));
        QVERIFY2(books.cause("stale_input").status == status, qPrintable(books.cause("stale_input").summary));
    }

    /// Field case 5.
    void firstPagesAreASuspectedCapUntilTheSourceIsCounted()
    {
        Bookkeeping books;
        VERIFY_OK(fillDays(books, "orders", firstPages));
        VERIFY_OK(books.watch(ordersByDay));
        VERIFY_LEADS(books, "extract_capped", Suspected);
        VERIFY_CONTAINS(books.finding(), "how many rows are lost is unknown");
        QCOMPARE(books.incident().diagnosis.damage.rows, std::nullopt);

        VERIFY_OK(addEvidence(books.engine->workspace(), books.incident().id,
                              {.evidence = {.summary = "The API's totals.", .by = "owner"},
                               .cause = "extract_capped",
                               .details = {{"source_rows", "104 118 131 140"}}}));
        VERIFY_LEADS(books, "extract_capped", Confirmed);
        QCOMPARE(books.incident().diagnosis.damage.rows, 93);
        QCOMPARE(books.incident().diagnosis.damage.basis, Basis::Attested);
    }

    void aReconciliationConfirmsACap_data() { addEngines(); }

    void aReconciliationConfirmsACap()
    {
        QFETCH(bool, onPostgres);
        Bookkeeping books;
        VERIFY_OK(onPostgres ? books.usePostgres() : Result<>());
        VERIFY_OK(fillDays(books, "shop_orders", allPages));
        VERIFY_OK(books.create("orders"));
        VERIFY_OK(books.run("insert into orders select * from shop_orders where id % 10000 < 100"));
        VERIFY_OK(books.watch(
            ordersByDay +
            QString("watch: {derive: false}\nreconcile: [{table: orders, connection: db, key: id, "
                    "time: created_at, with: {table: shop_orders, connection: db}}]\n")));
        VERIFY_LEADS(books, "extract_capped", Confirmed);
        QCOMPARE(books.incident().diagnosis.damage.rows, 93);
        VERIFY_CONTAINS(books.fix("plan").content.title, "Lift the limit of 100 rows");
        QCOMPARE(books.checkOutcomes(), QList{Outcome::Failed});
        VERIFY_OK(books.run("insert into orders select * from shop_orders where id % 10000 >= 100"));
        QCOMPARE(books.checkOutcomes(), QList{Outcome::Passed});
    }

    void pushedTotalsConfirmACapWhateverTheirName()
    {
        Bookkeeping books;
        VERIFY_OK(fillDays(books, "orders", firstPages));
        VERIFY_OK(books.open(ordersByDay));
        QList<Point> totals;
        for (const int rows : allPages)
            totals << Point{
                books.at(static_cast<int>(allPages.size() - totals.size() - 1), 1).toMSecsSinceEpoch(),
                static_cast<double>(rows)};
        VERIFY_OK(books.engine->workspace().store().putPoints({"shop", "x"}, {}, totals));
        VERIFY_OK(books.watch(ordersByDay));
        VERIFY_LEADS(books, "extract_capped", Confirmed);
        QCOMPARE(books.incident().diagnosis.damage.rows, 93);
    }

    void aSourceThatIsAsFlatRulesACapOut()
    {
        Bookkeeping books;
        for (const char *table : {"orders", "shop_orders"})
            VERIFY_OK(fillDays(books, table, firstPages));
        VERIFY_OK(books.watch(
            ordersByDay +
            QString("watch: {derive: false}\nreconcile: [{table: orders, connection: db, key: id, "
                    "time: created_at, with: {table: shop_orders, connection: db}}]\n")));
        QCOMPARE(books.cause("extract_capped").status, RuledOut);
        VERIFY_CONTAINS(books.cause("extract_capped").summary, "no more rows");
    }

    void aRoundLastLoadDoesNotExplainASilence()
    {
        Bookkeeping books;
        VERIFY_OK(fillDays(books, "orders", growing + QList{100, 100}));
        books.now = books.now.addDays(2);
        VERIFY_OK(books.watch());
        QCOMPARE(books.cause("extract_capped").status, RuledOut);
    }

    void anUnevenFallIsNoCap()
    {
        Bookkeeping books;
        VERIFY_OK(fillDays(books, "orders", growing + QList{21, 18, 23, 18}));
        VERIFY_OK(books.watch(ordersByDay));
        QCOMPARE(books.cause("extract_capped").status, RuledOut);
    }
};

QTEST_GUILESS_MAIN(TestCausesLoader)
#include "tst_causes_loader.moc"
