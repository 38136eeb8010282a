#include "engine/changes/migrations.h"

#include "approve/authority.h"
#include "approve/records.h"
#include "base/json.h"
#include "base/text.h"
#include "crypto/hash.h"
#include "engine/changes/changes.h"
#include "engine/lineage/questions.h"
#include "engine/secret_check.h"
#include "engine/submissions/diff_content.h"
#include "engine/workspace.h"
#include "lifecycle/migration/table_state.h"
#include "lifecycle/type_names.h"
#include "model/change_text.h"
#include "model/holding_table.h"

#include <algorithm>

namespace plumbline {
namespace {

using ChangeKind = SchemaChange::Kind;

bool takesAway(const SchemaChange &change)
{
    return change.kind == ChangeKind::ColumnRemoved || change.kind == ChangeKind::ColumnRenamed ||
           change.kind == ChangeKind::TableDropped;
}

/// A script may be run on a copy of the database, under another name.
Relation asScriptsName(Relation table, const QString &type)
{
    if (type == "postgres" ||
        (type == "duckdb" && table.database.compare(table.schema, Qt::CaseInsensitive) != 0))
        table.database.clear();
    return table;
}

/// No saved values may be written over.
QString freeTag(Warehouse &warehouse, const Relation &table, const QString &wanted)
{
    constexpr int mostTries = 100;
    QString tag = wanted;
    const auto isTaken = [&](const QString &suffix) {
        return !!warehouse.describe(
            {table.database, table.schema, holdingTableName(table.table, tag) + suffix});
    };
    for (int number = 2; number < mostTries && (isTaken({}) || isTaken("_later")); ++number)
        tag = wanted + '_' + QString::number(number);
    return tag;
}

/// Leaves the draft without a definition if the table cannot be read, or has been changed already.
Result<> readTable(Workspace &workspace, MigrationDraft &draft, QStringList &warnings)
{
    const Asset &table = draft.request.table;
    PlannedChange &planned = draft.request.planned;
    const Result<Warehouse *> warehouse = table.connection.isEmpty()
                                              ? Error{Tr::tr("No connection is known to hold it.")}
                                              : workspace.warehouse(table.connection);
    const Result<TableDefinition> definition =
        warehouse ? readTableDefinition(**warehouse, planned.platform, planned.table) : warehouse.error();
    if (!definition) {
        if (!warehouse || planned.change.kind != ChangeKind::TableCreated)
            draft.unreadBecause = definition.error().message;
        if (!table.connection.isEmpty() && !draft.unreadBecause.isEmpty())
            warnings << Tr::tr("It is written without the table's definition. %1").arg(draft.unreadBecause);
        return {};
    }
    TRY_LET(connection, workspace.resolve(table.connection));
    draft.columns = definition->columns.size();
    planned.table = asScriptsName(definition->table.relation, connection.type);
    planned.tag = freeTag(**warehouse, definition->table.relation, planned.tag);
    draft.isMade = holdsChange(*definition, planned.change, planned.constraintName, planned.platform);
    if (draft.isMade) {
        warnings << Tr::tr("%1 is already as this change leaves it. The SQL is for a copy that is not.")
                        .arg(planned.table.dotted());
        return {};
    }
    TRY(fitToTable(planned, *definition));
    warnings << obstacleInRows(planned, **warehouse);
    return {};
}

void assess(const Estate &estate, const RadiusOptions &options, MigrationDraft &draft)
{
    const Asset &table = draft.request.table;
    const SchemaChange &change = draft.request.planned.change;
    const bool isHarmless = change.kind == ChangeKind::ColumnAdded ||
                            change.kind == ChangeKind::TableCreated ||
                            change.kind == ChangeKind::ConstraintAdded ||
                            (change.kind == ChangeKind::TypeChanged &&
                             keepsEveryValue(change.from, change.to, draft.request.planned.platform));
    if (isHarmless)
        return;
    const bool isOfColumn =
        change.kind != ChangeKind::TableDropped && change.kind != ChangeKind::ConstraintRemoved;
    draft.consequences = consequencesOf(
        estate.graph, {table.id, isOfColumn ? QStringList{change.column} : QStringList()},
        takesAway(change) ? Fate::Gone : Fate::Wrong,
        [&](const QString &asset) { return deployedCodeOf(estate, asset); }, options);
    draft.isBreaking = change.kind != ChangeKind::ConstraintRemoved && draft.consequences.breakSomething();
    draft.edits = modelEditsFor(estate, table, change);
}

QString reachSentence(const MigrationDraft &draft)
{
    constexpr qsizetype shown = 8;
    QStringList names;
    for (const Consequence &consequence : draft.consequences.all)
        names << consequence.reach.asset.name;
    return names.isEmpty() ? Tr::tr("It breaks nothing that is known to read the table.")
                           : Tr::tr("It reaches %1.").arg(shortenedList(names, shown));
}

ProposalContent migrationProposal(const MigrationDraft &draft, ProposalContent content)
{
    const MigrationSql &sql = draft.sql;
    content.kind = ProposalKind::Migration;
    content.summary = (QStringList{reachSentence(draft)} + sql.warnings).join(' ');
    content.steps = {{Tr::tr("Run this on %1.").arg(draft.request.table.connection), scriptOf(sql.forward)}};
    content.undo = sql.rollback.isEmpty() ? Tr::tr("There is no rollback.") : scriptOf(sql.rollback);
    return content;
}

Result<ProposalContent> diffProposal(const MigrationDraft &draft, const Graph &graph, ProposalContent content)
{
    content.summary =
        (QStringList{Tr::tr("Keeps the dbt project building once this is done: %1.").arg(content.title)} +
         draft.edits.notes)
            .join(' ');
    content.title = Tr::tr("Edit the models that read %1").arg(draft.request.planned.change.column);
    content.undo = Tr::tr("Revert the diff.");
    content.project = draft.edits.project;
    for (const QString &model : draft.edits.assets)
        content.assetNames += graph.asset(model)->names();
    content.assetNames.removeDuplicates();
    TRY(setChanges(content, draft.edits.changes));
    return content;
}

ChangePlan planOfDraft(Workspace &workspace, const MigrationDraft &draft, const QString &by)
{
    constexpr qsizetype mostKept = 500;
    const auto &[table, planned] = draft.request;
    MigrationPlan migration{.connection = table.connection,
                            .table = planned.table,
                            .change = planned.change,
                            .constraintName = planned.constraintName,
                            .savedAs = draft.sql.savedAs,
                            .columns = draft.columns,
                            .consequences = draft.consequences.all.mid(0, mostKept),
                            .project = draft.edits.project,
                            .code = draft.edits.code,
                            .warnings = draft.sql.warnings};
    if (const Result<Warehouse *> warehouse = workspace.warehouse(table.connection)) {
        if (const Result<Rows> rows = (*warehouse)
                                          ->select("select count(*) as found from " +
                                                   (*warehouse)->dialect().relation(planned.table)))
            migration.rows = rows->count("found");
    }
    QStringList names = table.names() + Asset{.relation = planned.table}.names();
    names.removeDuplicates();
    return {.title = migrationTitle(planned.table, planned.change, planned.constraintName),
            .assetNames = names,
            .by = by,
            .migration = migration};
}

} // namespace

Result<MigrationDraft> draftMigration(Workspace &workspace, MigrationRequest request)
{
    constexpr qsizetype tagLength = 6;
    if (PlannedChange &planned = request.planned; planned.tag == PlannedChange().tag)
        planned.tag = "mig" + sha256(canonicalJson(toJson(planned.change))).left(tagLength);
    MigrationDraft draft{std::move(request)};
    const Asset &table = draft.request.table;
    QStringList warnings;
    TRY(readTable(workspace, draft, warnings));
    TRY_LET(sql, migrationSqlOf(draft.request.planned));
    TRY_LET(estate, workspace.estate());
    assess(*estate, radiusOptionsOf(workspace), draft);
    TRY_LET(diff, unifiedDiff(draft.edits.changes));
    if (table.id.isEmpty())
        warnings << Tr::tr("No one asset is known as %1, so neither is what reads it.")
                        .arg(table.relation.dotted());
    if (table.dbtIds.value(0).startsWith("model."))
        warnings << Tr::tr("dbt builds this table: change %1 too, or a build may undo this.")
                        .arg(table.dbtIds.first());
    draft.diff = diff;
    draft.sql = sql;
    draft.sql.warnings = warnings + sql.warnings + draft.edits.notes;
    draft.sql.warnings.removeAll(QString());
    return draft;
}

Result<QString> proposeMigration(Workspace &workspace, MigrationRequest request, const QString &by)
{
    TRY(workspace.requireLive());
    TRY(workspace.ledger().refresh());
    const History &history = workspace.history();
    QString id = nextChangeId(history, {.migration = MigrationPlan()});
    request.planned.tag = id.toLower().remove('-');
    TRY_LET(draft, draftMigration(workspace, request));
    if (!draft.unreadBecause.isEmpty())
        return Error{Tr::tr("A migration of %1 could not be verified, as the table cannot be read. %2")
                         .arg(request.table.relation.dotted(), draft.unreadBecause)};
    // As for a column whose name is misspelled.
    if (draft.isMade && draft.diff.isEmpty())
        return Error{Tr::tr("There is nothing to propose, as the table is already so: %1")
                         .arg(migrationTitle(request.table.relation, request.planned.change,
                                             request.planned.constraintName))};
    TRY_LET(estate, workspace.estate());
    const ChangePlan plan = planOfDraft(workspace, draft, by);
    TRY(workspace.ledger().write([&]() -> Result<> {
        for (const Change &other : history.changes()) {
            if (other.isOpen() && other.plan.title == plan.title &&
                other.plan.assetNames == plan.assetNames && other.plan.by == by) {
                id = other.id;
                return {};
            }
        }
        if (levelOf(history.policy(), plan.assetNames) < Level::Propose)
            return Error{Tr::tr("Nothing can be proposed: no signed policy puts all that it changes at L2.")};
        TRY_LET(recorded, recordPlan(workspace, plan));
        id = recorded;
        const ProposalContent shared{.incident = id,
                                     .title = plan.title,
                                     .assetNames = plan.assetNames,
                                     .submittedBy = by,
                                     .createdAt = workspace.now()};
        QList<ProposalContent> contents = {migrationProposal(draft, shared)};
        if (!draft.diff.isEmpty()) {
            TRY_LET(diff, diffProposal(draft, estate->graph, shared));
            contents << diff;
        }
        for (ProposalContent &content : contents) {
            content.expiresAt = expiryTimeOf(history.policy(), content);
            if (holdsASecret(workspace, toJson(content)))
                return Error{Tr::tr("It holds a password or token of one of the connections, and the ledger "
                                    "would keep that for good.")};
            TRY(workspace.ledger().record(id, record::Proposed{content}));
        }
        return {};
    }));
    return id;
}

} // namespace plumbline
