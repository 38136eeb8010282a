#include "api/operations.h"

#include "api/incidents/incident_shapes.h"
#include "api/lineage/shapes.h"
#include "base/text.h"
#include "crypto/hash.h"

#include <algorithm>

namespace plumbline::api {

namespace {

constexpr auto anomaliesProperties = R"(
  "datasetId": {"type": "string", "maxLength": 1000, "description": "An asset's name, or the source of pushed points; default all."},
  "severity": {"type": "string", "enum": ["critical", "warning", "info"]},
  "fromTimestamp": {"type": "number", "description": "Milliseconds since the epoch."},
  "limit": {"type": "number", "minimum": 0, "description": "Default 20."},
  "deduplicatedOnly": {"type": "boolean", "description": "Only the latest of each metric in each incident; default true."}
)";

QString anomalySeverityOf(Grounds grounds)
{
    if (grounds == Grounds::None)
        return "info";
    return grounds == Grounds::Gross ? "critical" : "warning";
}

QJsonObject anomalyOf(const Signal &signal, const Incident &incident, qsizetype place)
{
    // What has no band counts what should not be there, or tells an age.
    const double expected = signal.figures.value("expected").toDouble();
    return {{"id", shortId(sha256((incident.entries.first().hash + QString::number(place)).toUtf8()))},
            {"metric", signal.metric.name},
            {"severity", anomalySeverityOf(signal.grounds)},
            {"value", signal.value.toDouble()},
            {"expected", expected},
            {"deviation", signal.value.toDouble() - expected},
            {"description", signal.summary},
            {"detectedAt", epochJson(signal.at)},
            {"deduplicated", false},
            {"datasetId", signal.metric.source},
            {"incidentId", incident.id},
            {"actionable", incident.isOpen() && signal.grounds != Grounds::None}};
}

Result<QJsonValue> answerAnomalies(Workspace &workspace, const QJsonObject &arguments)
{
    TRY(workspace.ledger().refresh());
    TRY_LET(estate, workspace.estate());
    const QString dataset = arguments["datasetId"].toString();
    const QList<Asset> named = dataset.isEmpty() ? QList<Asset>() : estate->graph.named(dataset);
    const auto isWanted = [&](const Signal &signal) {
        const QString severity = anomalySeverityOf(signal.grounds);
        const auto at = static_cast<double>(signal.at.toMSecsSinceEpoch());
        return (dataset.isEmpty() || signal.metric.source == dataset ||
                std::ranges::count(named, signal.asset, &Asset::id) > 0) &&
               arguments["severity"].toString(severity) == severity &&
               at >= arguments["fromTimestamp"].toDouble(at);
    };

    QList<QJsonObject> anomalies;
    for (const Incident &incident : workspace.history().incidents()) {
        QSet<Metric> seen;
        // The signals of one that was merged are in the other too.
        for (qsizetype place = incident.handling.mergedInto.isEmpty() ? incident.signals.size() : 0;
             place-- > 0;) {
            const Signal &signal = incident.signals[place];
            const bool isRepeat = seen.contains(signal.metric);
            if (!isWanted(signal) || (isRepeat && arguments["deduplicatedOnly"].toBool(true)))
                continue;
            seen << signal.metric;
            anomalies.emplace_back(anomalyOf(signal, incident, place))["deduplicated"] = isRepeat;
        }
    }
    std::ranges::stable_sort(anomalies, std::greater{},
                             [](const QJsonObject &one) { return one["detectedAt"].toDouble(); });
    QJsonArray listed;
    for (const QJsonObject &anomaly : anomalies.mid(0, limitArgument(arguments)))
        listed << anomaly;
    const qint64 actionable = std::ranges::count_if(anomalies, [](const QJsonObject &one) {
        return one["actionable"].toBool() && !one["deduplicated"].toBool();
    });
    return QJsonObject{
        {"totalAnomalies", anomalies.size()}, {"actionableAnomalies", actionable}, {"anomalies", listed}};
}

} // namespace

Operation getAnomalies()
{
    return {.name = "get_anomalies",
            .description = "Lists the signals that have opened or joined an incident, newest first.",
            .inputSchema = objectSchema(anomaliesProperties),
            .run = answerAnomalies};
}

} // namespace plumbline::api
