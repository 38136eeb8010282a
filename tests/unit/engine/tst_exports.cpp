#include "clinic.h"
#include "export_file.h"

#include "engine/connection_views.h"
#include "engine/documents.h"
#include "engine/exports/parts.h"
#include "engine/jobs/drafts.h"
#include "engine/jobs/requests.h"
#include "engine/lineage_views.h"
#include "engine/monitor_views.h"
#include "engine/pushed_points.h"
#include "engine/submissions/submissions.h"
#include "engine/triage.h"

#include <QScopeGuard>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

/// What the screens are given, by the name of each piece.
using Shown = QMap<QString, QJsonValue>;

Result<> showIncident(Engine &engine, const IncidentView &view, Shown &shown)
{
    const QString id = view.incident.id;
    shown[id] = QJsonArray{view.incident.entries.last().hash, toJson(view.blastRadius), toJson(view.gaps),
                           view.obstacle, view.waitingOn};
    for (const auto &[proposal, standing] : view.standings.asKeyValueRange())
        shown[id + " proposal " + proposal] = QJsonArray{standing.waitingOn, toJson(standing.deciders)};
    TRY_LET(detail, engine.detail(id));
    QJsonArray timeline;
    for (const Moment &moment : std::as_const(detail.timeline))
        timeline << toJson(moment.at) << moment.summary;
    shown[id + " detail"] = QJsonArray{timeline, toJson(detail.assets), toJson(detail.edges)};
    for (const Series &series : std::as_const(detail.series))
        shown[id + " chart " + series.metric.source + series.metric.name] = packPoints(series.points);
    TRY_LET(receipt, engine.receipt(id));
    shown[id + " receipt"] = QString::fromUtf8(receipt);
    return {};
}

Result<> showMonitors(Workspace &workspace, Shown &shown)
{
    TRY_LET(monitors, monitorsViewOf(workspace));
    shown["coverage"] =
        QJsonArray{toJson(monitors.coverage), toJson(monitors.quietPeriods), toJson(monitors.observations)};
    for (const MonitorRow &row : std::as_const(monitors.rows)) {
        shown["monitor " + row.status.id] =
            QJsonArray{toJson(row.status), packPoints(row.recent), toJson(row.segments)};
        if (row.recent.isEmpty())
            continue;
        TRY_LET(metric, metricViewOf(workspace, {row.status.assetName, row.status.metric}));
        QJsonArray json{packPoints(metric.series.points), toJson(metric.sensitivity), metric.isOverridden,
                        metric.lessons.size()};
        for (const QList<Point> &preview : std::as_const(metric.previews))
            json.append(packPoints(preview));
        shown["metric " + row.status.id] = json;
    }
    return {};
}

Result<> showLineage(Workspace &workspace, Shown &shown)
{
    TRY_LET(snapshot, lineageSnapshotOf(workspace));
    const Graph &graph = snapshot.graph;
    shown["edges"] = QJsonArray{toJson(graph.edges()), toJson(graph.columnEdgesAmong(graph.assets())),
                                toJson(graph.gaps())};
    for (int index = 0; index < graph.assets().size(); ++index)
        shown["asset " + graph.assets()[index].id] =
            QJsonArray{toJson(AssetPart{graph.assets()[index], graph.details(index)}),
                       static_cast<int>(snapshot.healthOf(index)), toJson(snapshot.nextRead(index))};
    return {};
}

Result<Shown> shownBy(Engine &engine)
{
    TRY_LET(overview, engine.overview());
    Shown shown{{"overview", QJsonArray{toJson(overview.now), toJson(overview.lastScan), overview.workspaceId,
                                        toJson(overview.policy), toJson(overview.writtenPolicy),
                                        overview.isStopped, overview.stopReason, overview.holds.size(),
                                        toJson(overview.monitors), overview.ledgerLength}}};
    for (const FactView &view : overview.looseProposals + overview.facts)
        shown["proposal " + view.proposal.id] = view.standing.waitingOn;
    for (const IncidentView &view : std::as_const(overview.incidents))
        TRY(showIncident(engine, view, shown));
    TRY(showMonitors(engine.workspace(), shown));
    TRY(showLineage(engine.workspace(), shown));
    TRY_LET(connections, connectionViews(engine.workspace()));
    for (const ConnectionView &view : std::as_const(connections))
        shown["connection " + view.settings.name] =
            QJsonArray{view.type.label, view.failure, toJson(view.usedAt)};
    return shown;
}

/// The first piece that differs, of those whose name starts so.
QString differenceOf(const Shown &live, const Shown &exported, const QString &start = {})
{
    for (const QString &name : live.keys() + exported.keys()) {
        if (name.startsWith(start) && live[name] != exported[name])
            return name + '\n' + prettyJson(QJsonArray{live[name], exported[name]}).simplified().left(3000);
    }
    return {};
}

constexpr auto clinicExtras =
    "timezone: Europe/Berlin\n"
    "readers: [{name: invoices, reads: [bills], schedule: '0 3 * * *', money: true}]\n";

/// Thirty days of a pushed metric, and then a fall that opens an incident.
Result<> pushAFall(Clinic &clinic)
{
    QList<PushedPoint> points;
    for (int daysAgo = 30; daysAgo >= 0; --daysAgo)
        points << PushedPoint{.metric = {.source = "pharmacy", .name = "doses"},
                              .value = daysAgo > 0 ? 500.0 + daysAgo % 7 : 3.0,
                              .at = clinic.now.addDays(-daysAgo).toMSecsSinceEpoch()};
    TRY(pushPoints(clinic.engine->workspace(), points));
    return {};
}

Result<std::unique_ptr<Engine>> exported(Clinic &clinic, const QString &incident = {})
{
    TRY(writeExport(clinic.engine->workspace(), {clinic.path("out.plumbline"), incident}));
    return Engine::open(clinic.path("out.plumbline"));
}

Result<> openIncident(Clinic &clinic)
{
    TRY(clinic.create(clinicExtras));
    TRY(clinic.scan());
    return clinic.importLate();
}

} // namespace

class TestExports : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyViewIsAsItWasLive()
    {
        Clinic clinic;
        VERIFY_OK(openIncident(clinic));
        const QString first = clinic.incident().id;
        VERIFY_OK(clinic.prepareRebuild());
        VERIFY_OK(clinic.approveAndMerge());
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.incident().state, IncidentState::Resolved);
        VERIFY_OK(pushAFall(clinic));
        QCOMPARE(clinic.all().size(), 2);
        Triage triage(clinic.engine->workspace(), "on-call");
        VERIFY_OK(triage.setSensitivity({.source = "pharmacy", .name = "doses"}, Sensitivity::High));
        VERIFY_OK(triage.quiet("visits", clinic.now, clinic.now.addDays(1), "A backfill"));
        VERIFY_OK(clinic.engine->stop("Month end"));
        clinic.write("plumbline.yml", clinic.read("plumbline.yml").replace("4h", "6h"));
        VERIFY_OK(clinic.scan());

        VERIFY_LET(opened, exported(clinic));
        VERIFY_LET(live, shownBy(*clinic.engine));
        VERIFY_LET(shown, shownBy(*opened));
        QCOMPARE(differenceOf(live, shown), QString());
        for (const QString &piece : {first + " chart ", QString("metric "), QString("asset ")})
            QVERIFY2(shown.keys().filter(piece).size() > 1, qPrintable(piece));
        VERIFY_LET(overview, opened->overview());
        QVERIFY(overview.isReadOnly && overview.policyIsWaiting);
    }

    void oneIncidentTakesItsFollowUpsAndNothingOfAnother()
    {
        Clinic clinic;
        VERIFY_OK(openIncident(clinic));
        const QString id = clinic.incident().id;
        const QString diff = clinic.latest(ProposalKind::Diff).id;
        VERIFY_OK(clinic.prepareRebuild());
        VERIFY_OK(clinic.approveAndMerge());
        VERIFY_OK(clinic.scan());
        VERIFY_OK(pushAFall(clinic));
        VERIFY_LET(hold, draftHold(clinic.engine->workspace(), "visits"));
        VERIFY_LET(unrelated, submitAction(clinic.engine->workspace(), hold, "on-call"));
        VERIFY_LET(undo, proposeUndo(clinic.engine->workspace(), diff, "on-call"));
        VERIFY_OK(clinic.engine->decide(undo, Verdict::Approve, clinic.owner));

        VERIFY_LET(opened, exported(clinic, id.toLower()));
        VERIFY_LET(live, shownBy(*clinic.engine));
        VERIFY_LET(shown, shownBy(*opened));
        QCOMPARE(differenceOf(live, shown, id), QString());
        const History &history = opened->workspace().history();
        QCOMPARE(history.incidents().size(), 1);
        QVERIFY(history.proposal(undo) && !history.proposal(unrelated));
        QCOMPARE(history.proposal(undo)->state, ProposalState::Approved);
        QVERIFY(!clinic.read("out.plumbline").contains("pharmacy"));

        VERIFY_OK(exported(clinic, clinic.incident().id));
        QVERIFY(clinic.read("out.plumbline").contains("pharmacy"));
        QVERIFY(!clinic.read("out.plumbline").contains("visit_id"));
        VERIFY_ERROR(exported(clinic, "INC-99"), "INC-99");
    }

    void aSeriesOfSeveralLinesComesBackWhole()
    {
        Clinic clinic;
        clinic.write("plumbline.yml", "version: 1\n");
        VERIFY_OK(clinic.reopen());
        const Metric metric{.source = "pharmacy", .name = "doses"};
        QList<Point> points;
        for (qint64 minute = 0; minute <= 20'000; ++minute)
            points << Point{.at = minute * 60'000, .value = static_cast<double>(minute) / 3};
        points.last().band = Band{0.1, 0.2, qInf()};
        VERIFY_OK(clinic.engine->workspace().store().putPoints(metric, {}, points));
        VERIFY_LET(opened, exported(clinic));
        VERIFY_LET(read, opened->workspace().store().points(metric, 30'000));
        QCOMPARE(packPoints(read), packPoints(points));
    }

    void noSecretIsInTheFile()
    {
        const QMap<QByteArray, QByteArray> secrets = {
            {"CLINIC_DB", "pg-Pass/w0rd"},
            {"CLINIC_HOOK", "http://127.0.0.1:1/in/T0kenInThePath77"},
            {"DBT_ENV_SECRET_SALT", "salt-0123456789"}};
        for (const auto &[name, value] : secrets.asKeyValueRange())
            qputenv(name, value);
        const auto forget = qScopeGuard([&] {
            for (const QByteArray &name : secrets.keys())
                qunsetenv(name);
        });
        Clinic clinic;
        VERIFY_OK(openIncident(clinic));
        Workspace &workspace = clinic.engine->workspace();
        VERIFY_OK(storeSecret("chat", "Kept-In-Keychain-1", workspace.vault()));
        QString settings = clinic.read("plumbline.yml");
        settings.replace("connections: {", "connections: {"
                                           "pg: {type: postgres, host: 127.0.0.1, port: 1, database: shop, "
                                           "user: Private1User, password: 'env:CLINIC_DB'}, "
                                           "hook: {type: webhook, url: 'env:CLINIC_HOOK'}, "
                                           "chat: {type: slack, url: 'http://127.0.0.1:1/InlinePath1', "
                                           "token: 'keychain:chat', channel: '#data'}, ");
        settings.replace("path: .}", "path: ., connection: db}");
        settings.replace("jobs: {",
                         "jobs: {unsigned: {command: [load, -p, Unsigned1Argument], rebuilds: [visits]}, ");
        clinic.write("plumbline.yml", settings);
        VERIFY_OK(workspace.reloadSettings());
        // As a failure that an outside system worded might leave them.
        const QString said = "Refused pg-Pass/w0rd, pg-Pass%2Fw0rd, T0kenInThePath77, Kept-In-Keychain-1, "
                             "salt-0123456789 and postgres://other:Unknown1Password@db/x";
        VERIFY_OK(workspace.store().putDocument(document::obstacle, clinic.incident().id,
                                                {{"text", said}, {"later_field", "NotListed1"}}));
        VERIFY_OK(workspace.store().putDocument("later_kind", "any", {{"text", "NotListed2"}}));

        VERIFY_LET(opened, exported(clinic));
        const QString file = clinic.read("out.plumbline");
        for (const char *secret :
             {"w0rd", "T0kenInThePath77", "Kept-In-Keychain", "salt-0123", "Unknown1Password", "Private1User",
              "InlinePath1", "Unsigned1Argument", "NotListed"})
            QVERIFY2(!file.contains(secret), secret);
        VERIFY_LET(overview, opened->overview());
        VERIFY_CONTAINS(overview.incidents[0].obstacle, "Refused [secret], [secret]");
        VERIFY_CONTAINS(file, "keychain:chat");
    }

    void aSecretInTheLedgerStopsTheExport()
    {
        Clinic clinic;
        VERIFY_OK(openIncident(clinic));
        Workspace &workspace = clinic.engine->workspace();
        const QString path = clinic.path("out.plumbline");
        VERIFY_OK(writeExport(workspace, {path}));
        const QString before = clinic.read("out.plumbline");
        VERIFY_OK(
            Triage(workspace, "on-call").comment(clinic.incident().id, "Try with api_key=Pasted-By-Mistake"));
        const QString place = QString("Ledger entry %1 (handled)").arg(workspace.history().length());
        const QString refusal = errorOf(writeExport(workspace, {path}));
        VERIFY_CONTAINS(refusal, place + ": It holds what looks like a secret");
        QVERIFY(!refusal.contains("Pasted"));

        qputenv("CLINIC_API_KEY", "Pasted-By-Mistake");
        const auto known = writeExport(workspace, {.path = path, .allowsLookalikes = true});
        qunsetenv("CLINIC_API_KEY");
        VERIFY_ERROR(known, place + ": It holds the value of the variable CLINIC_API_KEY");
        QCOMPARE(clinic.read("out.plumbline"), before);
        VERIFY_OK(writeExport(workspace, {.path = path, .allowsLookalikes = true}));
    }

    void aPasswordThatIsAPlainWordSpoilsNothing()
    {
        Clinic clinic;
        VERIFY_OK(openIncident(clinic));
        qputenv("CLINIC_TOKEN", "completeness");
        const auto opened = exported(clinic);
        qunsetenv("CLINIC_TOKEN");
        VERIFY_OK(opened);
        QVERIFY(!clinic.read("out.plumbline").contains("[secret]"));
    }

    void itReplacesNoFileButAnExport()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create());
        const QString settings = clinic.read("plumbline.yml");
        for (const char *name : {"plumbline.yml", "clinic.db", ".plumbline/store.db"})
            VERIFY_ERROR(writeExport(clinic.engine->workspace(), {clinic.path(name)}), "is not an export");
        VERIFY_ERROR(writeExport(clinic.engine->workspace(), {clinic.path("models")}), "is not a file");
        QCOMPARE(clinic.read("plumbline.yml"), settings);
    }
};

QTEST_GUILESS_MAIN(TestExports)
#include "tst_exports.moc"
