#include "ui/answers/model_questions.h"

#include "base/tr.h"
#include "engine/assistant.h"

namespace plumbline {
namespace {

Question sendingQuestion(const Consultation &consultation, const std::function<Result<>(Workspace &)> &send,
                         const std::function<void()> &afterwards)
{
    return {.heading = Tr::tr("Send this to the language model?"),
            .explanation = Tr::tr("This is all that it gets: names, types and code, and no row or figure."),
            .facts = {{Tr::tr("Model"), consultation.model}, {Tr::tr("Server"), consultation.server}},
            .code = {Tr::tr("Request"), consultation.prompt.text(), Language::Plain},
            .confirmText = Tr::tr("Send"),
            .carryOut = [send](Engine &engine, const Answers &) { return send(engine.workspace()); },
            .afterwards = afterwards,
            .asksWarehouse = true};
}

Field modelField(const QStringList &models)
{
    Field field{
        .name = "via", .label = Tr::tr("C&onnection"), .whenEmpty = Tr::tr("The only language model")};
    for (const QString &name : models)
        field.options << Option{name, name};
    return field;
}

} // namespace

Question wordsQuestion(const QStringList &models, const Asker &ask,
                       const std::function<void(const MetricAnswer &)> &answered)
{
    const auto consultation = std::make_shared<Consultation>();
    const auto answer = std::make_shared<MetricAnswer>();
    const auto send = [consultation, answer](Workspace &workspace) -> Result<> {
        TRY_LET(found, answerFromModel(workspace, *consultation));
        *answer = found;
        return {};
    };
    QList<Field> fields = {{.name = "question",
                            .label = Tr::tr("&Question"),
                            .example = Tr::tr("What was revenue last quarter, by month?")}};
    if (models.size() > 1)
        fields << modelField(models);
    return {
        .heading = Tr::tr("Ask in words"),
        .explanation = Tr::tr("Your language model only chooses a governed metric, its dimensions and its "
                              "period. It writes no SQL, and never sees the answer."),
        .fields = fields,
        .confirmText = Tr::tr("Show the request"),
        .carryOut = [consultation](Engine &engine, const Answers &answers) -> Result<> {
            TRY_LET(made,
                    consultOnQuestion(engine.workspace(), answers.text("question"), answers.text("via")));
            *consultation = made;
            return {};
        },
        .afterwards =
            [=] { ask(sendingQuestion(*consultation, send, [answered, answer] { answered(*answer); })); }};
}

Question draftingQuestion(const QString &incident, const Asker &ask,
                          const std::function<void(const QString &)> &proposed)
{
    const auto consultation = std::make_shared<Consultation>();
    const auto id = std::make_shared<QString>();
    const auto send = [incident, consultation, id](Workspace &workspace) -> Result<> {
        TRY_LET(proposal, diffFromModel(workspace, incident, *consultation));
        *id = proposal;
        return {};
    };
    return {
        .heading = Tr::tr("Have a language model draft a diff"),
        .explanation = Tr::tr("What it writes is labelled, checked to apply, and then waits for approval "
                              "like any other proposal."),
        .fields = {modelField({})},
        .confirmText = Tr::tr("Show the request"),
        .carryOut = [incident, consultation](Engine &engine, const Answers &answers) -> Result<> {
            TRY_LET(made, consultOnIncident(engine.workspace(), incident, answers.text("via")));
            *consultation = made;
            return {};
        },
        .afterwards = [=] { ask(sendingQuestion(*consultation, send, [proposed, id] { proposed(*id); })); }};
}

} // namespace plumbline
