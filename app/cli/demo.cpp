#include "demo/demo.h"
#include "base/files.h"
#include "base/text.h"
#include "base/tr.h"
#include "command.h"
#include "incident_output.h"
#include "scan.h"
#include "terminal.h"

#include <QDir>

namespace plumbline::cli {
namespace {

/// Plays the owner, from the approvals to the receipt.
Result<> playToTheReceipt(Engine &engine, const QString &folder, const IncidentView &view)
{
    for (const Proposal &proposal : view.incident.proposals) {
        const QString person = view.standings.value(proposal.id).deciders.value(0);
        print('\n' + proposalText(proposal));
        TRY(engine.decide(proposal.id, Verdict::Approve, {person, demo::passphrase}));
        print('\n' + Tr::tr("==> %1 approves.").arg(person));
        if (proposal.content.kind == ProposalKind::Diff) {
            TRY(demo::merge(folder, proposal.content.diff));
            print(Tr::tr("==> %1 merges the diff.").arg(person));
        }
    }
    TRY(scanToTheEnd(engine));
    TRY_LET(file, engine.receipt(view.incident.id));
    TRY_LET(receipt, verifyReceipt(file));
    TRY(writeFile(folder + "/receipt.json", file));
    print('\n' + Tr::tr("==> Plumbline ran the rebuild, measured again and sealed a receipt.") + "\n\n" +
          receiptPlainText(receipt));
    if (receipt.incident.state != IncidentState::Resolved)
        return Error{
            Tr::tr("The demo's incident was not resolved. `plumb incidents` in its folder says why.")};
    return {};
}

Result<Exit> runDemo(const Invocation &invocation)
{
    const QString folder = QDir(invocation.value("DIR")).absolutePath();
    if (invocation.has("--rebuild")) {
        TRY(demo::rebuild(folder));
        return Exit::Done;
    }
    if (invocation.json && invocation.has("--play"))
        return Error{Tr::tr("--play tells a story, and has no JSON form.")};
    TRY(demo::create(folder));
    TRY_LET(engine, Engine::open(folder, demo::optionsFor(folder)));
    TRY_LET(overview, engine->overview());
    const IncidentView view = overview.incidents.value(0);
    const QString story =
        Tr::tr("Every run is green and every test passes, but:") + "\n\n" + incidentText(view, overview);
    if (!invocation.has("--play")) {
        const QString next =
            Tr::tr("Go on with `%1`.").arg(commandText({"plumbline", invocation.value("DIR")}));
        return invocation.report(incidentsJson(overview), story + "\n\n" + next);
    }
    print(story);
    TRY(playToTheReceipt(*engine, folder, view));
    return Exit::Done;
}

} // namespace

void addDemoCommand(Commands &commands)
{
    commands << Command{
        "demo",
        "Make the demo workspace, and play it up to the approvals",
        {{"DIR", "An empty or new folder", Parameter::Required},
         {"--play", "Play the owner too, up to the receipt", Parameter::Flag},
         {"--rebuild", "Rebuild an existing demo's tables, as its job does", Parameter::Flag}},
        runDemo};
}

} // namespace plumbline::cli
