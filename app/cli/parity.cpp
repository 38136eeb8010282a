#include "command.h"

#include "base/json_mapping.h"
#include "base/text.h"
#include "change_output.h"
#include "engine/changes/sides.h"
#include "engine/changes/workloads.h"
#include "engine/workspace.h"
#include "lifecycle/parity/parity.h"

namespace plumbline::cli {
namespace {

struct NamedTable
{
    QString connection;
    Relation relation;
};

Result<NamedTable> tableNamed(Workspace &workspace, const QString &text)
{
    const QString connection = text.section(':', 0, 0);
    if (const auto relation = relationSpelled(text.section(':', 1));
        relation && workspace.settings().connections.contains(connection))
        return NamedTable{connection, *relation};
    TRY_LET(estate, workspace.estate());
    const Result<Asset> asset = estate->graph.find(text);
    if (!asset || asset->connection.isEmpty() || asset->relation.table.isEmpty())
        return Error{Tr::tr("'%1' is no one table of the graph. Write CONNECTION:SCHEMA.TABLE.").arg(text)};
    return NamedTable{asset->connection, asset->relation};
}

Result<Exit> runParity(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    Workspace &workspace = engine->workspace();
    TRY_LET(tolerance, toleranceWritten(invocation.values.value("--tolerance", WavePlan().tolerance)));
    TRY_LET(timeLimit, invocation.duration("--timeout", usualParityTimeLimit));
    TRY_LET(from, tableNamed(workspace, invocation.value("SOURCE")));
    TRY_LET(to, tableNamed(workspace, invocation.value("TARGET")));
    TRY_LET(source, connectedSide(workspace, from.connection, timeLimit));
    TRY_LET(target, connectedSide(workspace, to.connection, timeLimit));
    const MovedObject object{from.relation.dotted(),
                             from.relation,
                             to.relation,
                             invocation.list("--key"),
                             invocation.list("--ignore"),
                             invocation.value("--where")};
    const Parity parity = compareObject(object, source.get(), target.get(), tolerance, workspace.now());

    const QList<CheckStanding> standings = {CheckStanding::NotEvaluated, CheckStanding::Passed,
                                            CheckStanding::Failed};
    QList<RequiredCheck> checks;
    for (const ChangeCheck &result : parity.checks)
        checks << RequiredCheck{result, std::nullopt, standings[static_cast<int>(result.outcome)]};
    return invocation.report(QJsonObject{{"checks", toJson(parity.checks)},
                                         {"differences", toJson(parity.rows)},
                                         {"rows_read", parity.rowsRead}},
                             checksText(checks, {{object.name, parity.rows}}) + "\n\n" +
                                 Tr::tr("The two engines sent %1.").arg(rowsText(parity.rowsRead)),
                             exitOfChecks(checks));
}

} // namespace

void addParityCommand(Commands &commands)
{
    commands << Command{
        "parity",
        "Compare two tables inside their engines, and name the keys that differ: exit 3 if any do",
        {{"SOURCE", "An asset, or CONNECTION:SCHEMA.TABLE", Parameter::Required},
         {"TARGET", "Likewise", Parameter::Required},
         {"--key", "Columns, between commas; by default the key that either engine enforces"},
         {"--ignore", "Columns to leave out, between commas; * stands for any text"},
         {"--where", "A condition that both engines take"},
         {"--tolerance", "Between floats, as a share of their size; default 1e-12"},
         {"--timeout", "For one query; default 30m"}},
        runParity};
}

} // namespace plumbline::cli
