#include "api/operations.h"

#include "api/lineage/stated_change.h"
#include "api/migration/stated_migration.h"
#include "api/paging.h"
#include "api/reply_schema.h"
#include "api/shapes.h"
#include "base/json_mapping.h"
#include "base/text.h"
#include "crypto/hash.h"

#include <algorithm>

namespace plumbline::api {
namespace {

constexpr auto targetSystemsProperty = R"(
  "targetSystems": {"type": "array", "maxItems": 3, "items": {"type": "string", "enum": ["sql", "dbt", "api"]}, "description": "Echoed as affectedSystems, which by default comes from the lineage."}
)";

constexpr auto migrationReplyMembers =
    R"(id changeId customerId status, forwardSql: string "Only a comment if details are lacking", platform: string "Whose SQL it is",
  rollbackSql: string "Empty if it cannot be written", dbtDiff: string "Unified; empty if no file needs an edit",
  affectedSystems warnings: [string], backwardCompatible: boolean, reversible: boolean "The rollback brings back all that the change takes",
  savedTables: [string] "Where the SQL first saves the data that a rollback would lose",
  reaches: [{id name kind owner, effect: fails/affected/stale, next_read: string|null}],
  estimatedEffortHours: number "A rule of thumb: half an hour, and as much for each direct reader that breaks",)";

/// Without statements where details are lacking; the first warning then says which.
Result<MigrationDraft> draftOfChange(Workspace &workspace, const QJsonObject &change)
{
    QString lack = lackOfDetails(change);
    if (lack.isEmpty()) {
        TRY_LET(request, migrationArgument(workspace, change));
        const PlannedChange &planned = request.planned;
        if (planned.change.kind != SchemaChange::Kind::TableCreated || planned.isView ||
            !planned.columns.isEmpty())
            return draftMigration(workspace, request);
        lack = Tr::tr("No SQL is written: it needs details.columns, as [{name, type}].");
    }
    TRY_LET(estate, workspace.estate());
    TRY_LET(table, tableToMigrate(workspace.settings(), estate->graph, change));
    return MigrationDraft{{table}, {.warnings = {lack}}};
}

QStringList systemsOf(const MigrationDraft &draft)
{
    const auto reachesAny = [&](const auto &fits) {
        return std::ranges::any_of(draft.consequences.all,
                                   [&](const Consequence &one) { return fits(one.reach.asset); });
    };
    QStringList systems = {"sql"};
    if (!draft.request.table.dbtIds.isEmpty() ||
        reachesAny([](const Asset &asset) { return !asset.dbtIds.isEmpty(); }))
        systems << "dbt";
    if (reachesAny([](const Asset &asset) { return asset.kind == "app"; }))
        systems << "api";
    return systems;
}

Result<QJsonValue> answerGenerateMigration(Workspace &workspace, const QJsonObject &arguments)
{
    constexpr double hoursAnEdit = 0.5;
    const QJsonObject change = arguments["change"].toObject();
    TRY_LET(draft, draftOfChange(workspace, change));
    const MigrationSql &sql = draft.sql;
    const QString forward = sql.forward.isEmpty() ? "-- " + sql.warnings.value(0) : scriptOf(sql.forward);
    const QString rollback = scriptOf(sql.rollback);
    const auto broken = static_cast<double>(std::ranges::count(
        draft.consequences.all, 1, [](const Consequence &one) { return one.reach.depth; }));
    const QStringList targets = textsArgument(arguments["targetSystems"]);
    QStringList saved = {sql.savedAs, sql.laterSavedAs};
    saved.removeAll(QString());
    return withListsCut(
        {{"id", shortId(sha256((draft.request.table.relation.dotted() + forward + rollback).toUtf8()))},
         {"changeId", change["id"].toString()},
         {"customerId", arguments["customerId"].toString()},
         {"status", "pending"},
         {"platform", draft.request.table.platform},
         {"forwardSql", forward},
         {"rollbackSql", rollback},
         {"dbtDiff", draft.diff},
         {"savedTables", toJson(saved)},
         {"reaches", toJson(draft.consequences.all)},
         {"affectedSystems", toJson(targets.isEmpty() ? systemsOf(draft) : targets)},
         {"backwardCompatible", breakageOf(change) == "non-breaking"},
         {"reversible", !rollback.isEmpty() && sql.restoresAll},
         {"estimatedEffortHours", hoursAnEdit * (1 + broken)},
         {"warnings", toJson(sql.warnings)}});
}

} // namespace

Operation generateMigration()
{
    return {.name = "generate_migration",
            .title = "Write a migration",
            .description = "Writes the SQL that makes a change of schema, its rollback, and the dbt diff "
                           "that goes with it, from the table's "
                           "own definition. It runs and stores nothing. Read its warnings.",
            .inputSchema = objectSchema(QByteArray(changeProperty) + targetSystemsProperty, {"change"}),
            .outputSchema = replySchema('{' + QByteArray(migrationReplyMembers) + cutListMembers + '}'),
            .toolsets = {schemaToolset},
            .asksWarehouse = true,
            .isIdempotent = true,
            .run = answerGenerateMigration};
}

} // namespace plumbline::api
