#include "approve/receipt.h"
#include "clinic.h"
#include "engine/exports/exports.h"
#include "engine/submissions/submissions.h"

using namespace plumbline;
using namespace plumbline::testing;

/// What a receipt and an export tell of a copy that differs from its source.
class TestReconciledReceipts : public QObject
{
    Q_OBJECT

    static Result<> start(Clinic &clinic)
    {
        // Cleared, as a key that is known to be personal is named nowhere at all.
        TRY(clinic.create(
            "privacy: {not_personal: ['*.email']}\n"
            "watch: false\nreconcile: [{table: copied, connection: db, key: email, sum: [paid, rate], "
            "with: {table: payees, connection: db}}]\n"));
        TRY(clinic.sql("create table payees (email text, paid decimal(9, 2), rate double, note text);"
                       "insert into payees values ('one@private.example', 19.99, 0.36640625, ''),"
                       "('two@private.example', 5, 1, '');"
                       "create table copied (email text, paid decimal(9, 2), rate double);"
                       "insert into copied select email, paid, rate from payees;"
                       "update copied set paid = 19.98 where paid > 5"));
        return clinic.scan();
    }

    static Result<QString> pageOf(const Clinic &clinic)
    {
        TRY_LET(json, clinic.engine->receipt("INC-1"));
        TRY_LET(receipt, verifyReceipt(json));
        TRY_LET(page, receiptPageFile(receipt));
        return QString::fromUtf8(page);
    }

private Q_SLOTS:
    /// Field case 16.
    void itListsTheToleranceAndWhatWasNotCompared()
    {
        Clinic clinic;
        VERIFY_OK(start(clinic));
        VERIFY_LET(page, pageOf(clinic));
        VERIFY_CONTAINS(page,
                        "Tolerance: none for paid, 1e-12 of the values added for rate. Not compared: note.");
    }

    /// Field case 19.
    void aTextKeyIsShownHereButIsInNoReceiptOrExport()
    {
        Clinic clinic;
        VERIFY_OK(start(clinic));
        VERIFY_LET(plan, submitProposal(clinic.engine->workspace(), "INC-1",
                                        {.kind = ProposalKind::Replay,
                                         .title = "Copy again",
                                         .undo = "Restore it.",
                                         .steps = {{"Run the copy."}}},
                                        "lead"));
        VERIFY_OK(clinic.engine->decide(plan, Verdict::Approve, clinic.owner));
        VERIFY_OK(clinic.engine->decide(plan, Verdict::Done, clinic.owner));
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.scan(24LL * 3600));
        QCOMPARE(clinic.incident().checks.value(clinic.incident().checks.size() - 1).outcome,
                 Outcome::Failed);
        VERIFY_CONTAINS(clinic.monitor("reconciliation").summary, "one@private.example");

        VERIFY_LET(receipt, clinic.engine->receipt("INC-1"));
        VERIFY_OK(writeExport(clinic.engine->workspace(), {clinic.path("all.plumbline")}));
        for (const QString &file : {QString::fromUtf8(receipt), clinic.read("all.plumbline")}) {
            VERIFY_CONTAINS(file, "1 row with other values");
            QVERIFY2(!file.contains("@private"), qPrintable(file.mid(file.indexOf("@private") - 300, 400)));
        }
    }
};

QTEST_GUILESS_MAIN(TestReconciledReceipts)
#include "tst_reconciled_receipts.moc"
