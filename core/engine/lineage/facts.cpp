#include "engine/lineage/facts.h"

#include "approve/authority.h"
#include "base/text.h"
#include "engine/standing.h"

namespace plumbline {
namespace {

constexpr qsizetype longestFact = 2000;

Result<Asset> assetWithId(const Graph &graph, const QString &id)
{
    if (const Asset *asset = graph.asset(id))
        return *asset;
    return Error{Tr::tr("No asset has the id '%1'.").arg(id)};
}

/// The domains of the payouts that it would hide have a say too.
Result<> draftRemoval(ProposalContent &content, Fact &fact, const StatedEdge &edge, const Graph &graph)
{
    TRY_LET(from, assetWithId(graph, edge.from));
    TRY_LET(to, assetWithId(graph, edge.to));
    const Flow *flow = graph.flow(graph.indexOf(from.id), graph.indexOf(to.id));
    if (!flow || !flow->isLive())
        return Error{Tr::tr("There is no edge from %1 to %2.").arg(from.name, to.name)};
    QStringList origins;
    for (const Sighting &sighting : flow->sightings)
        origins << sighting.origin;
    QStringList payouts;
    content.assetNames = from.names() + to.names();
    for (const Reach &reach : QList{Reach{to}} + graph.downstream(to.id)) {
        if (reach.asset.movesMoney) {
            payouts << reach.asset.name;
            content.assetNames += reach.asset.names();
        }
    }
    content.title = Tr::tr("Remove the edge from %1 to %2").arg(from.name, to.name);
    content.summary =
        Tr::tr("Blast radii will no longer follow the edge from %1 to %2, which comes from: %3.")
            .arg(from.id, to.id, origins.join(", "));
    if (!payouts.isEmpty())
        content.summary += ' ' + Tr::tr("Beyond it, these move money: %1.").arg(payouts.join(", "));
    if (!fact.text.isEmpty())
        content.summary += ' ' + Tr::tr("The reason given: %1").arg(fact.text);
    content.undo = Tr::tr("State the edge again with `update_lineage`.");
    fact.asset = to.id;
    fact.text = (Tr::tr("%1 does not read %2.").arg(to.name, from.name) + ' ' + fact.text).trimmed();
    return {};
}

Result<> draftStatement(ProposalContent &content, const Fact &fact, const Graph &graph)
{
    TRY_LET(asset, assetWithId(graph, fact.asset));
    if (fact.text.isEmpty())
        return Error{Tr::tr("The fact is empty. Say what holds of %1.").arg(asset.name)};
    content.assetNames = asset.names();
    content.title = Tr::tr("Add a fact to %1").arg(asset.name);
    content.summary = fact.text;
    content.undo = factUndoText();
    return {};
}

} // namespace

Result<QString> proposeFact(Workspace &workspace, Fact fact, const QString &submittedBy)
{
    fact.text = fact.text.trimmed();
    if (fact.text.size() > longestFact)
        return Error{Tr::tr("A fact can have at most %1 characters.").arg(groupedText(longestFact))};
    TRY_LET(estate, workspace.estate());
    ProposalContent content{
        .kind = ProposalKind::Fact, .submittedBy = submittedBy, .createdAt = workspace.now()};
    TRY(fact.removes ? draftRemoval(content, fact, *fact.removes, estate->graph)
                     : draftStatement(content, fact, estate->graph));
    content.assetNames.removeDuplicates();
    content.fact = fact;

    QString id;
    TRY(workspace.ledger().write([&]() -> Result<> {
        const History &history = workspace.history();
        for (const Proposal &earlier : history.lineageNotes().proposals()) {
            if (earlier.isPending() && earlier.content.undoes.isEmpty() &&
                earlier.content.expiresAt > content.createdAt &&
                toJson(earlier.content.fact) == toJson(content.fact)) {
                id = earlier.id;
                return {};
            }
        }
        content.expiresAt = content.createdAt.addSecs(expiryOf(history.policy(), content.assetNames).count());
        TRY(workspace.ledger().record({}, record::Proposed{content}));
        id = history.lineageNotes().proposals().last().id;
        return {};
    }));
    return id;
}

QString factUndoText()
{
    return Tr::tr("Propose to take it back; the ledger keeps both.");
}

QList<Proposal> factsArisingFrom(const History &history, const QString &incident)
{
    QList<Proposal> facts = history.lineageNotes().proposals();
    facts.removeIf([&](const Proposal &fact) { return fact.content.arisesFrom != incident; });
    return facts;
}

Result<QString> stateEdge(Workspace &workspace, const StatedEdge &edge, const QString &by)
{
    QString hash;
    TRY(workspace.ledger().write([&]() -> Result<> {
        TRY(workspace.ledger().record({}, record::EdgeStated{edge, by}));
        hash = workspace.history().head();
        return {};
    }));
    workspace.setEstate(std::nullopt);
    return hash;
}

QList<FactView> factViews(const History &history, const QDateTime &now)
{
    QList<FactView> views;
    for (const Proposal &proposal : history.lineageNotes().proposals()) {
        FactView view{proposal, standingOf(history, proposal, {}, now)};
        if (proposal.isPending() && now >= proposal.content.expiresAt) {
            view.proposal.state = ProposalState::Expired;
            view.proposal.stateReason = Tr::tr("No one decided in time. It can be proposed again.");
            view.standing = {};
        }
        views.prepend(view);
    }
    return views;
}

Result<FactView> factViewOf(const Workspace &workspace, const QString &proposal)
{
    for (const FactView &view : factViews(workspace.history(), workspace.now())) {
        if (view.proposal.id == proposal)
            return view;
    }
    return Error{Tr::tr("There is no proposed fact '%1'.").arg(proposal)};
}

} // namespace plumbline
