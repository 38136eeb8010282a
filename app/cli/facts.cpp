#include "engine/lineage/facts.h"
#include "base/text.h"
#include "command.h"
#include "proposal_output.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

QJsonObject factJson(const FactView &view)
{
    const ProposalContent &content = view.proposal.content;
    return {{"id", view.proposal.id},
            {"kind", enumName(content.kind)},
            {"state", enumName(view.proposal.state)},
            {"title", content.title},
            {"summary", content.summary},
            {"fact", toJson(content.fact)},
            {"submitted_by", content.submittedBy},
            {"expires_at", toJson(content.expiresAt)},
            {"decisions", toJson(view.proposal.decisions)},
            {"waiting_on", view.standing.waitingOn}};
}

Result<Exit> runFacts(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    QJsonArray json;
    QStringList texts;
    for (const FactView &view : factViews(engine->workspace().history(), engine->workspace().now())) {
        json << factJson(view);
        texts << looseProposalText(view);
    }
    return invocation.report(json, texts.isEmpty() ? Tr::tr("No fact has been proposed.") : texts.join('\n'));
}

Result<Exit> runFact(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    Workspace &workspace = engine->workspace();
    TRY_LET(estate, workspace.estate());
    TRY_LET(asset, estate->graph.find(invocation.value("ASSET")));
    Fact fact{asset.id, invocation.value("TEXT")};
    if (invocation.has("--does-not-read")) {
        TRY_LET(input, estate->graph.find(invocation.value("--does-not-read")));
        fact.removes = StatedEdge{input.id, asset.id};
    }
    TRY_LET(id, proposeFact(workspace, fact, invocation.submitter()));
    sendDueAlerts(*engine);
    TRY_LET(view, factViewOf(workspace, id));
    return invocation.report(factJson(view), looseProposalText(view));
}

} // namespace

void addFactCommands(Commands &commands)
{
    commands << Command{"facts", "List the facts that have been proposed", {}, runFacts}
             << Command{"fact",
                        "Propose a fact about an asset, which joins the graph once it is approved",
                        {{"ASSET", "What it is about", Parameter::Required},
                         {"TEXT", "What holds"},
                         {"--does-not-read", "Propose to remove the edge from this asset to ASSET"},
                         byParameter()},
                        runFact};
}

} // namespace plumbline::cli
