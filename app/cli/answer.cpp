#include "command.h"

#include "base/json_mapping.h"
#include "base/text.h"
#include "base/tr.h"
#include "engine/assistant.h"
#include "engine/workspace.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

QString answerText(const MetricAnswer &answer)
{
    QList<QStringList> rows = {answer.query.by + QStringList{answer.definition.name}};
    for (QStringList row : answer.rows) {
        row.last() = groupedText(row.last());
        for (QString &cell : row)
            cell = cell.isEmpty() ? "-" : oneLine(cell);
        rows << row;
    }
    const auto incidentsText = [](const QList<TouchingIncident> &incidents) {
        QStringList lines;
        for (const TouchingIncident &incident : incidents)
            lines << Tr::tr("%1 (`plumb receipt %2`)").arg(oneLine(incident.title), incident.id);
        return lines;
    };
    const MetricQuery &query = answer.query;
    QList<QStringList> facts;
    addLabelled(facts, Tr::tr("Warning"), answer.warnings);
    if (query.from.isValid() || query.to.isValid())
        facts << QStringList{Tr::tr("Period"),
                             query.from.toString(Qt::ISODate) + " .. " + query.to.toString(Qt::ISODate)};
    facts << QStringList{Tr::tr("Definition"),
                         oneLine(answer.definition.text) + " (" + answer.definition.place + ')'}
          << QStringList{Tr::tr("Owner"), answer.definition.owner.isEmpty() ? Tr::tr("No one is named")
                                                                            : answer.definition.owner}
          << QStringList{Tr::tr("Reads"), someOf(answer.tables)};
    if (!answer.sources.isEmpty())
        facts << QStringList{Tr::tr("Built from"), someOf(answer.sources)};
    addLabelled(facts, Tr::tr("Corrected"), incidentsText(answer.corrections));
    for (QStringList &fact : facts)
        fact.first() = fact.first().trimmed();
    return tableText(rows) + "\n\n" + tableText(facts) + "\n\n" + answer.sql;
}

Result<Exit> listDefinitions(const Invocation &invocation, Workspace &workspace)
{
    TRY_LET(views, definitionViews(workspace));
    QList<QStringList> rows = {{"METRIC", "OWNER", "DEFINITION"}};
    for (const DefinitionView &view : std::as_const(views))
        rows << QStringList{view.name, view.owner, oneLine(view.text)};
    return invocation.report(toJson(views),
                             views.isEmpty() ? Tr::tr("No metric is defined, so no question has an answer.")
                                             : tableText(rows));
}

Result<Exit> runAnswerCommand(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    if (!invocation.has("METRIC"))
        return listDefinitions(invocation, engine->workspace());
    const auto query = metricQueryOf(invocation.value("METRIC"), invocation.list("--by"),
                                     invocation.value("--from"), invocation.value("--to"));
    if (!query)
        return wrongUsage(query.error().message);
    TRY_LET(answer, answerMetric(engine->workspace(), *query));
    return invocation.report(answer.json(), answerText(answer));
}

/// None if it may be sent.
Result<std::optional<Exit>> showFirst(const Invocation &invocation, const Consultation &consultation)
{
    if (invocation.has("--show"))
        return invocation.report(QJsonObject{{"model", consultation.model},
                                             {"server", consultation.server},
                                             {"instructions", consultation.prompt.instructions},
                                             {"message", consultation.prompt.message}},
                                 consultation.prompt.text());
    if (invocation.has("--yes") || !isInteractive())
        return std::nullopt;
    tell(consultation.prompt.text());
    if (!confirm(Tr::tr("Send this to %1 at %2?").arg(consultation.model, consultation.server)))
        return Error{Tr::tr("Nothing was sent.")};
    return std::nullopt;
}

Result<Exit> runAskCommand(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(consultation,
            consultOnQuestion(engine->workspace(), invocation.value("QUESTION"), invocation.value("--via")));
    TRY_LET(shown, showFirst(invocation, consultation));
    if (shown)
        return *shown;
    TRY_LET(answer, answerFromModel(engine->workspace(), consultation));
    return invocation.report(answer.json(), answerText(answer));
}

Result<Exit> runDraftCommand(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    Workspace &workspace = engine->workspace();
    TRY_LET(consultation,
            consultOnIncident(workspace, invocation.value("INCIDENT"), invocation.value("--via")));
    TRY_LET(shown, showFirst(invocation, consultation));
    if (shown)
        return *shown;
    TRY_LET(id, diffFromModel(workspace, invocation.value("INCIDENT"), consultation));
    sendDueAlerts(*engine);
    return invocation.report(
        QJsonObject{{"proposal", id}},
        Tr::tr("The model's diff is proposed as %1. Read it with `plumb proposals %1`.").arg(shortId(id)));
}

} // namespace

void addAnswerCommands(Commands &commands)
{
    const QList<Parameter> consulting = {
        {"--show", "Print what would be sent, and send nothing", Parameter::Flag},
        {"-y,--yes", "Send it without showing it first", Parameter::Flag},
        {"--via", "The connection to the model, if there are several"}};
    commands << Command{"answer",
                        "Compute a governed metric, or list them",
                        {{"METRIC", "As dbt or plumbline.yml defines it"},
                         {"--by", "Dimensions, between commas; also day, week, month, quarter or year"},
                         {"--from", "The first day, month or year"},
                         {"--to", "The last"}},
                        runAnswerCommand}
             << Command{"ask", "Have your own language model turn a question into a governed metric's query",
                        QList<Parameter>{{"QUESTION", "In your own words", Parameter::Required}} + consulting,
                        runAskCommand}
             << Command{"draft", "Have your own language model draft a diff for an incident that has none",
                        QList<Parameter>{{"INCIDENT", "Its id", Parameter::Required}} + consulting,
                        runDraftCommand};
}

} // namespace plumbline::cli
