#include "engine/changes/migrations.h"

#include "engine/changes/sides.h"
#include "engine/workspace.h"
#include "sql/ddl.h"

#include <algorithm>

namespace plumbline {
namespace {

Result<SchemaChange> schemaChangeOf(const DdlAction &action)
{
    using Kind = SchemaChange::Kind;
    const bool isNamed = !action.column.isEmpty() && !action.to.isEmpty();
    const bool takesOptions =
        action.kind == DdlAction::Kind::AddColumn || action.kind == DdlAction::Kind::RetypeColumn;
    if (!takesOptions && !action.options.isEmpty() &&
        action.options.compare("restrict", Qt::CaseInsensitive) != 0)
        return Error{Tr::tr("No rollback can be written for '%1'. Leave it out, or make that change by hand.")
                         .arg(action.options)};
    if (action.kind == DdlAction::Kind::AddColumn && isNamed)
        return SchemaChange{Kind::ColumnAdded, action.column, {}, action.to};
    if (action.kind == DdlAction::Kind::DropColumn && !action.column.isEmpty())
        return SchemaChange{Kind::ColumnRemoved, action.column};
    if (action.kind == DdlAction::Kind::RenameColumn && isNamed)
        return SchemaChange{Kind::ColumnRenamed, action.column, action.column, action.to};
    if (action.kind == DdlAction::Kind::RetypeColumn && isNamed)
        return SchemaChange{Kind::TypeChanged, action.column, {}, action.to};
    if (action.kind == DdlAction::Kind::AddConstraint)
        return SchemaChange{Kind::ConstraintAdded, action.column, {}, action.to};
    if (action.kind == DdlAction::Kind::DropConstraint)
        return SchemaChange{Kind::ConstraintRemoved, action.column, action.to};
    if (action.kind == DdlAction::Kind::DropTable)
        return SchemaChange{Kind::TableDropped};
    return Error{Tr::tr("A migration adds, drops, renames or retypes a column, adds or drops a constraint, "
                        "or drops a table.")};
}

Result<DdlAction> onlyActionIn(const QString &statement, const QString &platform)
{
    QList<DdlAction> actions;
    const QList<Tokens> statements = splitAt(tokenize(statement), ";");
    for (const Tokens &tokens : statements)
        actions += readDdl(statement, tokens, platform);
    if (actions.isEmpty())
        return Error{Tr::tr("Describe the change as SQL, such as: ALTER TABLE orders DROP COLUMN note")};
    if (actions.size() > 1 || statements.size() > 1)
        return Error{Tr::tr(
            "A migration makes one change, so that it can be taken back by itself. Give one at a time.")};
    return actions.first();
}

Result<Asset> tableStated(Workspace &workspace, const Relation &name, const QString &connection)
{
    TRY_LET(estate, workspace.estate());
    QList<Asset> tables = estate->graph.named(name.dotted());
    tables.removeIf([&](const Asset &asset) {
        return asset.relation.table.isEmpty() || asset.connection.isEmpty() ||
               !(connection.isEmpty() || asset.connection == connection);
    });
    if (tables.size() > 1)
        return Error{Tr::tr("'%1' could be %2 or %3. Give its schema, or its connection.")
                         .arg(name.dotted(), tables[0].id, tables[1].id)};
    if (!tables.isEmpty())
        return tables.first();
    const QStringList warehouses = connection.isEmpty()
                                       ? workspace.settings().connectionsOf(ConnectionFamily::Warehouse)
                                       : QStringList{connection};
    if (warehouses.size() != 1)
        return Error{Tr::tr("The graph has no table '%1'. Say which connection has it.").arg(name.dotted())};
    return Asset{.connection = warehouses.first(), .relation = name};
}

} // namespace

Result<MigrationRequest> migrationStated(Workspace &workspace, const QString &statement,
                                         const QString &connection)
{
    TRY(connection.isEmpty() ? Result<>() : requireSide(workspace, connection));
    TRY_LET(written, onlyActionIn(statement, {}));
    TRY_LET(table, tableStated(workspace, written.table, connection));
    table.platform = platformOfSide(workspace, table.connection);
    // Only now is it known how names without quotes are folded.
    TRY_LET(action, onlyActionIn(statement, table.platform));
    TRY_LET(change, schemaChangeOf(action));
    if (table.id.isEmpty())
        table.relation = action.table;
    if (table.connection.startsWith(offlinePrefix))
        table.connection.clear();
    return MigrationRequest{table,
                            {.platform = table.platform,
                             .table = table.relation,
                             .isView = table.kind == "view",
                             .change = change,
                             .constraintName = action.constraint,
                             .options = action.options,
                             .conversion = action.conversion}};
}

} // namespace plumbline
