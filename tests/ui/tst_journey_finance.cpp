#include "base/csv.h"
#include "driver/desk_test.h"
#include "driver/graph_driver.h"
#include "support/process.h"
#include "ui/receipts/receipts_csv.h"
#include <QDialog>
#include <QPrintDialog>
#include <QPrinter>

using namespace plumbline;
using namespace plumbline::testing;

/// Finding receipts, passing them on, and checking one that was sent.
class TestFinanceJourney : public DeskTest
{
    Q_OBJECT

    /// There is one, of May, and it is June.
    bool opensTheReceipts()
    {
        if (!m_desk->prepare({{"policy:", "readers: [{name: claims, reads: [bills], money: true, amount: "
                                          "fee, currency: EUR}]\npolicy:"},
                              {"domains: {", "domains: {'=cmd()': {assets: [bills], level: L2, approvers: "
                                             "[owner]}, desk: {assets: [visits]}, "}}) ||
            !m_desk->resolve())
            return false;
        m_desk->letPass(std::chrono::days(20));
        m_desk->open();
        return settles(window()) && pressShortcut(window(), "Ctrl+5") &&
               shows(window(), "receiptsChecked", "Each seal has been checked");
    }

    bool saves(const QString &button, const QString &file)
    {
        return click(window(), button) && chooseFile(window(), m_console->path(file)) &&
               shows(window(), "saveOutcome", file.section('.', 1));
    }

    QString pdfText(const QString &file)
    {
        return runProgram("pdftotext", {m_console->path(file), "-"}).out.simplified();
    }

    bool prints(const QString &button, const QString &file)
    {
        if (!click(window(), button) || !shows(window(), "printDialog"))
            return false;
        auto *dialog = visible<QPrintDialog>(window(), "printDialog");
        dialog->printer()->setOutputFileName(m_console->path(file));
        dialog->done(QDialog::Accepted);
        return shows(window(), "saveOutcome", "Sent to the printer");
    }

private Q_SLOTS:
    void findsAReceiptByPeriodDomainAndAmount()
    {
        QVERIFY(opensTheReceipts());
        for (const char *part : {"20 May 2026", "Intact", "€3,363.30 too low", "billing", "owner"})
            VERIFY_CONTAINS(textOf(window(), "receipts"), part);
        QCOMPARE(textOf(window(), "receiptTotals"), "1 receipt · €3,363.30 too low");

        const auto lists = [&](int count) {
            return textOf(window(), "receiptTotals").startsWith(QString::number(count));
        };
        QVERIFY(choose(window(), "receiptPeriod", "This month") && lists(0) &&
                !visible(window(), "saveCsv")->isEnabled());
        QVERIFY(choose(window(), "receiptPeriod", "Last month") && lists(1));
        QVERIFY(choose(window(), "receiptPeriod", "Last quarter") && lists(0));
        QVERIFY(choose(window(), "receiptPeriod", "This year") && choose(window(), "receiptDomain", "desk") &&
                lists(0));
        QVERIFY(choose(window(), "receiptDomain", "billing") && type(window(), "leastAmount", "3364") &&
                lists(0));
        QVERIFY(type(window(), "leastAmount", "3363") && lists(1));

        QVERIFY(tabTo(window(), "receipts") && press(window(), "receipts", Qt::Key_Return) &&
                shows(window(), "seal", "the fix is verified"));
        QVERIFY(pressByKeys(window(), "back") && shows(window(), "receiptTotals", "1 receipt"));
    }

    void savesAndPrintsThem()
    {
        QVERIFY(opensTheReceipts() && saves("saveCsv", "all.csv"));
        const Finished read = runProgram(
            "python3",
            {"-c",
             "import csv, sys; print(*list(csv.reader(open(sys.argv[1], encoding='utf-8-sig')))[1], sep='|')",
             m_console->path("all.csv")});
        VERIFY_CONTAINS(read.out, "|bills|'=cmd(), billing|333|3363.3|EUR|too low|measured|");

        QVERIFY(saves("saveListPdf", "all.pdf") && prints("printList", "printed-list.pdf"));
        for (const char *file : {"all.pdf", "printed-list.pdf"})
            VERIFY_CONTAINS(pdfText(file), "1 receipt · €3,363.30 too low");
        QVERIFY(click(window(), "openReceipt") && prints("printReceipt", "printed.pdf"));
        VERIFY_CONTAINS(pdfText("printed.pdf"), "Did a wrong number go out?");
    }

    void aDroppedReceiptIsVerifiedWhileTheWatchGoesOn()
    {
        QVERIFY(opensTheReceipts() && click(window(), "openReceipt") &&
                saves("saveReceiptHtml", "sent.html") && click(window(), "back"));
        const QString path = m_console->path("sent.html");
        const Session *session = &m_console->session();
        QVERIFY(drop(window(), path) && shows(window(), "receiptDialog", "the fix is verified"));
        QVERIFY(press(window(), "receiptDialog", Qt::Key_Escape) && goes(window(), "receiptDialog"));
        QCOMPARE(&m_console->session(), session);

        VERIFY_LET(page, readFile(path, mebibyte));
        VERIFY_OK(writeFile(path, page.replace("3,363.30", "9,363.30")));
        m_console->newWindow();
        QVERIFY(drop(window(), path) && shows(window(), "seal", "fails its check"));
    }

    void totalsNeitherGuessADirectionNorCountABrokenSeal()
    {
        QCOMPARE(
            totalsText(
                {{.amount = "5", .currency = "EUR", .isOverstated = false},
                 {.amount = "7", .currency = "EUR"},
                 {.amount = "900", .currency = "EUR", .isOverstated = false, .seal = {"Broken", Tone::Bad}}}),
            "3 receipts · €7.00 missing or wrong · €5.00 too low · Not counted, for lack of a sound seal: 1");
    }

    void noCellBecomesAFormula_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cell");
        QTest::newRow("plain") << "a-b, c=d"
                               << "\"a-b, c=d\"";
        QTest::newRow("equals") << "=1+1"
                                << "\"'=1+1\"";
        QTest::newRow("after spaces") << " \u00a0+1"
                                      << "\"' \u00a0+1\"";
        QTest::newRow("at") << "@SUM(A1)"
                            << "\"'@SUM(A1)\"";
        QTest::newRow("full width") << "＝1"
                                    << "\"'＝1\"";
        QTest::newRow("after another separator") << "a;-2\n=3"
                                                 << "\"a;'-2\n'=3\"";
        QTest::newRow("closing the quotes") << "\",\"=1"
                                            << "\"\"\",'\"\"=1\"";
    }

    void noCellBecomesAFormula()
    {
        QFETCH(QString, text);
        QTEST(csvCell(text), "cell");
    }
};

QTEST_MAIN(TestFinanceJourney)
#include "tst_journey_finance.moc"
