#include "api/operations.h"

#include "api/incidents/incident_shapes.h"
#include "api/lineage/stated_change.h"
#include "api/migration/stated_migration.h"
#include "api/paging.h"
#include "api/reply_schema.h"
#include "api/shapes.h"
#include "engine/changes/change_views.h"
#include "engine/changes/changes.h"

namespace plumbline::api {
namespace {

constexpr auto changeMembers =
    "id title waiting_on, kind: migration/wave, state: open/completed/abandoned, gate_open: boolean";

QJsonObject changeReplySchema()
{
    return replySchema('{' + QByteArray(changeMembers) +
                       R"(, wave migration: object|null, proposals: [{id kind state title}],
  checks: [{object check summary, standing: unchecked/not_evaluated/failed/stale/waived/passed, figures: object}],)" +
                       cutListMembers + '}');
}

Result<QJsonValue> changeReply(Workspace &workspace, const QString &id)
{
    constexpr qsizetype mostChecks = 400;
    TRY_LET(change, findChange(workspace.history(), id));
    return withListsCut(changeJson(changeViewOf(workspace, change)), mostChecks);
}

Result<QJsonValue> answerProposeMigration(Workspace &workspace, const QJsonObject &arguments,
                                          const QString &caller)
{
    const QJsonObject change = arguments["change"].toObject();
    if (const QString lack = lackOfDetails(change); !lack.isEmpty())
        return Error{lack};
    TRY_LET(request, migrationArgument(workspace, change));
    TRY_LET(id, proposeMigration(workspace, request, submitterFor(caller)));
    return changeReply(workspace, id);
}

Result<QJsonValue> answerListChanges(Workspace &workspace, const QJsonObject &arguments)
{
    TRY_LET(page, ListPage::askedFor("changes", arguments));
    TRY(workspace.ledger().refresh());
    const QList<Change> &changes = workspace.history().changes();
    QList<ListPlace> places;
    for (const Change &change : changes)
        places << ListPlace{-change.entries.first().sequence, change.id};
    QJsonArray listed;
    for (const qsizetype index : page.pick(places))
        listed << briefChangeJson(changeViewOf(workspace, changes[index]));
    return page.withCursor({{"total", changes.size()}, {"changes", listed}});
}

Result<QJsonValue> answerGetChange(Workspace &workspace, const QJsonObject &arguments)
{
    TRY(workspace.ledger().refresh());
    return changeReply(workspace, arguments["changeId"].toString());
}

} // namespace

Operation proposeMigrationOperation()
{
    return {.name = "propose_migration",
            .title = "Propose a migration",
            .description = "Files what generate_migration writes, under the caller's name. A person approves "
                           "it and runs it; "
                           "Plumbline then verifies it and seals a receipt. The same change, while it is "
                           "open, gives the same id.",
            .inputSchema = objectSchema(QByteArray(changeProperty).chopped(1), {"change"}),
            .outputSchema = changeReplySchema(),
            .toolsets = {schemaToolset},
            .scope = TokenScope::Propose,
            .writes = true,
            .asksWarehouse = true,
            .isIdempotent = true,
            .runAs = answerProposeMigration};
}

Operation listChangesOperation()
{
    return {.name = "list_changes",
            .title = "List migrations and waves",
            .description =
                "Lists the schema migrations, and the waves in which workloads are moved, the newest first.",
            .inputSchema = objectSchema(pagingProperties({})),
            .outputSchema =
                replySchema("{total: number, nextCursor?, changes: [{" + QByteArray(changeMembers) + "}]}"),
            .toolsets = {schemaToolset},
            .isIdempotent = true,
            .run = answerListChanges};
}

Operation getChangeOperation()
{
    return {
        .name = "get_change",
        .title = "Read a migration or a wave",
        .description = "Gives its plan, its proposals, each check with its standing, and what its gate waits "
                       "for. It gives no key of a row.",
        .inputSchema = objectSchema(
            R"("changeId": {"type": "string", "minLength": 1, "maxLength": 100, "description": "MIG-1 or WAVE-1."})",
            {"changeId"}),
        .outputSchema = changeReplySchema(),
        .toolsets = {schemaToolset},
        .isIdempotent = true,
        .run = answerGetChange};
}

} // namespace plumbline::api
