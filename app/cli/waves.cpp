#include "command.h"

#include "base/json_mapping.h"
#include "base/text.h"
#include "change_output.h"
#include "engine/changes/signoff.h"
#include "engine/changes/workloads.h"
#include "engine/receipts.h"
#include "engine/workspace.h"
#include "proposal_output.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

Result<WorkloadRequest> workloadGiven(const Invocation &invocation)
{
    WorkloadRequest request{invocation.value("NAME"),     invocation.value("--from"),
                            invocation.value("--to"),     invocation.value("--inventory"),
                            invocation.list("--schemas"), invocation.list("--ignore")};
    TRY_LET(freshFor, invocation.duration("--fresh-for", request.freshFor));
    request.freshFor = freshFor;
    request.size = invocation.has("--size") ? invocation.value("--size").toLongLong() : request.size;
    request.tolerance = invocation.values.value("--tolerance", request.tolerance);
    request.by = invocation.submitter();
    return request;
}

Result<Exit> runWavePlan(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(request, workloadGiven(invocation));
    const bool isDry = invocation.has("--dry-run");
    TRY_LET(plan, (isDry ? planWorkload : recordWorkload)(engine->workspace(), request));
    QJsonArray json;
    QStringList parts;
    for (const Change &change : std::as_const(plan.waves)) {
        const WavePlan wave = change.plan.wave.value_or(WavePlan());
        QJsonObject one = toJson(wave).toObject();
        one["id"] = change.id;
        json << one;
        QStringList names;
        for (const MovedObject &object : wave.objects)
            names << oneLine(object.name + " -> " + object.target.dotted());
        QList<QStringList> rows;
        addLabelled(rows, Tr::tr("moves"), names);
        addLabelled(rows, Tr::tr("readers"),
                    wave.readers.isEmpty() ? QStringList() : QStringList{oneLine(wave.readers.join(", "))});
        addLabelled(rows, Tr::tr("after"),
                    wave.after.isEmpty() ? QStringList() : QStringList{wave.after.join(", ")});
        parts << change.id + "  " + oneLine(change.plan.title) + '\n' + tableText(rows);
    }
    for (const QString &notice : std::as_const(plan.notices))
        tell("plumb: note: " + oneLine(notice));
    parts << (isDry ? Tr::tr("Nothing was stored.")
                    : Tr::tr("Once you have copied the first wave, run `plumb change check %1`.")
                          .arg(plan.waves.first().id));
    return invocation.report(QJsonObject{{"waves", json}, {"notices", toJson(plan.notices)}},
                             parts.join("\n\n"));
}

Result<Exit> runWaveInventory(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(request, workloadGiven(invocation));
    TRY_LET(inventory, inventoryOf(engine->workspace(), request));
    const QString csv = inventoryCsv(inventory.items);
    return invocation.report(QJsonObject{{"csv", csv}}, csv.trimmed());
}

Result<Exit> runWaveSign(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(signoff, signoffOf(engine->workspace(), invocation.value("ID")));
    TRY(invocation.confirmSigning(proposalText(signoff), Tr::tr("Approve this as %1?")));
    TRY_LET(signer, invocation.signer());
    TRY(engine->decide(signoff.id, Verdict::Approve, signer, invocation.value("--reason")));
    // Where the workspace's key is not, another machine seals it.
    std::ignore = refreshReceipts(engine->workspace());
    sendDueAlerts(*engine);
    TRY_LET(view, wholeChangeViewOf(engine->workspace(), signoff.content.incident));
    return reportChange(invocation, view);
}

} // namespace

void addWaveCommands(Commands &commands)
{
    const Parameter from{"--from",
                         "The connection that it leaves; offline:PLATFORM where Plumbline cannot connect",
                         Parameter::Required};
    const Parameter schemas{
        "--schemas", "Between commas; of the graph, only these move; SOURCE=TARGET gives one another name"};
    commands << Command{"wave plan",
                        "Plan the waves in which a workload moves, in place of its open ones",
                        {{"NAME", "Of the workload", Parameter::Required},
                         from,
                         {"--to", "The connection that it moves to, or likewise", Parameter::Required},
                         {"--inventory", "A CSV file of objects and readers; by default the graph"},
                         schemas,
                         {"--size", "The objects of a wave, unless a reader needs more; default 25"},
                         {"--ignore", "Columns to leave out, between commas; * stands for any text"},
                         {"--tolerance", "Between floats, as a share of their size; default 1e-12"},
                         {"--fresh-for", "How long a pass counts; default 24h"},
                         {"--dry-run", "Print the plan, and store nothing", Parameter::Flag},
                         byParameter()},
                        runWavePlan};
    commands << Command{"wave inventory",
                        "Print a connection's objects and their readers as CSV, to edit and plan from",
                        {from, schemas},
                        runWaveInventory};
    commands << Command{"wave sign",
                        "Sign off a wave whose gate is open",
                        {{"ID", "The wave", Parameter::Required},
                         {"--as", "Who signs", Parameter::Required},
                         {"--reason", "Why; kept in the ledger"},
                         {"-y,--yes", "Do not show the sign-off and ask", Parameter::Flag}},
                        runWaveSign};
}

} // namespace plumbline::cli
