#include "clinic.h"
#include "export_file.h"

#include "approve/statement.h"
#include "engine/alerts/courier.h"
#include "engine/connection_views.h"
#include "engine/lineage_views.h"
#include "engine/monitor_views.h"
#include "engine/trust.h"
#include "store/chain.h"
#include "support/stand_in.h"

#include <QJsonDocument>
#include <QRandomGenerator>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

/// With one value somewhere in it replaced by another.
QJsonValue spoiled(const QJsonValue &json, QRandomGenerator &random)
{
    if (QJsonObject object = json.toObject(); !object.isEmpty()) {
        const QString key = object.keys().at(random.bounded(object.size()));
        object[key] = spoiled(object.value(key), random);
        return object;
    }
    if (QJsonArray array = json.toArray(); !array.isEmpty()) {
        const qsizetype index = random.bounded(array.size());
        array[index] = spoiled(array.at(index), random);
        return array;
    }
    const QJsonArray numbers{-1, 0, 2'000'000'000, -1e300, 1e300};
    const QJsonArray others{"", "../../x", "0001-01-01T00:00:00Z", QJsonValue(), QJsonArray{0}, true};
    const QJsonArray &choices = json.isDouble() ? numbers : others;
    return choices.at(random.bounded(choices.size()));
}

Result<> showEverything(Engine &engine)
{
    TRY_LET(overview, engine.overview());
    for (const IncidentView &view : std::as_const(overview.incidents))
        TRY(engine.detail(view.incident.id));
    TRY_LET(monitors, monitorsViewOf(engine.workspace()));
    for (const MonitorRow &row : monitors.rows.mid(0, 3))
        std::ignore = metricViewOf(engine.workspace(), {row.status.assetName, row.status.metric});
    TRY(lineageSnapshotOf(engine.workspace()));
    TRY(connectionViews(engine.workspace()));
    return {};
}

} // namespace

/// Exports that were damaged, forged, or made to do harm.
class TestExportChecks : public QObject
{
    Q_OBJECT

    Clinic m_clinic;
    ExportFile m_sound;
    ExportFile m_file;
    qsizetype m_approval = 0; ///< The index of its line, which is also its entry's number.

    QString path() const { return m_clinic.path("changed.plumbline"); }

    QString verdict() const
    {
        const auto saved = m_file.save(path());
        return saved ? errorOf(verifyExport(path())) : saved.error().message;
    }

    /// As someone who has the workspace's own key would leave it.
    Result<> resealAsInsider()
    {
        TRY_LET(key, sealKeyOf(m_clinic.engine->workspace()));
        return m_file.reseal(path(), key);
    }

    QString verdictOnInsider()
    {
        const auto sealed = resealAsInsider();
        return sealed ? errorOf(verifyExport(path())) : sealed.error().message;
    }

    QString approvalIs(const QString &fate) const
    {
        return QString("Line %1, ledger entry %2 (decided), was %3")
            .arg(m_approval + 1)
            .arg(m_approval)
            .arg(fate);
    }

private Q_SLOTS:
    void initTestCase()
    {
        VERIFY_OK(m_clinic.create());
        VERIFY_OK(m_clinic.scan());
        VERIFY_OK(m_clinic.importLate());
        VERIFY_OK(m_clinic.approveAndMerge());
        VERIFY_OK(writeExport(m_clinic.engine->workspace(), {path()}));
        VERIFY_LET(sound, ExportFile::read(path()));
        m_sound = sound;
        m_approval = sound.find("\"kind\":\"decided\"");
    }

    void init() { m_file = m_sound; }

    void aSoundExportVerifies()
    {
        QCOMPARE(verdict(), QString());
        QCOMPARE(verdictOnInsider(), QString());
        VERIFY_LET(verified, verifyExport(path()));
        QCOMPARE(verified.history.head(), m_clinic.engine->workspace().history().head());
        QCOMPARE(verified.label.workspace, m_clinic.engine->workspace().history().workspaceId());
    }

    void aChangedEntryIsNamed()
    {
        m_file.lines[m_approval].replace("\"approve\"", "\"reject\"");
        VERIFY_CONTAINS(verdict(), approvalIs("changed"));
        VERIFY_CONTAINS(verdictOnInsider(), QString("entry %1 does not match its hash").arg(m_approval));
    }

    void aRemovedEntryIsNamed()
    {
        m_file.lines.removeAt(m_approval);
        VERIFY_CONTAINS(verdict(), approvalIs("removed"));
        VERIFY_CONTAINS(verdictOnInsider(), QString("does not follow entry %1").arg(m_approval - 1));
    }

    void reorderedEntriesAreNamed()
    {
        m_file.lines.swapItemsAt(m_approval, m_approval + 1);
        VERIFY_CONTAINS(verdict(), approvalIs("moved"));
        VERIFY_CONTAINS(verdictOnInsider(), QString("does not follow entry %1").arg(m_approval - 1));
    }

    void anEntrySignedAnewIsNamed()
    {
        const SigningKey forger = SigningKey::generate();
        VERIFY_LET(entry, readEntry(m_file.json(m_approval)["entry"].toObject()));
        VERIFY_LET(statement, verifiedStatement(entry));
        statement.key = forger.publicKey();
        entry.body = signedBody(statement, forger);
        m_file.lines[m_approval] = canonicalJson(QJsonObject{{"entry", hashedEntry(entry).json}});
        VERIFY_CONTAINS(verdict(), approvalIs("changed"));
        VERIFY_CONTAINS(verdictOnInsider(), QString("Entry %1 (decided)").arg(m_approval));
    }

    void aStrangersSealIsRefused()
    {
        VERIFY_OK(m_file.reseal(path(), SigningKey::generate()));
        VERIFY_ERROR(verifyExport(path()), "not sealed by the workspace whose policy it holds");
        VERIFY_ERROR(Engine::open(path()), "not sealed by the workspace whose policy it holds");
    }

    void aChangeOutsideTheLedgerIsNamedToo()
    {
        m_file.lines[m_file.find("{\"series\":")].replace("[[1", "[[2");
        VERIFY_CONTAINS(verdict(), "the points of");
        init();
        m_file.lines[0].replace("2026-05-20", "2026-05-21");
        VERIFY_CONTAINS(verdict(), "Line 1, the header, was changed");
        init();
        m_file.addPart({{"gaps", QJsonArray()}});
        VERIFY_CONTAINS(verdict(), "was added after the export was sealed");
        init();
        m_file.lines << "{}";
        VERIFY_CONTAINS(verdict(), "was added after the seal");
    }

    void noChangedByteAndNoCutGoesUnseen()
    {
        const QByteArray whole = m_sound.lines.join('\n') + '\n';
        QRandomGenerator random(6);
        for (int round = 0; round < 30; ++round) {
            // Half of them among the contents and the seal.
            const qsizetype at =
                whole.size() - 1 - random.bounded(round % 2 == 0 ? whole.size() : qsizetype(400));
            QByteArray changed = whole;
            changed[at] = static_cast<char>(changed.at(at) ^ (1 << random.bounded(8)));
            for (const QByteArray &bytes : {changed, whole.left(at)}) {
                VERIFY_OK(writeFile(path(), bytes));
                VERIFY_ERROR(verifyExport(path()), "does not verify");
            }
        }
        for (const qsizetype size : {whole.size() / 2, whole.size() - 1}) {
            VERIFY_OK(writeFile(path(), whole.left(size)));
            VERIFY_ERROR(verifyExport(path()), "cut short at line");
        }
    }

    void whatIsPastALimitIsRefused()
    {
        m_file.lines[1] = QByteArray(100'000, '[');
        VERIFY_CONTAINS(verdict(), "Line 2 is nested deeper than the 64 levels");
        m_file.lines[1] = QByteArray(maxExportLineBytes + 1, ' ');
        VERIFY_CONTAINS(verdict(), "Line 2 is longer than");
        init();
        VERIFY_OK(m_file.save(path()));
        QVERIFY(QFile::resize(path(), maxExportBytes + 1));
        VERIFY_ERROR(verifyExport(path()), "larger than the 1,024 MiB");
    }

    void aNewerVersionAndChangedLineEndsAreExplained()
    {
        m_file.lines[0].replace("\"version\":1", "\"version\":2");
        VERIFY_CONTAINS(verdict(), "Upgrade Plumbline");
        VERIFY_OK(writeFile(path(), m_sound.lines.join("\r\n")));
        VERIFY_ERROR(verifyExport(path()), "line ends were changed");
        VERIFY_OK(writeFile(path(), "\xef\xbb\xbf" + m_sound.lines.join('\n')));
        VERIFY_ERROR(verifyExport(path()), "byte-order mark");
    }

    void aFlowToNowhereIsRefused()
    {
        m_file.addPart({{"flows", QJsonArray{QJsonObject{{"from", 0}, {"to", 9999}}}}});
        VERIFY_CONTAINS(verdictOnInsider(), "leads to no asset");
    }

    void whateverItHoldsItReachesNothingAndRunsNothing()
    {
        VERIFY_LET(listener, StandIn::start("plain"));
        const QString url = listener->url();
        const QJsonObject hook{
            {"name", "hook"}, {"type", "webhook"}, {"url", url}, {"options", QJsonObject{{"url", url}}}};
        const QJsonObject job{{"command", QJsonArray{"touch", m_clinic.path("marker")}}};
        m_file.addPart(
            {{"settings",
              QJsonObject{
                  {"timezone", "../../" + m_clinic.path("marker")},
                  {"store", "postgresql://" + url.mid(7)},
                  {"connections", QJsonObject{{"hook", hook}}},
                  {"projects", QJsonArray{QJsonObject{{"path", m_clinic.path()}, {"artifacts", url}}}},
                  {"waiting_policy", QJsonObject{{"jobs", QJsonObject{{"rebuild", job}}}}}}}});
        const QJsonObject thread{{"key", "INC-1"},
                                 {"to", QJsonObject{{"connection", "hook"}}},
                                 {"queue", QJsonArray{QJsonObject()}}};
        for (const auto &[kind, body] :
             {std::pair{"connection", hook}, {"alert_thread", thread}, {"project", hook}})
            m_file.addPart({{"document", QJsonObject{{"kind", kind}, {"key", "hook"}, {"body", body}}}});
        VERIFY_OK(resealAsInsider());

        const QString keys = m_clinic.path("investigator");
        VERIFY_LET(engine, Engine::open(path(), {.keysFolder = keys}));
        Workspace &workspace = engine->workspace();
        VERIFY_OK(showEverything(*engine));
        QVERIFY(workspace.settings().connections.isEmpty() && workspace.settings().projects.isEmpty());
        // In the workspace itself this job starts at the next scan, as the last lines show.
        const Proposal rerun = m_clinic.latest(ProposalKind::Rerun);
        QCOMPARE(rerun.state, ProposalState::Approved);
        for (const QString &refusal :
             {errorOf(engine->scan()), errorOf(engine->advance()), errorOf(engine->dryRun()),
              errorOf(engine->stop()), errorOf(engine->decide(rerun.id, Verdict::Reject, m_clinic.owner)),
              errorOf(engine->resume(m_clinic.owner)), errorOf(sendAlerts(workspace, Retries::Now)),
              errorOf(workspace.warehouse("db")), errorOf(workspace.orchestrator("hook")),
              errorOf(pinnedWorkspace(workspace)),
              errorOf(trustWorkspace(workspace, workspace.history().workspaceId())),
              errorOf(workspace.store().putDocument("any", "any", {})),
              errorOf(workspace.store().putPoints({"a", "b"}, {}, {Point()})),
              errorOf(writeExport(workspace, {m_clinic.path("again")}))})
            VERIFY_CONTAINS(refusal, "read-only");
        QCOMPARE(witnessLedger(workspace), QString());

        QCOMPARE(listener->requests(), QJsonArray());
        QVERIFY(!QFile::exists(m_clinic.path("marker")) && !QFile::exists(keys));
        QCOMPARE(m_clinic.runs(), 0);
        VERIFY_OK(m_clinic.prepareRebuild());
        VERIFY_OK(m_clinic.scan());
        QCOMPARE(m_clinic.runs(), 1);
    }

    void nonsenseUnderASoundSealIsShownOrRefused()
    {
        QRandomGenerator random(6);
        const qsizetype first = m_sound.find("{\"settings\":");
        const qsizetype end = m_sound.find("{\"contents\":");
        int shown = 0;
        for (int round = 0; round < 60; ++round) {
            init();
            for (int change = 0; change < 3; ++change) {
                const qsizetype index = random.bounded(first, end);
                m_file.lines[index] = QJsonDocument(spoiled(m_file.json(index), random).toObject())
                                          .toJson(QJsonDocument::Compact);
            }
            VERIFY_OK(resealAsInsider());
            if (const auto engine = Engine::open(path()))
                shown += showEverything(**engine) ? 1 : 0;
            else
                VERIFY_ERROR(engine, "does not verify. Line ");
        }
        QVERIFY(shown > 0);
    }
};

QTEST_GUILESS_MAIN(TestExportChecks)
#include "tst_export_checks.moc"
