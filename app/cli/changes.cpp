#include "command.h"

#include "base/json_mapping.h"
#include "change_output.h"
#include "engine/changes/changes.h"
#include "engine/changes/wave_checks.h"
#include "engine/receipts.h"
#include "engine/workspace.h"
#include "lifecycle/review/review_text.h"
#include "model/change_text.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

Result<Exit> reportNamed(const Invocation &invocation, Workspace &workspace)
{
    TRY_LET(view, wholeChangeViewOf(workspace, invocation.value("ID")));
    return reportChange(invocation, view);
}

Result<Exit> runChanges(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    if (invocation.has("ID"))
        return reportNamed(invocation, engine->workspace());
    TRY_LET(all, changesViewOf(engine->workspace()));
    QJsonArray changes;
    QJsonArray reviews;
    QList<QStringList> rows;
    for (const ChangeView &view : std::as_const(all.changes)) {
        changes << briefChangeJson(view);
        rows << QStringList{view.change.id, enumName(view.change.state), oneLine(view.change.plan.title),
                            progressText(view.change)};
    }
    for (const CodeReview &review : std::as_const(all.reviews)) {
        reviews << QJsonObject{{"subject", review.subject},
                               {"title", review.title},
                               {"verdict", enumName(review.verdict)},
                               {"at", toJson(review.at)}};
        rows << QStringList{Tr::tr("review"), minuteText(review.at),
                            oneLine(review.subject + ' ' + review.title), reviewHeadline(review)};
    }
    return invocation.report(QJsonObject{{"changes", changes}, {"reviews", reviews}},
                             rows.isEmpty() ? Tr::tr("There is no review, migration or wave. `plumb review`, "
                                                     "`plumb migrate` and `plumb wave plan` make them.")
                                            : tableText(rows));
}

Result<Exit> runChangeCheck(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    Workspace &workspace = engine->workspace();
    TRY(workspace.requireLive());
    TRY_LET(change, findChange(workspace.history(), invocation.value("ID")));
    TRY_LET(timeLimit, invocation.duration("--timeout", usualParityTimeLimit));
    WaveCheckOutcome outcome;
    if (change.plan.wave) {
        const Progress progress = [](const QString &step) {
            if (isInteractive())
                tell(oneLine(step));
            return true;
        };
        TRY_LET(checked, checkWave(workspace, change.id,
                                   {invocation.value("--object"), invocation.has("--unmet"), timeLimit,
                                    invocation.value("--folder"), invocation.has("--again")},
                                   progress));
        outcome = checked;
    } else {
        TRY(checkMigration(workspace, change.id));
    }
    // Where the workspace's key is not, another machine seals it.
    std::ignore = refreshReceipts(workspace);
    sendDueAlerts(*engine);
    TRY_LET(view, wholeChangeViewOf(workspace, change.id));
    QString more;
    if (!outcome.awaited.isEmpty())
        more = Tr::tr("Run these, save each whole result as text in their folder, and check again:") +
               "\n  " + outcome.awaited.join("\n  ");
    else if (!outcome.folder.isEmpty())
        more = Tr::tr("This is from the results in %1. To measure anew, add --again.").arg(outcome.folder);
    return reportChange(invocation, view, exitOfChecks(view.change.checks),
                        {{"awaited", toJson(outcome.awaited)}}, more);
}

Result<Exit> runChangeWaive(const Invocation &invocation)
{
    const std::optional<Aspect> aspect = enumNamed<Aspect>(invocation.value("CHECK").toLower());
    if (invocation.has("CHECK") && !aspect)
        return wrongUsage(Tr::tr("CHECK is one of: %1.").arg(namesOf(Aspect()).join(", ")));
    TRY_LET(engine, invocation.openEngine());
    Workspace &workspace = engine->workspace();
    TRY_LET(change, findChange(workspace.history(), invocation.value("ID")));
    TRY_LET(unmet, checksToWaive(workspace, change, invocation.value("OBJECT"), aspect));
    QStringList shown = {oneLine(change.plan.title)};
    for (const ChangeCheck &check : std::as_const(unmet))
        shown << oneLine(Tr::tr("%1 of %2").arg(aspectText(check.aspect), check.object) + ": " +
                         (check.at.isValid() ? check.summary : standingText(CheckStanding::Unchecked)));
    TRY(invocation.confirmSigning(shown.join('\n'), Tr::tr("Waive this as %1?")));
    TRY_LET(signer, invocation.signer());
    TRY(waiveChecks(workspace, change.id, unmet, invocation.value("--reason"), signer));
    sendDueAlerts(*engine);
    return reportNamed(invocation, workspace);
}

Result<Exit> runChangeAbandon(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    TRY(abandonChange(engine->workspace(), invocation.value("ID"), invocation.value("NOTE"),
                      invocation.submitter()));
    sendDueAlerts(*engine);
    return reportNamed(invocation, engine->workspace());
}

} // namespace

void addChangeCommands(Commands &commands)
{
    const Parameter id{"ID", "The migration or the wave", Parameter::Required};
    commands << Command{"changes",
                        "List the reviews, migrations and waves, or show one",
                        {{"ID", "A migration or a wave"}},
                        runChanges};
    commands << Command{"change check",
                        "Run a wave's parity checks, or verify a migration: exit 3 if one fails, and 4 if "
                        "one is not evaluated",
                        {id,
                         {"--object", "Only this one of a wave"},
                         {"--unmet", "Only the objects that have a check to meet", Parameter::Flag},
                         {"--timeout", "For one query; default 30m"},
                         {"--folder", "For the queries of an offline side, and their results"},
                         {"--again", "Ask an offline side anew", Parameter::Flag}},
                        runChangeCheck};
    commands << Command{"change waive",
                        "Sign that a check need not pass, for as long as it finds the same",
                        {id,
                         {"OBJECT", "The table", Parameter::Required},
                         {"CHECK", "columns, counts, sums or checksums; of a migration schema, rows or "
                                   "readers; by default all that are unmet"},
                         {"--as", "Who signs", Parameter::Required},
                         {"--reason", "Why; it goes into the receipt", Parameter::Required},
                         {"-y,--yes", "Do not show it and ask", Parameter::Flag}},
                        runChangeWaive};
    commands << Command{"change abandon",
                        "Close a migration or a wave without completing it",
                        {id, {"NOTE", "Why", Parameter::Required}, byParameter()},
                        runChangeAbandon};
}

} // namespace plumbline::cli
