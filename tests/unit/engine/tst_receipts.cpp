#include "alert_service.h"
#include "approve/receipt_text.h"
#include "base/files.h"
#include "clinic.h"
#include "engine/submissions/attesting.h"
#include "engine/submissions/submissions.h"
#include "engine/trust.h"

#include <QDirIterator>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

const QString payoutReader =
    "readers: [{name: payouts, reads: [bills], schedule: '0 3 * * *', money: true}]\n";

Result<> repair(Clinic &clinic)
{
    TRY(clinic.prepareRebuild());
    TRY(clinic.approveAndMerge());
    TRY(clinic.scan());
    return clinic.all().first().state == IncidentState::Resolved ? Result<>() : Error{clinic.obstacle()};
}

Result<> startRepaired(Clinic &clinic)
{
    TRY(clinic.create("watch: false\n" + payoutReader));
    TRY(clinic.scan());
    TRY(clinic.importLate());
    return repair(clinic);
}

Result<Receipt> receiptFrom(Engine &engine)
{
    TRY_LET(file, engine.receipt("INC-1"));
    return verifyReceipt(file);
}

/// Every incident's receipt in both forms, and every file that the workspace keeps.
Result<QByteArray> allThatIsKept(const Clinic &clinic)
{
    QByteArray kept;
    for (const Incident &incident : clinic.all()) {
        TRY_LET(json, clinic.engine->receipt(incident.id));
        TRY_LET(receipt, verifyReceipt(json));
        TRY_LET(page, receiptPageFile(receipt));
        kept += json + page;
    }
    TRY_LET(entries, clinic.engine->workspace().store().entriesAfter(0));
    for (const Entry &entry : std::as_const(entries))
        kept += canonicalJson(entry.json);
    for (QDirIterator file(clinic.path(".plumbline"), QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();) {
        TRY_LET(bytes, readFile(file.next(), maxReceiptBytes));
        kept += bytes;
    }
    return kept;
}

} // namespace

/// Receipts as a whole workspace issues them.
class TestReceipts : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPayoutBetweenTheOnsetAndTheScanProbablyWentOutWrong()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create("watch: false\n" + payoutReader));
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.land(333, clinic.now.addDays(-2), clinic.now.addDays(-1), clinic.now.addSecs(1)));
        VERIFY_OK(clinic.scan(20LL * 3600));
        VERIFY_OK(repair(clinic));
        VERIFY_LET(receipt, receiptFrom(*clinic.engine));
        const ReceiptText text = receiptText(receipt);
        QCOMPARE(text.answer.value, "Probably, in a payment");
        VERIFY_CONTAINS(text.grounds, "payouts, which moves money, was due to read at 2026-05-21 03:00 UTC");
    }

    void itIsSealedAgainOnlyWhenItWouldHoldMore()
    {
        Clinic clinic;
        VERIFY_OK(startRepaired(clinic));
        Workspace &workspace = clinic.engine->workspace();
        VERIFY_LET(first, receiptFrom(*clinic.engine));
        QCOMPARE(receiptText(first).answer.value, "No");
        QCOMPARE(receiptText(first).figures.last().after, (ReceiptFigure{"0.00", "measured"}));
        VERIFY_OK(clinic.scan());
        QCOMPARE(receiptFrom(*clinic.engine)->json, first.json);

        VERIFY_LET(undo, proposeUndo(workspace, clinic.latest(ProposalKind::Diff).id, "lead"));
        VERIFY_OK(clinic.engine->decide(undo, Verdict::Approve, clinic.owner));
        VERIFY_OK(signPolicyOf(workspace, clinic.owner, SealKey::Replace));
        VERIFY_LET(second, receiptFrom(*clinic.engine));
        QCOMPARE(second.followUps.size(), 1);
        QVERIFY(second.followUps.first().approved && second.sealKey != first.sealKey &&
                second.code() != first.code());
        VERIFY_LET(old, verifyReceipt(prettyJson(first.json)));
        QCOMPARE(old.workspace, second.workspace);
    }

    void aMachineWithoutTheKeyGetsWhatAScanHasSealed()
    {
        Clinic clinic;
        VERIFY_OK(startRepaired(clinic));
        const auto attestationsSeenElsewhere = [&] {
            const auto engine = Engine::open(clinic.path(), {.keysFolder = clinic.home() + "/elsewhere"});
            const auto receipt = engine ? receiptFrom(**engine) : engine.error();
            return receipt ? QString::number(receipt->incident.attestations.size()) : errorOf(receipt);
        };
        VERIFY_OK(attest(clinic.engine->workspace(), "INC-1", {Attestable::WentOut, "no", {}, "Not paid yet"},
                         clinic.lead));
        QCOMPARE(attestationsSeenElsewhere(), "0");
        VERIFY_OK(clinic.scan());
        QCOMPARE(attestationsSeenElsewhere(), "1");
    }

    void aKeptReceiptThatWasChangedIsNotHandedOut()
    {
        Clinic clinic;
        VERIFY_OK(startRepaired(clinic));
        VERIFY_LET(first, receiptFrom(*clinic.engine));
        first.json["summary"] = QJsonObject();
        VERIFY_OK(clinic.engine->workspace().store().putDocument("receipt", "INC-1", first.json));
        VERIFY_OK(receiptFrom(*clinic.engine));
    }

    void noValueOfAFailingRowIsStoredOrSent()
    {
        VERIFY_LET(slack, AlertService::start("slack"));
        VERIFY_LET(hook, AlertService::start("webhook"));
        Clinic clinic;
        VERIFY_OK(clinic.create(payoutReader));
        // The key is personal too, and `account_type` has so few values that it could pass for a segment.
        const QString personal = "update visits set email = 'patient' || visit_id || '@private.example', "
                                 "iban = 'DE89370400440532' || (100000 + visit_id), account_type = "
                                 "'GB29NWBK6016133192681' || (visit_id % 3);";
        VERIFY_OK(clinic.sql("alter table visits add email text; alter table visits add iban text; "
                             "alter table visits add account_type text;" +
                             personal + "drop table bills; create table bills as select * from visits"));
        clinic.setModel(QString(Clinic::model).replace("visit_id, ward, fee, seen_at", "*"));
        clinic.write("target/manifest.json",
                     clinic.read("target/manifest.json")
                         .replace("\"unique_key\": \"visit_id\"", "\"unique_key\": \"email\""));
        clinic.write("plumbline.yml", clinic.read("plumbline.yml")
                                          .replace("connections: {", "connections: {" + slack.connection() +
                                                                         ", " + hook.connection() + ", "));
        clinic.commitAll("Bill by email");
        VERIFY_OK(clinic.scan());

        VERIFY_OK(clinic.land(333, clinic.now.addDays(-2), clinic.now.addDays(-1), clinic.now.addSecs(1)));
        VERIFY_OK(clinic.sql(personal));
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.approveAndMerge());
        VERIFY_OK(clinic.prepareRebuild(
            "visit_id < 9900 union all select * from visits where visit_id between 9700 and 9710"));
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.all().first().checks.value(0).outcome, Outcome::Failed);

        VERIFY_LET(kept, allThatIsKept(clinic));
        for (const QString &said : {QString::fromUtf8(kept), slack.received(), hook.received()}) {
            QVERIFY(said.contains("333"));
            for (const char *value : {"@private.example", "DE89370400440532", "GB29NWBK"})
                QVERIFY2(!said.contains(value), qPrintable(said.mid(said.indexOf(value) - 200, 400)));
        }
        QVERIFY(kept.contains("3,363.30") && kept.contains("missing_rows"));
    }
};

QTEST_GUILESS_MAIN(TestReceipts)
#include "tst_receipts.moc"
