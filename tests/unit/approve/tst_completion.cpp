#include "approve/change_records.h"
#include "approve/completion.h"
#include "approve/receipt_html.h"
#include "base/files.h"
#include "payout_story.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/results.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

/// The gate of a wave and of a migration, as the ledger enforces it whoever writes. Two must approve.
class TestCompletion : public QObject
{
    Q_OBJECT

    std::unique_ptr<PayoutStory> m_story;
    QString m_id;

    const Change &change() const { return *m_story->history().change(m_id); }
    QString obstacle() const
    {
        return errorOf(gateOf(m_story->history(), change(), m_story->now).requireOpen());
    }

    Result<> planWave(const QString &id, const QStringList &after = {})
    {
        m_id = id;
        const WavePlan wave{.workload = "pay",
                            .from = "old",
                            .to = "new",
                            .objects = {{.name = "earnings", .assetNames = {"earnings"}}},
                            .after = after};
        return m_story->add(
            record::ChangePlanned{{.title = "Move <b>pay</b>", .assetNames = {"earnings"}, .wave = wave}},
            m_id);
    }

    /// All pass, but the last if it finds something.
    Result<> check(const QString &finding = {})
    {
        QList<ChangeCheck> results;
        for (const RequiredCheck &one : change().checks)
            results << ChangeCheck{.object = "earnings",
                                   .aspect = one.result.aspect,
                                   .outcome = Outcome::Passed,
                                   .at = m_story->now,
                                   .finding = "none"};
        if (!finding.isEmpty()) {
            results.last().outcome = Outcome::Failed;
            results.last().finding = finding;
        }
        return m_story->add(record::ChangeChecked{results}, m_id);
    }

    Result<> waive(const QString &finding, const QString &person = "owner", const QString &reason = "Known")
    {
        return m_story->sign(
            record::Waived{m_id, "earnings", change().checks.last().result.aspect, finding, reason}, person,
            m_id);
    }

    Result<QString> propose(ProposalKind kind = ProposalKind::Signoff, const QString &asset = "earnings")
    {
        TRY(m_story->add(record::Proposed{{.incident = m_id,
                                           .kind = kind,
                                           .title = "Do it",
                                           .assetNames = {asset},
                                           .createdAt = m_story->now,
                                           .expiresAt = m_story->now.addDays(9)}},
                         m_id));
        return m_story->history().looseProposals().last().id;
    }

    Result<> signOff()
    {
        TRY_LET(signoff, propose());
        return m_story->approve(signoff);
    }

    QJsonObject sealed() const
    {
        return sealReceipt(m_story->history(), change(), m_story->seal, m_story->now);
    }

    QJsonObject sealedAgain(QJsonObject receipt) const
    {
        receipt.remove("seal");
        receipt["seal"] = m_story->seal.sign("plumbline receipt 1\n" + canonicalJson(receipt));
        return receipt;
    }

    /// What the verifier that shares no code with Plumbline refuses it with.
    static QString refusalOf(const QJsonObject &receipt, const QString &script = "verify_change.py")
    {
        const QTemporaryDir folder;
        if (!writeFile(folder.filePath("receipt"), canonicalJson(receipt)))
            return "It cannot be written.";
        return runProgram("python3",
                          {"-B", sourcePath("tests/verifier/" + script), folder.filePath("receipt")})
            .err;
    }

private Q_SLOTS:
    void init()
    {
        m_story = std::make_unique<PayoutStory>();
        VERIFY_OK(m_story->begin());
        VERIFY_OK(planWave("WAVE-1"));
    }

    void aWaveEndsWithFreshPassesAndEveryApproval()
    {
        VERIFY_CONTAINS(obstacle(), "4 not yet run");
        VERIFY_ERROR(signOff(), "The gate is closed");
        VERIFY_OK(check());
        VERIFY_LET(signoff, propose());
        VERIFY_ERROR(m_story->decide(signoff, Verdict::Approve, "finance"), "finance");
        VERIFY_OK(m_story->decide(signoff, Verdict::Approve, "owner"));
        QVERIFY(change().isOpen());
        QCOMPARE(refusalOf(sealed()), "");
        VERIFY_OK(m_story->decide(signoff, Verdict::Approve, "lead"));
        QCOMPARE(change().state, ChangeState::Completed);
        QVERIFY(!check("later"));
        QCOMPARE(refusalOf(sealed()), "");
        VERIFY_CONTAINS(refusalOf(sealed(), "verify_receipt.py"), "Refused");
    }

    void aPassGoesStale()
    {
        VERIFY_OK(check());
        VERIFY_LET(signoff, propose());
        VERIFY_OK(m_story->decide(signoff, Verdict::Approve, "owner"));
        m_story->now = m_story->now.addDays(1);
        VERIFY_CONTAINS(obstacle(), "4 passed too long ago");
        VERIFY_ERROR(m_story->decide(signoff, Verdict::Approve, "lead"), "too long ago");
    }

    void aLaterCheckWithdrawsTheSignoff()
    {
        VERIFY_OK(check());
        VERIFY_LET(signoff, propose());
        VERIFY_OK(check());
        QCOMPARE(m_story->history().proposal(signoff)->state, ProposalState::Withdrawn);
        QVERIFY(!m_story->approve(signoff));
    }

    void aWaiverHoldsForWhatItsSignerSaw()
    {
        VERIFY_OK(check("three rows"));
        VERIFY_CONTAINS(obstacle(), "1 failed");
        VERIFY_ERROR(waive("three rows", "finance"), "could not waive");
        VERIFY_ERROR(waive("two rows"), "could not waive");
        VERIFY_ERROR(waive("three rows", "owner", " "), "could not waive");
        VERIFY_OK(waive("three rows"));
        VERIFY_OK(check("three rows"));
        QCOMPARE(obstacle(), "");
        VERIFY_OK(check("four rows"));
        VERIFY_CONTAINS(obstacle(), "1 failed");
    }

    void whatIsWaivedUnseenIsNotShown()
    {
        for (const Aspect aspect : parityAspects)
            VERIFY_OK(m_story->sign(record::Waived{m_id, "earnings", aspect, {}, "Trust me"}, "owner", m_id));
        VERIFY_OK(signOff());
        VERIFY_LET(receipt, verifyReceipt(canonicalJson(sealed())));
        QCOMPARE(receiptText(receipt).answer.value, "Not shown");
        VERIFY_CONTAINS(QString(receiptHtml(receiptText(receipt))), "its rows were not all compared");
    }

    void aWaiverFallsWithItsKey()
    {
        VERIFY_OK(check("three rows"));
        VERIFY_OK(waive("three rows"));
        VERIFY_OK(m_story->replaceKeyOf("owner", true));
        VERIFY_CONTAINS(obstacle(), "1 failed");
    }

    void aWaveWaitsForItsInputs()
    {
        VERIFY_OK(planWave("WAVE-2", {"WAVE-1"}));
        VERIFY_OK(check());
        VERIFY_ERROR(signOff(), "until its inputs have moved, with WAVE-1");
        m_id = "WAVE-1";
        VERIFY_OK(check());
        VERIFY_OK(signOff());
        m_id = "WAVE-2";
        VERIFY_OK(signOff());
    }

    void nothingElseCompletesAWave()
    {
        VERIFY_OK(check());
        QVERIFY(!m_story->add(record::ChangeClosed{ChangeState::Completed}, m_id));
        QVERIFY(!propose(ProposalKind::Migration));
        QVERIFY(!propose(ProposalKind::Signoff, "payouts"));
        QVERIFY(!m_story->add(
            record::ChangeChecked{
                {{.object = "earnings", .outcome = Outcome::Passed, .at = m_story->now.addDays(1)}}},
            m_id));
        QVERIFY(change().isOpen());
    }

    void aMigrationEndsOnceItIsDoneAndVerified()
    {
        m_id = "MIG-1";
        VERIFY_OK(
            m_story->add(record::ChangePlanned{{.title = "Drop",
                                                .assetNames = {"earnings"},
                                                .migration = MigrationPlan{.table = {.table = "earnings"}}}},
                         m_id));
        const auto complete = [&] {
            return m_story->add(record::ChangeClosed{ChangeState::Completed}, m_id);
        };
        VERIFY_LET(migration, propose(ProposalKind::Migration));
        VERIFY_OK(check());
        VERIFY_OK(m_story->approve(migration));
        QVERIFY(!complete());
        VERIFY_OK(m_story->decide(migration, Verdict::Done, "owner"));
        VERIFY_OK(check("a view"));
        VERIFY_ERROR(complete(), "1 failed");
        VERIFY_OK(check());
        VERIFY_OK(complete());
        QCOMPARE(refusalOf(sealed()), "");
    }

    void theReceiptNamesAWaiverAndCannotHideIt()
    {
        VERIFY_OK(check("three rows"));
        QJsonObject boast = sealed();
        QJsonObject summary = boast["summary"].toObject();
        summary["state"] = "completed";
        boast["summary"] = summary;
        VERIFY_CONTAINS(refusalOf(sealedAgain(boast)), "state is wrong");
        QVERIFY(!verifyReceipt(canonicalJson(sealedAgain(boast))));

        VERIFY_OK(waive("three rows", "lead", "Refunded <by hand>"));
        VERIFY_OK(signOff());
        VERIFY_LET(receipt, verifyReceipt(canonicalJson(sealed())));
        QCOMPARE(refusalOf(sealed()), "");
        const QString page = receiptHtml(receiptText(receipt));
        for (const char *part :
             {"No, but that was accepted", "waived by lead", "Refunded &lt;by hand&gt;", "Move &lt;b&gt;pay"})
            VERIFY_CONTAINS(page, part);

        const QJsonObject forged =
            sealedAgain(*parseJsonObject(canonicalJson(sealed()).replace("\"failed\"", "\"passed\"")));
        QVERIFY(!verifyReceipt(canonicalJson(forged)));
        VERIFY_CONTAINS(refusalOf(forged), "its hash is wrong");
    }
};

QTEST_GUILESS_MAIN(TestCompletion)
#include "tst_completion.moc"
