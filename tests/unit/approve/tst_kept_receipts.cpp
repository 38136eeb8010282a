#include "approve/receipt_summary.h"
#include "base/enum_names.h"
#include "base/files.h"
#include "payout_story.h"
#include "support/paths.h"
#include "support/results.h"

#include <QDir>
#include <QFile>
#include <QTest>

#include <array>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

constexpr auto keptFolder = "tests/unit/approve/kept_receipts";

QString keptPath(const QString &name)
{
    return QDir(sourcePath(keptFolder)).filePath(name);
}

Result<> tellVerifying(PayoutStory &story)
{
    story.diagnosis.cause.status = CauseStatus::Suspected;
    story.diagnosis.damage = {700, Money{"9000", "CHF", "fare"}, Basis::Estimated};
    story.diagnosis.gaps = {"One model's SQL could not be read."};
    story.now = parseTime("2026-04-02 09:00");
    TRY(story.begin());
    TRY(story.holdPayouts());
    TRY_LET(rejected, story.propose({.title = "Drop the filter", .diff = "-where true"}));
    TRY(story.decide(rejected, Verdict::Reject, "lead", "It would read every trip."));
    TRY(story.rebuildEarnings());
    TRY(story.propose({.kind = ProposalKind::Cleanup, .title = "Remove the duplicates"}));
    return story.check(Outcome::NotEvaluated, {});
}

Result<> tellDismissed(PayoutStory &story)
{
    TRY(story.begin());
    TRY(story.attest(Attestable::WentOut, "yes"));
    TRY(story.add(record::IncidentClosed{IncidentState::Dismissed}));
    return story.replaceKeyOf("finance", true);
}

Result<> keep(const PayoutStory &story, const QString &path)
{
    TRY_LET(receipt, story.receipt());
    TRY_LET(file, path.endsWith(".html") ? receiptPageFile(receipt) : canonicalJson(receipt.json));
    return writeFile(path, file);
}

} // namespace

/// Receipts that earlier builds wrote. Files are added to their folder, and never changed or removed.
class TestKeptReceipts : public QObject
{
    Q_OBJECT

    const QString m_present = QString("wording-%1-").arg(receiptWording);
    const QStringList m_names = {m_present + "resolved.html", m_present + "verifying.json",
                                 m_present + "dismissed.json"};

private Q_SLOTS:
    void initTestCase()
    {
        std::array<PayoutStory, 3> stories;
        VERIFY_OK(stories[0].tellAll());
        VERIFY_OK(tellVerifying(stories[1]));
        VERIFY_OK(tellDismissed(stories[2]));
        for (qsizetype index = 0; index < m_names.size(); ++index) {
            const QString path = keptPath(m_names[index]);
            if (qEnvironmentVariableIsSet("PLUMBLINE_KEEP_RECEIPTS") && !QFile::exists(path))
                VERIFY_OK(keep(stories.at(index), path));
            QVERIFY2(QFile::exists(path),
                     "Run this once with PLUMBLINE_KEEP_RECEIPTS=1, and commit its files.");
        }
    }

    void thePresentWordingHasNotChanged()
    {
        for (const QString &name : m_names) {
            VERIFY_LET(file, readFile(keptPath(name), maxReceiptBytes));
            const auto receipt = verifyReceipt(file);
            QVERIFY2(
                receipt && !receipt->otherWording,
                qPrintable(name + " would now be worded otherwise. If that is meant, raise receiptWording."));
        }
    }

    void everyOneStillVerifies()
    {
        const QStringList names = QDir(sourcePath(keptFolder)).entryList(QDir::Files);
        QCOMPARE(names.size(), m_names.size() * receiptWording);
        for (const QString &name : names) {
            VERIFY_LET(file, readFile(keptPath(name), maxReceiptBytes));
            VERIFY_LET(receipt, verifyReceipt(file));
            VERIFY_CONTAINS(name, enumName(receipt.incident.state));
        }
    }
};

QTEST_GUILESS_MAIN(TestKeptReceipts)
#include "tst_kept_receipts.moc"
