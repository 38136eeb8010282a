#include "ui/changes/change_questions.h"

#include "base/text.h"
#include "base/tr.h"
#include "engine/account.h"
#include "engine/changes/changes.h"
#include "engine/changes/migrations.h"
#include "engine/changes/reviews.h"
#include "engine/changes/workloads.h"
#include "model/change_text.h"
#include "ui/changes/change_rows.h"
#include "ui/dialogs/questions.h"
#include "ui/language/language.h"
#include "ui/style/wording.h"

#include <algorithm>

namespace plumbline {
namespace {

QList<Option> optionsNamed(const QStringList &names)
{
    QList<Option> options;
    for (const QString &name : names)
        options << Option{name, name};
    return options;
}

Question migrationProposalQuestion(const MigrationRequest &request, const MigrationDraft &draft,
                                   const ChangeMade &made)
{
    constexpr qsizetype namesShown = 8;
    const PlannedChange &planned = draft.request.planned;
    QStringList reached;
    for (const Consequence &consequence : draft.consequences.all)
        reached << labelOf(consequence.reach.asset);
    QStringList warnings;
    std::ranges::transform(draft.sql.warnings, std::back_inserter(warnings), messageText);
    const auto id = std::make_shared<QString>();
    return {.heading = engineText(migrationTitle(planned.table, planned.change, planned.constraintName)),
            .explanation = Tr::tr("Plumbline never runs it. Once it is approved and a person has run it, "
                                  "Plumbline verifies it and seals a receipt."),
            .facts = {{Tr::tr("Reaches"), reached.isEmpty() ? Tr::tr("Nothing is known to read it.")
                                                            : engineText(shortenedList(reached, namesShown))},
                      {Tr::tr("dbt"), draft.diff.isEmpty()
                                          ? QString()
                                          : Tr::tr("A diff goes with it, as a proposal of its own.")},
                      {Tr::tr("Note"), warnings.join('\n')}},
            .code = {Tr::tr("SQL"), scriptOf(draft.sql.forward) + "\n\n-- " + Tr::tr("Rollback") + '\n' +
                                        scriptOf(draft.sql.rollback)},
            .fields = {{.name = "person",
                        .label = Tr::tr("&Proposed by"),
                        .whenEmpty = Tr::tr("Your account's name")}},
            .confirmText = Tr::tr("Propose"),
            .carryOut = [request, id](Engine &engine, const Answers &answers) -> Result<> {
                TRY_LET(proposed,
                        proposeMigration(engine.workspace(), request,
                                         answers.text("person").isEmpty() ? accountName()
                                                                          : answers.text("person")));
                *id = proposed;
                return {};
            },
            .afterwards = [id, made] { made(*id); },
            .asksWarehouse = true};
}

} // namespace

Question reviewQuestion(const ChangeMade &made)
{
    const auto key = std::make_shared<QString>();
    return {.heading = Tr::tr("Review a change"),
            .explanation = Tr::tr("Give two commits, a branch to compare the files on disk with, or a pull "
                                  "request's number. Nothing is posted from here."),
            .fields = {{.name = "subject", .label = Tr::tr("&Change"), .example = "main..my-branch"},
                       {.name = "headManifest",
                        .label = Tr::tr("Its dbt &manifest"),
                        .kind = Field::Kind::File,
                        .whenEmpty = Tr::tr("Read the models' files")},
                       {.name = "headSchema",
                        .label = Tr::tr("Its built &schema"),
                        .whenEmpty = Tr::tr("Compare no data")}},
            .confirmText = Tr::tr("Review"),
            .carryOut = [key](Engine &engine, const Answers &answers) -> Result<> {
                const ReviewAids aids{.headManifest = answers.text("headManifest"),
                                      .schemas = {.head = answers.text("headSchema")}};
                TRY_LET(outcome,
                        runReview(engine.workspace(),
                                  {.subject = answers.text("subject"), .aids = aids, .comments = false}));
                *key = keyOfReview(outcome.review);
                return {};
            },
            .afterwards = [key, made] { made(*key); },
            .asksWarehouse = true};
}

Question migrationQuestion(const QStringList &warehouses, const std::function<void(const Question &)> &ask,
                           const ChangeMade &made)
{
    const auto drafted = std::make_shared<std::pair<MigrationRequest, MigrationDraft>>();
    return {.heading = Tr::tr("Plan a migration"),
            .explanation = Tr::tr("Describe one change of a table in SQL. Plumbline shows what it reaches, "
                                  "and writes the script, its rollback and the dbt diff."),
            .fields = {{.name = "statement",
                        .label = Tr::tr("&Change"),
                        .example = "ALTER TABLE raw.orders DROP COLUMN note"},
                       {.name = "connection",
                        .label = Tr::tr("C&onnection"),
                        .options = optionsNamed(warehouses),
                        .whenEmpty = Tr::tr("The one that has the table")}},
            .confirmText = Tr::tr("Assess"),
            .carryOut = [drafted](Engine &engine, const Answers &answers) -> Result<> {
                TRY_LET(request, migrationStated(engine.workspace(), answers.text("statement"),
                                                 answers.text("connection")));
                TRY_LET(draft, draftMigration(engine.workspace(), request));
                *drafted = {request, draft};
                return {};
            },
            .afterwards = [drafted, ask,
                           made] { ask(migrationProposalQuestion(drafted->first, drafted->second, made)); },
            .asksWarehouse = true};
}

Question wavesQuestion(const QStringList &warehouses, const ChangeMade &made)
{
    const auto id = std::make_shared<QString>();
    const QList<Option> sides = optionsNamed(warehouses);
    return {.heading = Tr::tr("Plan the move of a workload"),
            .explanation = Tr::tr("No object moves before its inputs, and a reader's inputs move together. A "
                                  "plan replaces the open waves of the same name. "
                                  "Where Plumbline cannot connect, write offline: and the platform."),
            .fields = {{.name = "name", .label = Tr::tr("&Name")},
                       {.name = "from", .label = Tr::tr("&From"), .options = sides},
                       {.name = "to", .label = Tr::tr("&To"), .options = sides},
                       {.name = "inventory",
                        .label = Tr::tr("&Inventory"),
                        .kind = Field::Kind::File,
                        .whenEmpty = Tr::tr("The graph")},
                       {.name = "schemas",
                        .label = Tr::tr("&Schemas"),
                        .whenEmpty = Tr::tr("All, under their own names")},
                       {.name = "ignore", .label = Tr::tr("&Leave out"), .whenEmpty = Tr::tr("No column")},
                       {.name = "size",
                        .label = Tr::tr("&Objects a wave"),
                        .initial = QString::number(WorkloadRequest().size)}},
            .confirmText = Tr::tr("Plan"),
            .carryOut = [id](Engine &engine, const Answers &answers) -> Result<> {
                WorkloadRequest request{answers.text("name"),
                                        answers.text("from"),
                                        answers.text("to"),
                                        answers.text("inventory"),
                                        itemsBetweenCommas(answers.text("schemas")),
                                        itemsBetweenCommas(answers.text("ignore")),
                                        answers.text("size").toLongLong()};
                request.by = accountName();
                TRY_LET(plan, recordWorkload(engine.workspace(), request));
                *id = plan.waves.first().id;
                return {};
            },
            .afterwards = [id, made] { made(*id); },
            .asksWarehouse = true};
}

Question waiverQuestion(const ChangeView &view, const QString &object)
{
    QList<ChangeCheck> unmet;
    QList<LabelledText> facts;
    for (const RequiredCheck &check : view.change.checks) {
        if (check.result.object != object || check.isMet())
            continue;
        unmet << check.result;
        facts << LabelledText{engineText(aspectText(check.result.aspect)),
                              joinedText({statusOf(check.standing).text, messageText(check.result.summary)})};
    }
    return {.heading = Tr::tr("Waive the unmet checks of %1").arg(object),
            .explanation = Tr::tr("You sign that they need not pass. That holds only while they find the "
                                  "same, and the receipt says so, with your name and your reason."),
            .facts = facts,
            .signers = view.mayWaive.value(object),
            .fields = {reasonField()},
            .confirmText = Tr::tr("Sign and waive"),
            .carryOut = [id = view.change.id, unmet](Engine &engine, const Answers &answers) {
                return waiveChecks(engine.workspace(), id, unmet, answers.text("reason"), answers.signer);
            }};
}

Question abandonmentQuestion(const Change &change)
{
    return {.heading = Tr::tr("Abandon %1").arg(change.id),
            .explanation = Tr::tr(
                "It is closed for good, and its waiting proposals are withdrawn. No table is touched."),
            .fields = {reasonField()},
            .confirmText = Tr::tr("Abandon"),
            .carryOut = [id = change.id](Engine &engine, const Answers &answers) {
                return abandonChange(engine.workspace(), id, answers.text("reason"), accountName());
            }};
}

} // namespace plumbline
