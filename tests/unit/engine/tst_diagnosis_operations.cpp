#include "present_clinic.h"

#include <QJsonDocument>
#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

QJsonObject signalOn(const QString &source, double value, double expected)
{
    return {{"metric", "latency"},
            {"source", source},
            {"value", value},
            {"expected", expected},
            {"deviation", 9}};
}

QStringList keysLacking(const QJsonValue &reply, QStringList keys)
{
    keys.removeIf([&](const QString &key) { return !reply[key].isUndefined() && !reply[key].isNull(); });
    return keys;
}

} // namespace

/// The operations on incidents, through `plumb call`.
class TestDiagnosisOperations : public QObject
{
    Q_OBJECT

    std::unique_ptr<PresentClinic> m_clinic;

    Finished attempt(const QString &tool, const QJsonObject &arguments) const
    {
        return m_clinic->plumb({"call", tool, "-"}, QJsonDocument(arguments).toJson());
    }

    QJsonValue call(const QString &tool, const QJsonObject &arguments = {}) const
    {
        const Finished called = attempt(tool, arguments);
        if (called.exitCode != 0)
            qWarning() << called.err;
        return QJsonDocument::fromJson(called.out.toUtf8()).object();
    }

    QJsonValue diagnose(const QJsonValue &signal) const
    {
        return call("diagnose_incident", {{"anomalySignals", QJsonArray{signal}}});
    }

    /// Forty hourly points of about 100, and then `last`, whose time it gives.
    qint64 push(const QString &source, double last) const
    {
        QJsonArray points;
        qint64 at = QDateTime::currentMSecsSinceEpoch() - 42 * 3'600'000LL;
        for (int index = 0; index <= 40; ++index)
            points << QJsonObject{{"metric", "latency"},
                                  {"source", source},
                                  {"value", index < 40 ? 97 + index * 5 % 7 : last},
                                  {"timestamp", at += 3'600'000}};
        call("monitor_metrics", {{"dataPoints", points}});
        return at;
    }

private Q_SLOTS:
    void init()
    {
        m_clinic = std::make_unique<PresentClinic>();
        VERIFY_OK(m_clinic->start());
    }

    void aSignalOnAnAssetFindsItsIncident()
    {
        const QJsonValue reply = diagnose(signalOn("bills", 10, 100));
        QCOMPARE(keysLacking(reply, {"type", "incidentType", "customerId", "severity", "title", "description",
                                     "affectedResources", "suggestedActions", "relatedIncidents",
                                     "enrichedSignals"}),
                 QStringList());
        QCOMPARE(reply["incidentId"], "INC-1");
        QCOMPARE(reply["incidentType"], "code_regression");
        QCOMPARE(reply["confidence"], 1);
        QCOMPARE(reply["classificationScores"].toObject().size(), 6);
        QCOMPARE(reply["classificationScores"]["code_regression"], 1);
        QCOMPARE(reply["damage"]["rows"], 333);
        QCOMPARE(m_clinic->incidents().size(), 1);

        const QJsonValue cause =
            call("get_root_cause", {{"incidentId", "INC-1"}, {"incidentType", "infrastructure"}});
        QCOMPARE(keysLacking(cause, {"confidence", "evidenceSources", "processedResources", "traversalDepth",
                                     "analysisTimeMs"}),
                 QStringList());
        QVERIFY(cause["rootCause"].toString().startsWith("Confirmed: "));
        QCOMPARE(cause["causalChain"][0]["entity"], "bills");
        QCOMPARE(cause["evidence"][0]["weight"], 1);
        VERIFY_CONTAINS(attempt("get_root_cause", {{"incidentId", "INC-9"}}).err, "incidentId");
    }

    void aClientsWordOpensAnIncidentThatSaysSo()
    {
        const QJsonValue reply = diagnose(signalOn("gateway", 900, 100));
        QCOMPARE(reply["incidentId"], "INC-2");
        QCOMPARE(reply["confidence"], 0);
        QCOMPARE(reply["cause"]["kind"], "unknown");
        QCOMPARE(reply["enrichedSignals"][0]["judgedBy"], "client");
        VERIFY_CONTAINS(reply["description"].toString(), "Plumbline has not measured that");
        QCOMPARE(diagnose(signalOn("gateway", 950, 100))["incidentId"], "INC-2");
        QCOMPARE(call("remediate", {{"incidentId", "INC-2"}, {"confidence", 1}})["error"], "no_fix");
        QVERIFY(diagnose(signalOn("mailer", 100, 100))["incidentId"].isNull());
        VERIFY_CONTAINS(attempt("diagnose_incident", {{"anomalySignals", QJsonArray()}}).err, "at least one");
        VERIFY_EXIT(m_clinic->plumb({"scan"}), 0);
        QCOMPARE(m_clinic->incidents().size(), 2);
    }

    void plumblinesOwnBandOutweighsAClient()
    {
        QJsonObject calm = signalOn("search", 101, 5);
        calm["timestamp"] = push("search", 101);
        const QJsonValue none = diagnose(calm);
        QVERIFY(none["incidentId"].isNull());
        QCOMPARE(none["enrichedSignals"][0]["isAnomaly"], false);
        VERIFY_CONTAINS(none["description"].toString(), "within the expected");

        QJsonObject spike = signalOn("gateway", 5000, 100);
        spike["timestamp"] = push("gateway", 5000);
        const QJsonValue found = diagnose(spike);
        QCOMPARE(found["incidentId"], "INC-2");
        QCOMPARE(found["enrichedSignals"][0]["judgedBy"], "plumbline");

        const QJsonValue anomalies = call("get_anomalies", {{"datasetId", "gateway"}});
        QCOMPARE(anomalies["totalAnomalies"], 1);
        QCOMPARE(anomalies["anomalies"][0]["value"], 5000);
        QVERIFY(qAbs(anomalies["anomalies"][0]["expected"].toDouble() - 100) < 5);
        QCOMPARE(call("get_anomalies", {{"limit", 1}})["actionableAnomalies"], 2);
        QCOMPARE(call("get_anomalies", {{"severity", "info"}})["totalAnomalies"], 0);
    }

    void remediateOnlyProposes()
    {
        const QJsonValue dry = call("remediate", {{"incidentId", "INC-1"}, {"dryRun", true}});
        QCOMPARE(dry["success"], true);
        QVERIFY(dry["error"].isUndefined());
        const QJsonValue reply =
            call("remediate", {{"incidentId", "INC-1"}, {"confidence", 1}, {"playbook", "backfill_data"}});
        QCOMPARE(reply["error"], "approval_required");
        QCOMPARE(reply["success"], false);
        QCOMPARE(reply["approvalId"], m_clinic->idOf("rerun"));
        QCOMPARE(reply["proposals"], dry["proposals"]);
        VERIFY_CONTAINS(reply["proposals"][0]["checks"][0]["query"].toString(), "bills");

        VERIFY_OK(m_clinic->approveAndMerge());
        QCOMPARE(call("remediate", {{"incidentId", "INC-1"}})["error"], "already_approved");
        QCOMPARE(m_clinic->runs(), 0);
    }

    void anAssistantProposesAndAddsEvidence()
    {
        QJsonObject plan{
            {"incidentId", "INC-1"},
            {"kind", "replay"},
            {"title", "Send Monday again"},
            {"approved", true},
            {"steps", QJsonArray{QJsonObject{{"text", "Bill it."}, {"statement", "delete from bills"}}}}};
        VERIFY_CONTAINS(attempt("propose_fix", plan).err, "how it is taken back");
        plan["undo"] = "Delete that load.";
        const QJsonValue filed = call("propose_fix", plan);
        QCOMPARE(filed["status"], "approval_required");
        QCOMPARE(call("propose_fix", plan)["proposalId"], filed["proposalId"]);
        QCOMPARE(m_clinic->shown(filed["proposalId"].toString())["submitted_by"], "assistant");
        VERIFY_CONTAINS(attempt("propose_fix", {{"incidentId", "INC-1"}, {"title", "Nothing"}}).err,
                        "either");

        const QJsonValue added = call("add_evidence", {{"incidentId", "INC-1"},
                                                       {"summary", "No bill is gone."},

                                                       {"details", QJsonObject{{"factor", 100}}}});
        QCOMPARE(added["added"]["stance"], "neutral");
        QCOMPARE(added["added"]["details"]["factor"], "100");
        QCOMPARE(added["revised"], false);
        VERIFY_CONTAINS(
            attempt("add_evidence", {{"incidentId", "INC-1"}, {"summary", "So."}, {"stance", "confirms"}})
                .err,
            "stance");
    }

    void historyAndScoreFollowTheRepair()
    {
        VERIFY_OK(m_clinic->sql("update visits set ward = null where visit_id % 4 = 0"));
        const QJsonValue visits = call("get_quality_score", {{"datasetId", "visits"}});
        QCOMPARE(visits["breakdown"]["completeness"], 95);
        QCOMPARE(visits["breakdown"]["uniqueness"], 100);
        QVERIFY(visits["breakdown"]["accuracy"].isNull());
        QCOMPARE(visits["columnBreakdown"][1]["completeness"], 75);
        const QJsonValue before = call("get_quality_score", {{"datasetId", "bills"}});
        QCOMPARE(before["trend"], "declining");
        QVERIFY(call("get_quality_score", {{"datasetId", "beds"}})["score"].isNull());
        QCOMPARE(call("get_incident_history")["incidents"][0]["status"], "diagnosed");

        VERIFY_OK(m_clinic->approveAndMerge());
        VERIFY_OK(m_clinic->scan(120));
        QCOMPARE(diagnose(signalOn("gateway", 900, 100))["incidentId"], "INC-2");
        VERIFY_EXIT(m_clinic->plumb({"dismiss", "INC-2", "--false-alarm", "--reason", "A test"}), 0);
        const QJsonValue history =
            call("get_incident_history", {{"includeMTTRReport", true}, {"similarTo", "late bills"}});
        QCOMPARE(history["incidents"][0]["state"], "dismissed");
        QCOMPARE(history["incidents"][1]["status"], "resolved");
        QCOMPARE(history["mttrMinutes"], 2);
        QCOMPARE(history["mttrReport"]["falsePositiveRate"], 0.5);
        QCOMPARE(history["similarIncidents"],
                 (QJsonArray{QJsonObject{{"id", "INC-1"}, {"score", 1}, {"type", "code_regression"}}}));
        QCOMPARE(call("get_incident_history", {{"type", "code_regression"}})["byType"],
                 (QJsonObject{{"code_regression", 1}}));
        const QJsonValue after = call("get_quality_score", {{"datasetId", "bills"}});
        QCOMPARE(after["trend"], "improving");
        QVERIFY(after["score"].toDouble() > before["score"].toDouble());
    }
};

QTEST_GUILESS_MAIN(TestDiagnosisOperations)
#include "tst_diagnosis_operations.moc"
