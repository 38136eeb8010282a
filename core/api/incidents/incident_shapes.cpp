#include "api/incidents/incident_shapes.h"

#include "api/shapes.h"
#include "api/wire_json.h"
#include "approve/records.h"
#include "base/json_mapping.h"
#include "diagnose/investigation/window.h"
#include "engine/lineage/facts.h"
#include "engine/overview.h"
#include "engine/standing.h"
#include "engine/triage.h"
#include "model/damage_text.h"
#include "model/diagnosis_text.h"

#include <algorithm>

namespace plumbline::api {
namespace {

/// Each goes whole, as half a diff or a statement without its WHERE would pass for the fix.
QJsonObject withoutLongParts(QJsonObject proposal, bool isPending)
{
    const qsizetype mostBytes = isPending ? 10'000 : 2'000;
    QStringList omitted;
    for (const char *key : {"diff", "steps", "preview"}) {
        const QJsonValue part = proposal.value(key);
        if (wireJson(QJsonArray{part}).size() <= mostBytes)
            continue;
        proposal[key] = part.isArray() ? QJsonValue(QJsonArray()) : QJsonValue();
        omitted << key;
    }
    if (!omitted.isEmpty())
        proposal["omitted"] = Tr::tr("Too long to show here: %1. Use get_proposal.").arg(omitted.join(", "));
    return proposal;
}

} // namespace

QStringList incidentKinds()
{
    return {"schema_change",   "source_delay",   "resource_exhaustion",
            "code_regression", "infrastructure", "quality_degradation"};
}

QString incidentKindOf(const QString &causeKind)
{
    static const QHash<QString, QString> kinds = {
        {"default_filled", "schema_change"},       {"type_drift", "schema_change"},
        {"stale_input", "source_delay"},           {"partial_feed", "source_delay"},
        {"extract_capped", "resource_exhaustion"}, {"stream_deselected", "code_regression"},
        {"late_rows_skipped", "code_regression"},  {"code_changed", "code_regression"},
        {"join_fanout", "code_regression"},        {"rows_filtered", "code_regression"},
        {"overwritten", "code_regression"},        {"job_failed", "infrastructure"}};
    return kinds.value(causeKind, "quality_degradation");
}

QString incidentKindOf(const Incident &incident)
{
    const SignalKind signalled = leadingSignal(incident).kind;
    if (incident.diagnosis.cause.status >= CauseStatus::Suspected ||
        (signalled != SignalKind::Schema && signalled != SignalKind::Freshness))
        return incidentKindOf(incident.diagnosis.cause.kind);
    return signalled == SignalKind::Schema ? "schema_change" : "source_delay";
}

double confidenceOf(CauseStatus status)
{
    if (status == CauseStatus::Confirmed)
        return 1;
    return status == CauseStatus::Suspected ? 0.5 : 0;
}

QStringList affectedResourcesOf(const Incident &incident)
{
    QStringList names = {incident.diagnosis.originName, incident.asset.name};
    for (const Signal &signal : incident.signals)
        names << signal.metric.source;
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

bool hasBeenDiagnosed(const Incident &incident)
{
    return std::ranges::any_of(incident.entries,
                               [](const Entry &entry) { return entry.kind == record::Diagnosed::kind; });
}

QString incidentTitleOf(const Incident &incident)
{
    return incident.diagnosis.title.isEmpty() ? leadingSignal(incident).title : incident.diagnosis.title;
}

QJsonObject incidentSummaryJson(const Incident &incident)
{
    const Diagnosis &diagnosis = incident.diagnosis;
    const Cause &cause = diagnosis.cause;
    const Signal &signal = leadingSignal(incident);
    const QString size = damageText(diagnosis.damage);
    const QString description =
        QStringList{cause.status >= CauseStatus::Suspected
                        ? causeText(diagnosis)
                        : Tr::tr("%1 The cause: %2").arg(signal.summary, causeText(diagnosis)),
                    size.isEmpty() ? size : Tr::tr("The damage: %1.").arg(size)}
            .join(' ');
    return {
        {"type", incidentKindOf(incident)},
        {"severity", enumName(incident.rating.severity)},
        {"confidence", confidenceOf(cause.status)},
        {"title", incidentTitleOf(incident)},
        {"description", description.trimmed()},
        {"affectedResources", toJson(affectedResourcesOf(incident))},
        {"state", enumName(incident.state)},
        {"cause",
         QJsonObject{{"kind", cause.kind}, {"status", enumName(cause.status)}, {"summary", cause.summary}}},
        {"damage", toJson(diagnosis.damage)}};
}

QJsonObject diagnosisJson(const Workspace &workspace, const Incident &incident)
{
    const Diagnosis &diagnosis = incident.diagnosis;
    QJsonArray proposals;
    for (const Proposal &proposal : proposalsFor(workspace, incident))
        proposals << proposalSummaryJson(workspace, proposal);
    return {{"incidentId", incident.id},
            {"state", enumName(incident.state)},
            {"diagnosed", hasBeenDiagnosed(incident)},
            {"cause", toJson(diagnosis.cause)},
            {"otherCauses", toJson(diagnosis.otherCauses)},
            {"findings", toJson(diagnosis.findings)},
            {"origin", diagnosis.originName.isEmpty() ? incident.asset.name : diagnosis.originName},
            {"onset", epochJson(diagnosis.onset)},
            {"onsetBy", epochJson(diagnosis.onsetBy)},
            {"segment", textOrNull(diagnosis.segment)},
            {"columns", toJson(diagnosis.columns)},
            {"looksReal", diagnosis.looksReal},
            {"damage", toJson(diagnosis.damage)},
            {"projections", toJson(diagnosis.projections)},
            {"proposals", proposals}};
}

QJsonObject proposalSummaryJson(const Workspace &workspace, const Proposal &proposal)
{
    const ProposalContent &content = proposal.content;
    const ProposalStanding standing = standingOf(workspace.history(), proposal, {}, workspace.now());
    const QJsonObject whole{{"id", proposal.id},
                            {"kind", enumName(content.kind)},
                            {"state", enumName(shownUnder(workspace.history().policy(), proposal).state)},
                            {"title", content.title},
                            {"summary", content.summary},
                            {"diff", textOrNull(content.diff)},
                            {"steps", toJson(content.steps)},
                            {"preview", toJson(content.preview)},
                            {"undo", content.undo},
                            {"checks", toJson(content.checks)},
                            {"after", toJson(content.after)},
                            {"approvers", toJson(standing.deciders)},
                            {"waitingOn", standing.waitingOn}};
    return withoutLongParts(whole, proposal.isPending());
}

QList<Proposal> proposalsFor(const Workspace &workspace, const Incident &incident)
{
    return incident.proposals + factsArisingFrom(workspace.history(), incident.id);
}

Result<Overview> overviewWithoutMonitors(Workspace &workspace)
{
    TRY(workspace.ledger().refresh());
    return overviewOf(workspace, QList<MonitorStatus>());
}

ListPlace newestFirstPlace(const Incident &incident)
{
    return {-incident.entries.first().sequence};
}

Result<Incident> incidentArgument(Workspace &workspace, const QJsonObject &arguments)
{
    TRY(workspace.ledger().refresh());
    const Result<Incident> incident = findIncident(workspace.ledger(), arguments["incidentId"].toString());
    return incident ? incident : incident.error().at("incidentId");
}

QString submitterFor(const QString &caller)
{
    return caller.isEmpty() ? QStringLiteral("assistant") : caller;
}

Result<> noteCallersPart(Workspace &workspace, const QString &incident, const QString &caller,
                         const QString &part)
{
    constexpr qsizetype longestNote = 1000;
    return caller.isEmpty() ? Result<>()
                            : Triage(workspace, caller).comment(incident, part.left(longestNote));
}

} // namespace plumbline::api
