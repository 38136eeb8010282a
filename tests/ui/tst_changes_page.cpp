#include "driver/console.h"
#include "driver/graph_driver.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

/// The demo's review, migration and waves, through the real window. Each function goes on from the last.
class TestChangesPage : public QObject
{
    Q_OBJECT

    std::unique_ptr<Console> m_console;

    MainWindow &window() { return m_console->window(); }

private Q_SLOTS:
    void initTestCase()
    {
        m_console = std::make_unique<Console>();
        QVERIFY(m_console->openDemo() && pressShortcut(window(), "Ctrl+6"));
    }

    void cleanupTestCase() { m_console.reset(); }

    void aWaveShowsItsKeysAndOpensOnceTheyAreWaived()
    {
        QVERIFY(shows(window(), "gate", "The gate is closed"));
        for (const char *part : {"412", "total, by 0.01", "Missing in the target"})
            QVERIFY2(shows(window(), "differingKeys", part), part);
        QVERIFY(!visible(window(), "decideChange"));
        QVERIFY(click(window(), "checkChange") && goes(window(), "cancelCheck") &&
                shows(window(), "gate", "2 failed"));
        // It is personal, and the difference of its sums would be the missing row's.
        QVERIFY(!textOf(window(), "changeChecks").contains("customer_id"));

        QVERIFY(click(window(), "waiveChecks") && type(window(), "reason", "Corrected <b>on purpose</b>") &&
                confirm(window()));
        QVERIFY(shows(window(), "gate", "The gate is open") &&
                shows(window(), "changeChecks", "Corrected <b>on purpose</b>"));
        QVERIFY(click(window(), "decideChange") && approve(window()));
        QVERIFY(click(window(), "changesSection") && shows(window(), "gate", "Completed at"));
        QVERIFY(click(window(), "changeReceipt") && shows(window(), "receiptTitle", "Wave 2 of the books"));
    }

    void aReviewNamesWhatItReaches()
    {
        QVERIFY(click(window(), "back") && clickEntry(window(), "changeList", "Breaking"));
        QVERIFY(shows(window(), "findingSummary", "no longer loads") &&
                shows(window(), "findingReaches", "Affected"));
        QVERIFY(click(window(), "newReview") && type(window(), "subject", "main..nowhere") &&
                click(window(), "confirm"));
        QVERIFY(shows(window(), "dialogFailure", "nowhere") && click(window(), "cancel"));
    }

    void aMigrationIsAssessedProposedAndAbandoned()
    {
        QVERIFY(click(window(), "newMigration") &&
                type(window(), "statement", "alter table payments add column memo text"));
        QVERIFY(click(window(), "confirm") && shows(window(), "person") && confirm(window()));
        QVERIFY(shows(window(), "changeCaption", "MIG-2") && shows(window(), "changeProposals", "memo"));
        QVERIFY(click(window(), "abandonChange") && type(window(), "reason", "Not needed") &&
                confirm(window()));
        QVERIFY(shows(window(), "gate", "Not needed"));
    }

    void wavesArePlannedFromTheGraph()
    {
        QVERIFY(click(window(), "newWaves") && type(window(), "name", "back again") &&
                type(window(), "from", "books") && type(window(), "to", "lake") && confirm(window()));
        QVERIFY(shows(window(), "changeTitle", "back again") && shows(window(), "gate", "not yet run"));
    }
};

QTEST_MAIN(TestChangesPage)
#include "tst_changes_page.moc"
