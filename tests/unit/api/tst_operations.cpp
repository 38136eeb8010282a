#include "api/http/engine_lane.h"
#include "calling_clinic.h"
#include "engine/reported_signals.h"
#include "engine/steps/steps.h"
#include "support/stand_in.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

const QJsonObject firstIncident{{"incidentId", "INC-1"}};

QStringList membersOf(const QJsonValue &items, const QString &key)
{
    QStringList values;
    for (const QJsonValue item : items.toArray())
        values << item[key].toVariant().toString();
    return values;
}

/// Sound arguments for each operation. The clinic has no Dagster, Slack or Opsgenie, which other tests
/// supply.
QMap<QString, QJsonObject> soundArguments(const QString &proposal)
{
    const QJsonObject visits{
        {"assetId", "visits"}, {"datasetId", "visits"}, {"source", "db"}, {"table", "visits"}};
    const QJsonObject change{{"change", QJsonObject{{"table", "visits"},
                                                    {"type", "column_removed"},
                                                    {"details", QJsonObject{{"column", "fee"}}}}}};
    QMap<QString, QJsonObject> arguments = {
        {"monitor_metrics",
         {{"dataPoints",
           QJsonArray{QJsonObject{{"metric", "latency"}, {"source", "gateway"}, {"value", 1}}}}}},
        {"diagnose_incident", CallingClinic::report("mailer")},
        {"add_evidence", {{"incidentId", "INC-1"}, {"summary", "The owner approves."}}},
        {"propose_fix", CallingClinic::plan("Send Monday again")},
        {"get_proposal", {{"proposalId", proposal}}},
        {"get_metric_points", {{"source", "gateway"}, {"metric", "latency"}}},
        {"search_across_platforms", {{"query", "*"}}},
        {"update_lineage", {{"sourceDatasetId", "visits"}, {"targetDatasetId", "bills"}}},
        {"assess_impact", change},
        {"generate_migration", change},
        {"propose_migration", change},
        {"get_change", {{"changeId", "MIG-1"}}},
        {"answer_metric", {{"metric", "visit_count"}}},
        {"get_dbt_model_lineage", {{"model", "bills"}}},
        {"trigger_dagster_job", {{"jobName", "rebuild"}}},
        {"send_slack_alert", {{"channel", "data"}, {"message", "Hello"}}},
        {"send_opsgenie_alert", {{"message", "Hello"}}},
        {"resolve_opsgenie_alert", {{"alertId", "1"}}}};
    for (const char *name : {"get_incident", "get_root_cause", "remediate", "get_receipt"})
        arguments[name] = firstIncident;
    for (const char *name :
         {"blast_radius_analysis", "trace_cross_platform_lineage", "get_lineage", "check_freshness",
          "run_quality_check", "get_quality_score", "detect_schema_change", "get_schema_snapshot"})
        arguments[name] = visits;
    return arguments;
}

} // namespace

/// The operations that an assistant works an incident with, and what holds of them all.
class TestOperations : public QObject
{
    Q_OBJECT

    std::unique_ptr<CallingClinic> m_clinic;
    QJsonArray m_replies;

    /// The `key` of each item, page by page.
    QStringList paged(const QString &name, QJsonObject arguments, const QString &list, const QString &key)
    {
        QStringList values;
        for (int pages = 0; pages < 100 && (pages == 0 || arguments.contains("cursor")); ++pages) {
            const QJsonValue page = m_clinic->call(name, arguments);
            values << membersOf(page[list], key).join(' ');
            arguments.insert("cursor", page["nextCursor"]);
        }
        return values;
    }

private Q_SLOTS:
    void init()
    {
        m_clinic = std::make_unique<CallingClinic>();
        VERIFY_OK(m_clinic->start());
    }

    void cleanup()
    {
        for (const QJsonValue reply : std::as_const(m_clinic->replies))
            m_replies << reply;
    }

    /// A second opinion, from a whole validator.
    void cleanupTestCase()
    {
        const QString script = "import json, sys, jsonschema\n"
                               "Validator = jsonschema.Draft202012Validator\n"
                               "schemas, replies = json.load(sys.stdin)\n"
                               "for schema in schemas: Validator.check_schema(schema)\n"
                               "for schema, reply in replies: Validator(schema).validate(reply)\n";
        QJsonArray schemas;
        for (const Operation &operation : operations())
            schemas << operation.inputSchema << operation.outputSchema;
        VERIFY_EXIT(runProgram("python3", {"-c", script}, {}, {}, prettyJson(QJsonArray{schemas, m_replies})),
                    0);
    }

    void noOperationDecidesAnythingAndOnlyWritersWrite()
    {
        m_clinic->write("plumbline.yml",
                        m_clinic->read("plumbline.yml") +
                            "\ndefinitions: {visit_count: {table: visits, value: count(*)}}\n");
        VERIFY_OK(m_clinic->reopen());
        VERIFY_OK(m_clinic->engine->stop());
        Workspace &workspace = m_clinic->engine->workspace();
        const qint64 lengthBefore = workspace.history().length();
        const QString proposal = m_clinic->idOf("rerun");
        const QMap<QString, QJsonObject> sound = soundArguments(proposal);
        QStringList failed;
        for (const Operation &operation : operations()) {
            QJsonObject arguments = sound.value(operation.name);
            for (const char *key : {"as", "by", "submittedBy", "approvedBy", "caller"})
                arguments[key] = m_clinic->owner.person;
            arguments["passphrase"] = m_clinic->owner.passphrase;
            arguments["approvalId"] = proposal;
            arguments["approved"] = true;
            VERIFY_LET(before, workspace.store().changeMark());
            if (!m_clinic->attempt(operation.name, arguments, "helper"))
                failed << operation.name;
            VERIFY_LET(after, workspace.store().changeMark());
            QVERIFY2(operation.writes || after == before, qPrintable(operation.name));
            if (!operation.writes || !operation.isIdempotent)
                continue;
            const qint64 length = workspace.history().length();
            std::ignore = m_clinic->attempt(operation.name, arguments, "helper");
            QVERIFY2(workspace.history().length() == length, qPrintable(operation.name));
        }
        QCOMPARE(
            failed.join(' '),
            "get_receipt trigger_dagster_job send_slack_alert send_opsgenie_alert resolve_opsgenie_alert");

        const QStringList harmless = {"incident_opened", "signal",      "diagnosed",
                                      "rated",           "handled",     "evidence_added",
                                      "proposed",        "edge_stated", "change_planned"};
        VERIFY_LET(entries, workspace.store().entriesAfter(lengthBefore));
        QStringList named;
        for (const Entry &entry : std::as_const(entries)) {
            QVERIFY2(harmless.contains(entry.kind), qPrintable(entry.kind));
            const QByteArray body = canonicalJson(entry.body);
            QVERIFY2(!body.contains("by\":\"owner\""), body.constData());
            if (body.contains("by\":\"helper\"") && entry.kind != "diagnosed")
                named << entry.kind;
        }
        QCOMPARE(named.join(' '),
                 "handled evidence_added proposed edge_stated change_planned proposed proposed");
        QVERIFY(workspace.history().isStopped());
        QCOMPARE(m_clinic->shown(proposal)["state"], "waiting");
        QCOMPARE(m_clinic->runs(), 0);
    }

    void whatIsAskedForStandsUnderTheCaller()
    {
        const QJsonValue filed = m_clinic->json(
            {"call", "propose_fix", canonicalJson(CallingClinic::plan("Again")), "--by", "night\nshift"});
        QCOMPARE(m_clinic->shown(filed["proposalId"].toString())["submitted_by"], "night shift");

        QJsonObject edge{{"sourceDatasetId", "visits"}, {"targetDatasetId", "bills"}};
        edge["softDelete"] = m_clinic->call("update_lineage", edge)["lineageEdgeId"];
        const QJsonValue removal = m_clinic->call("update_lineage", edge, "loader")["proposalId"];
        QCOMPARE(m_clinic->call("get_proposal", {{"proposalId", removal}})["submitted_by"], "loader");

        // With the drafts expired, remediate has some to make.
        m_clinic->now = m_clinic->now.addSecs(5 * 3600LL);
        VERIFY_OK(trackProposals(m_clinic->engine->workspace(), "INC-1"));
        const QJsonValue held =
            m_clinic->call("remediate", {{"incidentId", "INC-1"}, {"taskId", "bill"}}, "helper");
        QCOMPARE(held["taskId"], "bill");
        const QJsonValue comment = m_clinic->call("get_incident", firstIncident)["handling"]["comments"][0];
        QCOMPARE(comment["by"], "helper");
        VERIFY_CONTAINS(comment["text"].toString(), "remediate");
    }

    void aRunThatIsAskedForWaitsUnderTheCallersName()
    {
        VERIFY_LET(dagster, StandIn::start("plain"));
        m_clinic->changeSettings("connections: {",
                                 "connections: {flows: {type: dagster, url: '" + dagster->url() + "'}, ");
        m_clinic->changeSettings("jobs: {", "jobs: {refill: {via: flows, job: refill, rebuilds: [visits]}, ");
        VERIFY_OK(m_clinic->reopen());
        VERIFY_OK(m_clinic->engine->signPolicy(m_clinic->owner));
        const QJsonValue filed =
            m_clinic->call("trigger_dagster_job", {{"jobName", "refill"}, {"approved", true}}, "helper");
        QCOMPARE(filed["status"], "approval_required");
        QCOMPARE(m_clinic->call("get_proposal", filed.toObject())["submitted_by"], "helper");
        QCOMPARE(dagster->requests().size(), 0);
    }

    void anIncidentIsReadFromItsCauseToItsReceipt()
    {
        const QJsonValue listed = m_clinic->call("list_incidents", {{"state", "open"}, {"asset", "bills"}});
        QCOMPARE(listed["total"], 1);
        QCOMPARE(listed["incidents"][0]["waiting_on"], "owner");
        VERIFY_ERROR(m_clinic->attempt("list_incidents", {{"asset", "bilz"}}), "nearest is 'bills'");
        const QJsonValue incident = m_clinic->call("get_incident", firstIncident);
        QCOMPARE(incident["cause"], m_clinic->incidents().at(0)["cause"]);
        QCOMPARE(incident["damage"]["rows"], 333);
        QVERIFY(membersOf(incident["timeline"], "lane").contains("signal"));
        QVERIFY(!m_clinic->call("get_metric_points", incident["metrics"][0].toObject())["points"]
                     .toArray()
                     .isEmpty());

        const QJsonValue diffs =
            m_clinic->call("list_proposals", {{"incidentId", "inc-1"}, {"kind", "diff"}});
        QCOMPARE(diffs["proposals"][0]["approvers"], QJsonArray{"owner"});
        const QJsonObject diff{{"proposalId", diffs["proposals"][0]["id"].toString().left(12)}};
        QCOMPARE(m_clinic->call("get_proposal", diff)["diff"], m_clinic->proposal("diff")["diff"]);
        VERIFY_ERROR(m_clinic->attempt("get_proposal", {{"proposalId", "nothing"}}), "no proposal");
        VERIFY_ERROR(m_clinic->attempt("get_receipt", firstIncident), "only a resolved incident's");
        QCOMPARE(m_clinic->call("list_receipts")["total"], 0);

        VERIFY_OK(m_clinic->approveAndMerge());
        VERIFY_OK(m_clinic->scan(120));
        QCOMPARE(m_clinic->call("list_incidents", {{"state", "open"}})["total"], 0);
        QCOMPARE(m_clinic->call("get_incident", firstIncident)["state"], "resolved");
        QCOMPARE(m_clinic->call("get_proposal", diff)["decisions"][0]["person"], "owner");
        QCOMPARE(m_clinic->call("list_receipts")["receipts"][0]["incident"], "INC-1");
        const QJsonValue receipt =
            m_clinic->call("get_receipt", {{"incidentId", "INC-1"}, {"includeFile", true}});
        QCOMPARE(receipt["verified_fix"], true);
        QCOMPARE(receipt["current"], true);
        m_clinic->write("receipt.json", receipt["file"].toString());
        VERIFY_EXIT(m_clinic->plumb({"verify", "receipt.json"}), 0);
        VERIFY_EXIT(m_clinic->plumb({"comment", "INC-1", "Noted"}), 0);
        QCOMPARE(m_clinic->call("get_receipt", firstIncident)["current"], false);
    }

    void pagesMakeUpTheWholeList()
    {
        for (const char *source : {"gateway", "mailer"})
            VERIFY_OK(m_clinic->attempt("diagnose_incident", CallingClinic::report(source)));
        for (const char *metric : {"latency", "errors"})
            VERIFY_OK(m_clinic->push("search", metric, 1));
        const QJsonObject two{{"limit", 2}};
        QCOMPARE(paged("list_incidents", two, "incidents", "id"), (QStringList{"INC-3 INC-2", "INC-1"}));
        QCOMPARE(paged("get_incident_history", two, "incidents", "id"),
                 (QStringList{"INC-3 INC-2", "INC-1"}));
        const QList<QStringList> lists = {{"list_proposals", "proposals", "id"},
                                          {"get_anomalies", "anomalies", "id"},
                                          {"list_metrics", "metrics", "metric"},
                                          {"search_across_platforms", "results", "relevanceScore"}};
        for (const QStringList &list : lists) {
            const QString query = list[0] == "list_metrics" ? "" : "*";
            const QStringList pages = paged(list[0], {{"limit", 1}, {"query", query}}, list[1], list[2]);
            QVERIFY2(pages.size() > 1, qPrintable(list[0]));
            QCOMPARE(pages, membersOf(m_clinic->call(list[0], {{"query", query}})[list[1]], list[2]));
        }

        // What comes or goes between two pages shifts nothing.
        const QJsonValue cursor =
            m_clinic->call("list_incidents", {{"limit", 1}, {"state", "open"}})["nextCursor"];
        VERIFY_EXIT(m_clinic->plumb({"dismiss", "INC-3", "--reason", "A test"}), 0);
        QCOMPARE(paged("list_incidents", {{"cursor", cursor}, {"state", "open"}}, "incidents", "id"),
                 QStringList{"INC-2 INC-1"});
        for (const QString &bad : {QString("2"), cursor.toString().chopped(3), cursor.toString() + "!"})
            VERIFY_ERROR(m_clinic->attempt("list_incidents", {{"cursor", bad}}),
                         "cursor: It is not a `nextCursor`");
        VERIFY_ERROR(m_clinic->attempt("list_proposals", {{"cursor", cursor}}), "of this list");

        const QJsonValue whole = m_clinic->call("get_incident", firstIncident);
        const QJsonValue cut = m_clinic->call("get_incident", {{"incidentId", "INC-1"}, {"limit", 1}});
        QCOMPARE(whole["truncated"], false);
        QCOMPARE(cut["truncated"], true);
        QCOMPARE(cut["totals"]["timeline"], whole["timeline"].toArray().size());
        QCOMPARE(cut["timeline"], QJsonArray{whole["timeline"].toArray().last()});
    }

    void pointsComeWithTheirBandsAndPageBackInTime()
    {
        VERIFY_OK(m_clinic->push("gateway", "latency", 45));
        VERIFY_OK(m_clinic->push("gateway", "errors", 1));
        QJsonObject series{{"source", "gateway"}, {"metric", "latency"}};
        const QJsonArray points = m_clinic->call("get_metric_points", series)["points"].toArray();
        QCOMPARE(points.size(), 45);
        QVERIFY(points[0]["low"].isNull());
        QVERIFY(points[44]["low"].toDouble() < 100 && points[44]["high"].toDouble() > 100);
        const QJsonValue metrics = m_clinic->call("list_metrics", {{"source", "gateway"}})["metrics"];
        QCOMPARE(membersOf(metrics, "metric"), (QStringList{"errors", "latency"}));
        QCOMPARE(metrics[1]["latest"], points[44]);
        QCOMPARE(m_clinic->call("list_metrics", {{"query", "LATEN"}})["total"], 1);
        QVERIFY(m_clinic->call("list_metrics", {{"source", "model.clinic.bills"}})["total"].toInt() > 0);

        const QStringList times = membersOf(points, "timestamp");
        series["fromTimestamp"] = points[10]["timestamp"];
        series["toTimestamp"] = points[15]["timestamp"];
        series["limit"] = 3;
        QCOMPARE(paged("get_metric_points", series, "points", "timestamp"),
                 (QStringList{times.mid(13, 3).join(' '), times.mid(10, 3).join(' ')}));
        series["metric"] = "lag";
        VERIFY_ERROR(m_clinic->attempt("get_metric_points", series), "has no metric 'lag'");
        VERIFY_ERROR(m_clinic->attempt("list_metrics", {{"source", "bilz"}}), "nearest is 'bills'");
    }

    void repliesAndErrorsHoldNoSecret()
    {
        // It was no connection's when the ledger took it.
        const QString secret = "Later-A-Secret-7";
        VERIFY_OK(
            m_clinic->attempt("add_evidence", {{"incidentId", "INC-1"}, {"summary", "It logs " + secret}}));
        m_clinic->environment["HOOK"] = secret;
        m_clinic->changeSettings(
            "connections: {",
            "connections: {hook: {type: webhook, secret: 'env:HOOK', url: 'env:HOOK_URL'}, ");
        const QString reply = m_clinic->plumb({"call", "get_incident", canonicalJson(firstIncident)}).out;
        VERIFY_CONTAINS(reply, "It logs [secret]");
        QVERIFY(!reply.contains(secret));
        VERIFY_CONTAINS(
            m_clinic->plumb({"call", "get_incident", canonicalJson(QJsonObject{{"incidentId", secret}})}).err,
            "'[secret]'");
        const QJsonValue history = m_clinic->json(
            {"call", "get_incident_history", canonicalJson(QJsonObject{{"customerId", secret}})});
        QCOMPARE(history["incidents"][0]["customerId"], secret);
        VERIFY_ERROR(m_clinic->attempt("get_incident_history", {{"customerId", QString(201, 'x')}}),
                     "at most 200");
    }

    void aLongPlanIsLeftToGetProposal()
    {
        QJsonObject plan = CallingClinic::plan("At length");
        plan["steps"] = QJsonArray{QJsonObject{{"text", "Run it."}, {"statement", QString(11'000, 'x')}}};
        const QJsonValue filed = m_clinic->call("propose_fix", plan);
        const QJsonArray proposals = m_clinic->call("get_root_cause", firstIncident)["proposals"].toArray();
        QVERIFY(proposals.first()["omitted"].isUndefined());
        VERIFY_CONTAINS(proposals.last()["omitted"].toString(), "steps. Use get_proposal");
        QCOMPARE(proposals.last()["steps"], QJsonArray());
        QCOMPARE(m_clinic->call("get_proposal", filed.toObject())["steps"].toArray().size(), 1);
    }

    void signalsMayBeManyOrPartial()
    {
        const auto diagnose = [&](const QJsonArray &given) {
            return m_clinic->attempt("diagnose_incident", {{"anomalySignals", given}});
        };
        VERIFY_OK(m_clinic->push("gateway", "latency", 45));
        QJsonArray given{QJsonObject{{"metric", "latency"}},
                         QJsonObject{{"source", "gateway"}, {"value", 900}}};
        while (given.size() < 1000)
            given << QJsonObject{{"metric", "calm"}, {"value", 0}};
        VERIFY_LET(reply, diagnose(given));
        const QJsonArray enriched = reply[u"enrichedSignals"].toArray();
        QCOMPARE(enriched.size(), 1000);
        QCOMPARE(enriched[0]["source"], "gateway");
        QCOMPARE(enriched[0]["judgedBy"], "plumbline");
        QCOMPARE(enriched[1]["metric"], "latency");
        QCOMPARE(enriched[2]["source"], "unknown");
        VERIFY_ERROR(diagnose({QJsonObject{{"metric", "calm"}}}), "anomalySignals[0]: Give its `value`");
        VERIFY_ERROR(diagnose({QJsonObject{{"value", 1}}}), "Give its `metric`");
    }

    void anIncidentIsReadBeforeItsDiagnosis()
    {
        VERIFY_OK(
            placeReports(m_clinic->engine->workspace(), {ReportedSignal{{"mailer", "sent"}, 1e308, -1e308}}));
        const QJsonObject second{{"incidentId", "INC-2"}};
        VERIFY_CONTAINS(m_clinic->call("get_root_cause", second)["rootCause"].toString(),
                        "not been diagnosed yet");
        QCOMPARE(m_clinic->call("get_incident", second)["diagnosed"], false);
        QCOMPARE(m_clinic->call("get_root_cause", firstIncident)["diagnosed"], true);
        QVERIFY(m_clinic->call("get_anomalies", {{"datasetId", "mailer"}})["anomalies"][0]["deviation"]
                    .toDouble() > 1e308);
    }

    void aCancelledCallIsRetriedOnlyIfThatIsSafe()
    {
        for (const bool isSafeToRepeat : {true, false}) {
            http::EngineLane lane({}, 1, 1);
            const auto cancelled = [&](ServedEngine & /*engine*/) {
                lane.abandon();
                return CallOutcome{Error{"Cancelled."}};
            };
            QCOMPARE(lane.run(cancelled, isSafeToRepeat).isWorthRetrying, isSafeToRepeat);
        }
    }
};

QTEST_GUILESS_MAIN(TestOperations)
#include "tst_operations.moc"
