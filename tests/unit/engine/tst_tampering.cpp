#include "mishaps.h"
#include "present_clinic.h"
#include "store/chain.h"

using namespace plumbline;
using namespace plumbline::testing;

namespace {

/// Writes the ledger anew, as someone who owns the store's file can.
Result<> rewriteLedger(const Clinic &clinic, const QList<Entry> &entries)
{
    QString sql = "drop trigger if exists plumbline_ledger_no_delete; delete from plumbline_ledger;";
    for (const Entry &entry : entries)
        sql += QString("insert into plumbline_ledger values (%1, '%2', '%3', '%4');")
                   .arg(QString::number(entry.sequence), entry.incident, entry.hash,
                        QString(canonicalJson(entry.json)).replace('\'', "''"));
    TRY(executeSqlite(clinic.path(".plumbline/store.db"), sql));
    return {};
}

/// With every number, link and hash made to fit.
QList<Entry> rechained(const QList<Entry> &entries)
{
    QList<Entry> chain;
    QHash<QString, QString> lastOf;
    for (Entry entry : entries) {
        entry.sequence = chain.size() + 1;
        entry.previous = chain.value(chain.size() - 1).hash;
        entry.previousInIncident = entry.incident.isEmpty() ? QString() : lastOf[entry.incident];
        chain << hashedEntry(entry);
        lastOf[entry.incident] = chain.last().hash;
    }
    return chain;
}

Result<QList<Entry>> ledgerOf(const Clinic &clinic)
{
    return clinic.engine->workspace().store().entriesAfter(0);
}

qsizetype firstOf(const QList<Entry> &entries, const QString &kind)
{
    return std::ranges::find(entries, kind, &Entry::kind) - entries.begin();
}

} // namespace

class TestTampering : public QObject
{
    Q_OBJECT

    PresentClinic m_clinic;
    QList<Entry> m_entries; ///< They end with the two approvals.
    std::optional<Snapshot> m_approved;

    /// What `plumb verify` says of that ledger, if it refuses it and a scan runs nothing.
    QString refusalOf(const QList<Entry> &entries) const
    {
        const Result<> rewritten = rewriteLedger(m_clinic, entries);
        const Finished verify = m_clinic.plumb({"verify"});
        const bool isRefused =
            verify.exitCode == 1 && m_clinic.plumb({"scan"}).exitCode == 1 && m_clinic.runs() == 0;
        return !rewritten ? rewritten.error().message : isRefused ? verify.err : "It is not refused.";
    }

    static QString place(qsizetype index) { return QString("ntry %1 ").arg(index + 1); }

private Q_SLOTS:
    void initTestCase()
    {
        VERIFY_OK(m_clinic.start());
        VERIFY_OK(m_clinic.approveAndMerge());
        VERIFY_LET(entries, ledgerOf(m_clinic));
        m_entries = entries;
        m_clinic.engine.reset();
        m_approved.emplace(m_clinic);
    }

    void init() { m_approved->restore(); }

    void theSameEntriesWrittenAnewRun()
    {
        VERIFY_OK(rewriteLedger(m_clinic, rechained(m_entries)));
        VERIFY_EXIT(m_clinic.plumb({"scan"}), 0);
        QCOMPARE(m_clinic.runs(), 1);
    }

    void anyEntryThatIsChangedRemovedOrMovedIsNamed()
    {
        for (qsizetype index = 0; index < m_entries.size(); ++index) {
            QList<Entry> changed = m_entries;
            changed[index].json["at"] = toRfc3339(changed[index].at.addSecs(1));
            VERIFY_CONTAINS(refusalOf(changed), place(index));
            if (index + 1 == m_entries.size())
                break;
            QList<Entry> moved = m_entries;
            std::swap(moved[index].sequence, moved[index + 1].sequence);
            VERIFY_CONTAINS(refusalOf(moved), place(index));
            QList<Entry> removed = m_entries;
            removed.removeAt(index);
            VERIFY_CONTAINS(refusalOf(removed), place(index + 1) + "does not follow");
        }
    }

    void aRebuiltChainBreaksAtTheNextSignature()
    {
        const qsizetype approval = firstOf(m_entries, "decided");
        const qsizetype diagnosis = firstOf(m_entries, "diagnosed");
        QList<Entry> changed = m_entries;
        changed[diagnosis].body =
            *parseJsonObject(canonicalJson(changed[diagnosis].body).replace("333", "33"));
        VERIFY_CONTAINS(refusalOf(rechained(changed)),
                        place(approval) + "(decided): 'owner' signed this for another place");
        changed.removeAt(diagnosis);
        VERIFY_CONTAINS(refusalOf(rechained(changed)), place(approval - 1) + "(decided)");
    }

    void anApprovalSignedAgainWithAnotherKeyIsNamed()
    {
        const SigningKey stranger = SigningKey::generate();
        QList<Entry> entries = m_entries;
        VERIFY_LET(statement, verifiedStatement(entries.last()));
        statement.key = stranger.publicKey();
        entries.last().body = signedBody(statement, stranger);
        VERIFY_CONTAINS(refusalOf(rechained(entries)),
                        place(entries.size() - 1) + "(decided): This is not the key");
    }

    void anApprovalOfAnotherProposalOrWorkspaceIsNamed()
    {
        QList<Entry> entries = m_entries;
        const qsizetype last = entries.size() - 1;
        entries[last] = entries[last - 1];
        VERIFY_CONTAINS(refusalOf(rechained(entries)),
                        place(last) + "(decided): 'owner' signed this for another place");

        PresentClinic other;
        VERIFY_OK(other.start());
        VERIFY_OK(other.approveAndMerge());
        VERIFY_LET(foreign, ledgerOf(other));
        entries[last] = foreign.last();
        VERIFY_CONTAINS(refusalOf(rechained(entries)),
                        place(last) + "(decided): 'owner' signed this for another");
    }

    void anEndThatIsCutOffIsNoticedOnAMachineThatSawIt()
    {
        VERIFY_EXIT(m_clinic.plumb({"verify"}), 0);
        VERIFY_OK(rewriteLedger(m_clinic, m_entries.first(m_entries.size() - 1)));
        VERIFY_CONTAINS(m_clinic.plumb({"verify"}).err, "no longer holds e" + place(m_entries.size() - 1));
        VERIFY_CONTAINS(m_clinic.plumb({"scan"}).err, "its end was cut off");
    }

    void aStoreThatAStrangerWipesAndSignsAnewRunsNothing()
    {
        QVERIFY(QDir(m_clinic.path(".plumbline")).removeRecursively());
        const PlumbUser stranger;
        const auto asStranger = [&](const QStringList &words) {
            return stranger.plumb(QStringList{"-w", m_clinic.path()} + words);
        };
        const QString key = stranger.plumb({"key", "create", "owner"}).out.trimmed();
        m_clinic.changeSettings(m_entries.at(0).body["statement"]["key"].toString(), key);
        m_clinic.commitAll("Take over");
        VERIFY_EXIT(asStranger({"policy", "sign", "--as", "owner"}), 0);
        VERIFY_EXIT(m_clinic.plumb({"scan"}), 0);
        VERIFY_EXIT(asStranger({"approve", m_clinic.idOf("rerun"), "--as", "owner"}), 0);
        VERIFY_CONTAINS(m_clinic.plumb({"scan"}).err, "No job runs here");
        QCOMPARE(m_clinic.proposal("rerun")["state"], "approved");
        QCOMPARE(m_clinic.runs(), 0);
        VERIFY_EXIT(m_clinic.plumb({"verify"}), 1);
    }
};

QTEST_GUILESS_MAIN(TestTampering)
#include "tst_tampering.moc"
