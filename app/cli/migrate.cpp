#include "command.h"

#include "base/json_mapping.h"
#include "change_output.h"
#include "engine/changes/migrations.h"
#include "engine/workspace.h"
#include "model/change_text.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

Exit reportDraft(const Invocation &invocation, const MigrationDraft &draft)
{
    const PlannedChange &planned = draft.request.planned;
    const MigrationSql &sql = draft.sql;
    QStringList parts = {oneLine(migrationTitle(planned.table, planned.change, planned.constraintName)),
                         consequencesText(draft.consequences.all),
                         "-- " + Tr::tr("Forward") + '\n' + scriptOf(sql.forward)};
    if (!sql.rollback.isEmpty())
        parts << "-- " + Tr::tr("Rollback") + '\n' + scriptOf(sql.rollback);
    parts << draft.diff.trimmed();
    QStringList warnings;
    for (const QString &warning : sql.warnings)
        warnings << "- " + oneLine(warning);
    parts << warnings.join('\n')
          << Tr::tr("Nothing was run or stored. With --propose it goes to the table's approvers, and is "
                    "verified once it is done.");
    parts.removeAll(QString());
    return invocation.report(QJsonObject{{"table", toJson(planned.table)},
                                         {"platform", planned.platform},
                                         {"change", toJson(planned.change)},
                                         {"breaking", draft.isBreaking},
                                         {"reaches", toJson(draft.consequences.all)},
                                         {"forward", scriptOf(sql.forward)},
                                         {"rollback", scriptOf(sql.rollback)},
                                         {"reversible", !sql.rollback.isEmpty() && sql.restoresAll},
                                         {"diff", draft.diff},
                                         {"warnings", toJson(sql.warnings)}},
                             parts.join("\n\n"));
}

Result<Exit> runMigrate(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    Workspace &workspace = engine->workspace();
    TRY_LET(request,
            migrationStated(workspace, invocation.value("STATEMENT"), invocation.value("--connection")));
    if (!invocation.has("--propose")) {
        TRY_LET(draft, draftMigration(workspace, request));
        return reportDraft(invocation, draft);
    }
    TRY_LET(id, proposeMigration(workspace, request, invocation.submitter()));
    sendDueAlerts(*engine);
    TRY_LET(view, wholeChangeViewOf(workspace, id));
    return reportChange(invocation, view);
}

} // namespace

void addMigrateCommand(Commands &commands)
{
    commands << Command{
        "migrate",
        "Assess a change of schema, and write its SQL, its rollback and its dbt diff",
        {{"STATEMENT", "The change: \"ALTER TABLE raw.orders DROP COLUMN note\"", Parameter::Required},
         {"--connection", "That has the table, if several could"},
         {"--propose", "Record it, and ask for its approval", Parameter::Flag},
         byParameter()},
        runMigrate};
}

} // namespace plumbline::cli
