#include "clinic.h"
#include "crypto/signing.h"
#include "engine/audit.h"
#include "engine/exports/exports.h"
#include "engine/submissions/attesting.h"

#include <memory>

using namespace plumbline;
using namespace plumbline::testing;

class TestAudit : public QObject
{
    Q_OBJECT

    std::unique_ptr<Clinic> m_clinic;

    Result<AuditTrail> audit() const
    {
        TRY_LET(auditor, Auditor::open(m_clinic->path(), {.keysFolder = m_clinic->keysFolder()}));
        return auditor->checkAll();
    }

    Result<QString> alter(const QString &statement) const
    {
        return executeSqlite(
            m_clinic->path(".plumbline/store.db"),
            "drop trigger plumbline_ledger_no_update; drop trigger plumbline_ledger_no_delete; " + statement);
    }

    /// Entries 2 to 5, after the policy.
    Result<> stopAndResumeTwice() const
    {
        for (const char *reason : {"First", "Second"}) {
            TRY(m_clinic->engine->stop(reason));
            TRY(m_clinic->engine->resume(m_clinic->owner));
        }
        return {};
    }

    static QString summaries(const AuditTrail &trail, const AuditFilter &filter = {})
    {
        QStringList all;
        for (const qsizetype place : matchingLines(trail.lines, filter))
            all << trail.lines[place].summary;
        return all.join('\n');
    }

private Q_SLOTS:
    void init()
    {
        m_clinic = std::make_unique<Clinic>();
        VERIFY_OK(m_clinic->create());
    }

    void everyEntryOfARepairIsInWords()
    {
        Clinic &clinic = *m_clinic;
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.importLate());
        VERIFY_OK(clinic.prepareRebuild());
        VERIFY_OK(clinic.approveAndMerge());
        VERIFY_OK(clinic.scan());
        VERIFY_OK(
            attest(clinic.engine->workspace(), clinic.incident().id, {.note = "It adds up"}, clinic.lead));
        clinic.write("plumbline.yml", clinic.read("plumbline.yml").replace("after: 4h", "after: 6h"));
        VERIFY_OK(clinic.reopen());
        VERIFY_OK(clinic.engine->signPolicy(clinic.owner));

        VERIFY_LET(trail, audit());
        const History &history = clinic.engine->workspace().history();
        QVERIFY(trail.isWhole() && trail.doubts.isEmpty());
        QCOMPARE(trail.head, history.head());
        QCOMPARE(trail.lines.size(), history.length());
        QVERIFY(!summaries(trail).contains("An entry of the kind"));
        VERIFY_CONTAINS(summaries(trail, {.topic = AuditTopic::Check}), "Check passed");
        QCOMPARE(summaries(trail, {.signer = "lead"}), "lead attested: It adds up");
        QCOMPARE(matchingLines(trail.lines, {.signedOnly = true}).size(), 5);
        QCOMPARE(matchingLines(trail.lines, {.incident = "inc-1"}).size(), clinic.incident().entries.size());
        QCOMPARE(matchingLines(trail.lines, {.search = "#1"}), QList<qsizetype>{0});
        QCOMPARE(trail.lines.last().summary,
                 "owner changed the policy: domain billing, requests expire after: 4 h → 6 h.");
        QCOMPARE(trail.lines.last().fingerprint, fingerprint(history.policy().people["owner"].key));
    }

    void aBreakIsNamedAtItsEntry_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<int>("brokenAt");
        QTest::addColumn<QString>("why");
        QTest::newRow("changed") << "update plumbline_ledger set entry = replace(entry, 'First', 'Frost')"
                                 << 2 << "does not match its hash";
        QTest::newRow("removed") << "delete from plumbline_ledger where sequence = 2" << 3
                                 << "does not follow entry 1";
        QTest::newRow("moved") << "update plumbline_ledger set sequence = 9 where sequence = 3" << 4
                               << "does not follow entry 2";
        QTest::newRow("garbled") << "update plumbline_ledger set entry = 'x' where sequence = 4" << 4
                                 << "cannot be read";
    }

    void aBreakIsNamedAtItsEntry()
    {
        QFETCH(QString, statement);
        QFETCH(int, brokenAt);
        QFETCH(QString, why);
        VERIFY_OK(stopAndResumeTwice());
        VERIFY_OK(alter(statement));
        VERIFY_LET(trail, audit());
        QCOMPARE(trail.brokenAt, brokenAt);
        VERIFY_CONTAINS(verdictOf(trail), why);
        QCOMPARE(trail.lines.last().proof, Proof::Unchecked);
        QVERIFY(trail.lines.last().signer.isEmpty());
        QCOMPARE(summaries(trail, {.search = "no such words"}), trail.breakage);
    }

    void anEndThatWasCutOffIsDoubted()
    {
        VERIFY_OK(stopAndResumeTwice());
        VERIFY_OK(m_clinic->scan());
        VERIFY_OK(alter("delete from plumbline_ledger where sequence > 3"));
        VERIFY_LET(trail, audit());
        QVERIFY(trail.isWhole());
        VERIFY_CONTAINS(trail.doubts.join(' '), "its end was cut off");
    }

    void anotherWorkspacesStoreIsDoubted()
    {
        Clinic other;
        VERIFY_OK(other.create());
        const QString theirs = other.engine->workspace().history().workspaceId();
        other.engine.reset();
        m_clinic->engine.reset();
        QVERIFY(QDir(m_clinic->path(".plumbline")).removeRecursively());
        QVERIFY(QDir().rename(other.path(".plumbline"), m_clinic->path(".plumbline")));
        VERIFY_LET(trail, audit());
        QVERIFY(trail.isWhole());
        QCOMPARE(trail.doubts.size(), 1);
        VERIFY_CONTAINS(trail.doubts.first(), theirs.left(12));
    }

    void anExportOfOneIncidentIsAnExcerpt()
    {
        VERIFY_OK(stopAndResumeTwice());
        VERIFY_OK(m_clinic->scan());
        VERIFY_OK(m_clinic->importLate());
        const QString path = m_clinic->home() + "/one.plumbline";
        VERIFY_OK(writeExport(m_clinic->engine->workspace(), {path, m_clinic->incident().id}));
        VERIFY_LET(auditor, Auditor::open(path, {}));
        VERIFY_LET(trail, auditor->checkAll());
        VERIFY_CONTAINS(verdictOf(trail), "The excerpt holds");
        QCOMPARE(trail.verified, 1 + m_clinic->incident().entries.size());
    }

    void aLongLedgerIsReadInPartsAndFollowed()
    {
        Ledger &ledger = m_clinic->engine->workspace().ledger();
        VERIFY_LET(auditor, Auditor::open(m_clinic->path(), {.keysFolder = m_clinic->keysFolder()}));
        VERIFY_OK(auditor->checkAll());
        VERIFY_OK(ledger.write([&]() -> Result<> {
            for (int index = 0; index < 2100; ++index)
                TRY(ledger.record(
                    {}, record::Observed{{"t", QString::number(index), m_clinic->now, "More rows."}}));
            return {};
        }));
        VERIFY_ERROR(auditor->checkNew([](const QString &) { return false; }), "cancelled");
        VERIFY_LET(trail, auditor->checkNew());
        QCOMPARE(trail.verified, 2101);
        QCOMPARE(trail.head, ledger.history().head());
        QCOMPARE(trail.lines.last().summary, "Observed of t: More rows.");
    }
};

QTEST_GUILESS_MAIN(TestAudit)
#include "tst_audit.moc"
