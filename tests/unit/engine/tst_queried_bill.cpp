#include "engine/cost/bills.h"
#include "watched_folder.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

/// A bill that a team keeps in a table of its own. The vendors' bills are among the vendors' tests.
class TestQueriedBill : public QObject
{
    Q_OBJECT

    std::unique_ptr<WatchedFolder> m_folder;

    Result<> configure(const QString &terms) const { return m_folder->open("cost: {db: {" + terms + "}}"); }
    CostReport report(const QDate &from = {2026, 1, 1}, const QDate &to = {}) const
    {
        return costReports(m_folder->engine->workspace(), from, to)->value(0);
    }

private Q_SLOTS:
    void init()
    {
        m_folder = std::make_unique<WatchedFolder>();
        VERIFY_OK(m_folder->sql(
            "create table charges (day text, item text, amount text); insert into charges values "
            "('2026-01-05', 'etl', '900'), ('2026-04-10', 'etl', '10.50'), ('2026-05-19', 'bi', '2')"));
        VERIFY_OK(configure("query: select * from charges"));
        VERIFY_OK(m_folder->scanAfter(0));
    }

    void aPeriodThatWasNotReadIsNotClaimed()
    {
        QCOMPARE(report().total.count, 1250);
        QCOMPARE(report().from, QDate(2026, 4, 10));
        VERIFY_CONTAINS(report().warnings.join(' '), "known only from 2026-04-10");
        QCOMPARE(report({2026, 5, 1}).warnings, QStringList());
        QVERIFY(report({2025, 1, 1}, {2025, 12, 31}).days.isEmpty());
    }

    void aRevisedDayIsReadAgain()
    {
        VERIFY_OK(m_folder->sql("update charges set amount = 20 where day = '2026-04-10'"));
        VERIFY_OK(m_folder->scanAfter(WatchedFolder::day));
        QCOMPARE(report().total.count, 2200);
    }

    void newTermsHoldAtOnceAndANewQueryReplacesTheBill()
    {
        VERIFY_OK(configure("query: select * from charges, currency: EUR, owners: {etl: Platform}"));
        QCOMPARE(report().denomination + ' ' + report().owners.value(0).name, "EUR Platform");
        VERIFY_OK(configure("query: select * from charges where item = 'bi'"));
        VERIFY_OK(m_folder->scanAfter(60));
        QCOMPARE(report().total.count, 200);
    }

    void whatIsNoDayOrNoNumberIsRefused_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("error");
        QTest::newRow("slashes") << "day = '05/19/2026'"
                                 << "`day` must be a date";
        QTest::newRow("null") << "day = null"
                              << "`day` must be a date";
        QTest::newRow("commas") << "amount = '1,000.00'"
                                << "`amount` must be a number";
    }

    void whatIsNoDayOrNoNumberIsRefused()
    {
        QFETCH(const QString, change);
        QFETCH(const QString, error);
        VERIFY_OK(m_folder->sql("update charges set " + change + " where item = 'bi'"));
        VERIFY_OK(m_folder->scanAfter(WatchedFolder::day));
        VERIFY_CONTAINS(report().bill.failure, error);
        QCOMPARE(report().total.count, 1250);
    }
};

QTEST_GUILESS_MAIN(TestQueriedBill)
#include "tst_queried_bill.moc"
