#include "engine/assistant.h"

#include "approve/authority.h"
#include "base/json.h"
#include "base/json_mapping.h"
#include "base/text.h"
#include "diagnose/fixes/project_file.h"
#include "diagnose/project_node.h"
#include "diagnose/reach.h"
#include "engine/submissions/submissions.h"
#include "engine/workspace.h"
#include "lifecycle/assistant/replies.h"
#include "lineage/privacy.h"

#include <QUrl>

#include <algorithm>

namespace plumbline {
namespace {

constexpr qsizetype longestPrompt = 200'000;
constexpr qsizetype mostFilesSent = 6;

constexpr auto queryInstructions =
    "Turn the question into a query of one of the listed metrics. Reply with one JSON object and nothing "
    "else:\n"
    "{\"metric\": NAME, \"by\": [DIMENSION], \"from\": \"YYYY-MM-DD\", \"to\": \"YYYY-MM-DD\"}\n"
    "Both days are included; leave them null for all time. A metric that has a time can also be grouped by "
    "day, week, month, quarter or year.\n"
    "A query cannot filter: group by the dimension instead. If no metric fits, reply {\"metric\": null}.";

constexpr auto diffInstructions =
    "A data incident is described below, with the dbt models that it concerns. If an edit of one of them "
    "mends its cause, reply with one JSON object and nothing else:\n"
    "{\"title\": TEXT, \"summary\": TEXT, \"edits\": [{\"file\": PATH, \"find\": TEXT, \"replace\": TEXT}]}\n"
    "`find` must stand in its file exactly once. Keep it within one line, as comments and some values have "
    "been taken out of the code.\n"
    "Add no Jinja but ref and source. If you see no fix, reply {\"edits\": []}. A person will review it.";

Result<Consultation> consultationWith(Workspace &workspace, const QString &via, const char *instructions,
                                      const QJsonObject &facts)
{
    const QStringList models = languageModelsOf(workspace.settings());
    if (models.isEmpty())
        return Error{Tr::tr("No language model is connected, and none is needed. To use your own, add a "
                            "connection of the type `anthropic` or `openai`.")};
    if (via.isEmpty() ? models.size() > 1 : !models.contains(via))
        return Error{Tr::tr("Say which language model to ask: %1.").arg(models.join(", "))};
    const ConnectionSettings settings =
        workspace.settings().connections[via.isEmpty() ? models.first() : via];
    const QString message =
        withoutSecrets(QString::fromUtf8(prettyJson(facts)).trimmed(), workspace.secrets());
    if (message.size() > longestPrompt)
        return Error{Tr::tr("The request would have more than %1 characters, so it is not sent.")
                         .arg(groupedText(longestPrompt))};
    const QString host = QUrl(settings.options.value("url")).host();
    return Consultation{settings.name,
                        settings.options.value("model"),
                        host.isEmpty() ? settings.options.value("url", "api." + settings.type + ".com")
                                       : host,
                        {instructions, message}};
}

Result<QString> sendConsultation(Workspace &workspace, const Consultation &consultation)
{
    TRY(workspace.requireLive());
    TRY_LET(connection, workspace.resolve(consultation.connection));
    return askLanguageModel(connection, consultation.prompt);
}

struct ModelFile
{
    Asset asset;
    DeployedText file;
};

/// The team's own models that are wrong, and then those next to them.
QList<ModelFile> filesAround(const Incident &incident, const Estate &estate)
{
    QStringList ids = QStringList{incident.diagnosis.origin} + damagedAssets(incident);
    for (const QString &id : QStringList(ids)) {
        for (const Asset &next : estate.graph.parents(id) + estate.graph.children(id))
            ids << next.id;
    }
    ids.removeDuplicates();
    QList<ModelFile> files;
    for (const QString &id : std::as_const(ids)) {
        const Asset *asset = estate.graph.asset(id);
        const auto found = asset && asset->kind == "model" ? nodeOf(*asset, estate) : std::nullopt;
        if (!found || found->node->package != found->project->dbt.name ||
            !found->node->file.endsWith(".sql") || files.size() == mostFilesSent)
            continue;
        if (const auto file = DeployedText::read(found->project->settings, found->node->file))
            files << ModelFile{*asset, *file};
    }
    return files;
}

QJsonObject tableFacts(const Asset &asset, const Graph &graph)
{
    QStringList columns;
    for (const AssetColumn &column : graph.details(graph.indexOf(asset.id)).columns)
        columns << QString(column.name + ' ' + column.type).trimmed();
    return {{"name", asset.name}, {"columns", columns.join(", ")}};
}

QJsonObject fileFacts(const ModelFile &model, const Graph &graph)
{
    QJsonArray inputs;
    QStringList personal = personalColumnsOf(graph.details(graph.indexOf(model.asset.id)));
    for (const Asset &parent : graph.parents(model.asset.id)) {
        inputs << tableFacts(parent, graph);
        personal += personalColumnsOf(graph.details(graph.indexOf(parent.id)));
    }
    return {{"file", model.file.path},
            {"builds", tableFacts(model.asset, graph)},
            {"reads", inputs},
            {"code", toJson(codeWithoutValues(model.file.text, personal).split('\n'))}};
}

/// Without its sentences, which hold figures and the labels of segments.
QJsonObject incidentFacts(const Incident &incident)
{
    QJsonArray signals;
    for (const Signal &signal : incident.signals) {
        QJsonObject one{{"table", signal.metric.source},
                        {"check", enumName(signal.kind)},
                        {"metric", signal.metric.name.section('{', 0, 0)}};
        if (signal.isPoint())
            one["is"] = signal.isAbove ? "too high" : "too low";
        if (!signals.contains(one))
            signals << one;
    }
    const Diagnosis &diagnosis = incident.diagnosis;
    return {{"signals", signals},
            {"first_wrong_table", diagnosis.originName},
            {"changed_columns", toJson(diagnosis.columns)},
            {"cause", diagnosis.cause.kind},
            {"cause_status", enumName(diagnosis.cause.status)}};
}

Result<Incident> incidentWithoutDiff(Workspace &workspace, const QString &id)
{
    TRY(workspace.ledger().refresh());
    TRY_LET(incident, findIncident(workspace.ledger(), id));
    TRY(requireOpen(incident));
    for (const Proposal &proposal : std::as_const(incident.proposals)) {
        if (proposal.content.kind == ProposalKind::Diff && proposal.isPending())
            return Error{Tr::tr("%1 has a diff already: %2. Reject that first.")
                             .arg(incident.id, shortId(proposal.id))};
    }
    if (levelOf(workspace.history().policy(), incident.asset.names()) < Level::Propose)
        return Error{Tr::tr("Nothing can be proposed: no signed policy puts all that it changes at L2.")};
    return incident;
}

} // namespace

QStringList languageModelsOf(const Settings &settings)
{
    QStringList names;
    for (const ConnectionSettings &connection : settings.connections) {
        if (isLanguageModel(connection.type))
            names << connection.name;
    }
    return names;
}

Result<Consultation> consultOnQuestion(Workspace &workspace, const QString &question, const QString &via)
{
    TRY_LET(views, definitionViews(workspace));
    QJsonArray metrics;
    for (const DefinitionView &view : std::as_const(views))
        metrics << QJsonObject{{"name", view.name},
                               {"about", QString(view.label + ' ' + view.description).simplified()},
                               {"has_time", view.hasTime},
                               {"dimensions", view.dimensions.join(", ")}};
    const QDate today = workspace.now().toTimeZone(workspace.settings().timezone).date();
    TRY_LET(
        consultation,
        consultationWith(workspace, via, queryInstructions,
                         {{"question", question.trimmed()}, {"today", toJson(today)}, {"metrics", metrics}}));
    if (metrics.isEmpty() || question.trimmed().isEmpty())
        return Error{metrics.isEmpty() ? Tr::tr("No metric is defined, so no question has an answer.")
                                       : Tr::tr("The question is empty.")};
    return consultation;
}

Result<MetricAnswer> answerFromModel(Workspace &workspace, const Consultation &consultation)
{
    TRY_LET(text, sendConsultation(workspace, consultation));
    TRY_LET(reply, readQueryReply(text));
    TRY_LET(views, definitionViews(workspace));
    if (std::ranges::count(views, reply.metric, &DefinitionView::name) == 0)
        return Error{Tr::tr("The model found no defined metric for that question, so it has no answer.")};
    TRY_LET(query, metricQueryOf(reply.metric, reply.by, reply.from, reply.to));
    TRY_LET(answer, answerMetric(workspace, query));
    answer.warnings.prepend(Tr::tr("A language model, %1, chose this query. Check that it is what you asked.")
                                .arg(consultation.model));
    return answer;
}

Result<Consultation> consultOnIncident(Workspace &workspace, const QString &incident, const QString &via)
{
    TRY(consultationWith(workspace, via, "", {}));
    TRY_LET(current, incidentWithoutDiff(workspace, incident));
    TRY_LET(estate, workspace.estate());
    QJsonArray models;
    for (const ModelFile &model : filesAround(current, *estate))
        models << fileFacts(model, estate->graph);
    if (models.isEmpty())
        return Error{
            Tr::tr("%1 concerns no SQL model of the team's own projects, so there is nothing to edit.")
                .arg(current.id)};
    return consultationWith(workspace, via, diffInstructions,
                            {{"incident", incidentFacts(current)}, {"models", models}});
}

Result<QString> diffFromModel(Workspace &workspace, const QString &incident, const Consultation &consultation)
{
    constexpr qsizetype longestTitleTaken = 120;
    constexpr qsizetype longestSummaryTaken = 1000;
    TRY_LET(text, sendConsultation(workspace, consultation));
    TRY_LET(reply, readEditsReply(text));
    if (reply.edits.isEmpty())
        return Error{Tr::tr("The model sees no fix, so nothing is proposed.")};
    TRY_LET(current, incidentWithoutDiff(workspace, incident));
    TRY_LET(estate, workspace.estate());
    QList<FileChange> changes;
    for (const ModelFile &model : filesAround(current, *estate)) {
        QString edited = model.file.text;
        for (const Replacement &edit : std::as_const(reply.edits)) {
            TRY_LET(next, edit.file == model.file.path ? withEdit(edited, edit) : edited);
            edited = next;
        }
        reply.edits.removeIf([&](const Replacement &edit) { return edit.file == model.file.path; });
        if (edited != model.file.text)
            changes << model.file.changedTo(edited);
    }
    if (!reply.edits.isEmpty())
        return Error{Tr::tr("The model edits a file that it was not shown, so nothing is proposed.")};
    TRY_LET(diff, unifiedDiff(changes));
    const Submission submission{
        .title = Tr::tr("Drafted by a language model: %1").arg(reply.title.left(longestTitleTaken)),
        .summary = Tr::tr("%1 wrote this diff. It applies, and nothing else of it has been checked. In its "
                          "own words: %2")
                       .arg(consultation.model, reply.summary.left(longestSummaryTaken)),
        .diff = diff};
    return submitProposal(workspace, current.id, submission, "language model " + consultation.connection);
}

} // namespace plumbline
