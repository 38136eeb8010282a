#include "engine/changes/change_views.h"

#include "approve/authority.h"
#include "approve/change_receipt.h"
#include "base/json_mapping.h"
#include "base/text.h"
#include "engine/changes/changes.h"
#include "engine/changes/reviews.h"
#include "engine/changes/wave_checks.h"
#include "engine/standing.h"
#include "engine/workspace.h"

#include <algorithm>

namespace plumbline {
namespace {

QString nextOfChange(const History &history, const ChangeView &view, const Result<> &gate)
{
    const Change &change = view.change;
    if (!change.isOpen())
        return (change.state == ChangeState::Completed ? Tr::tr("Completed at %1. %2")
                                                       : Tr::tr("Abandoned at %1. %2"))
            .arg(minuteText(change.closedAt), change.closingNote)
            .trimmed();
    const auto awaited = std::ranges::find_if(view.proposals, [](const FactView &one) {
        return one.proposal.content.kind != ProposalKind::Diff && one.proposal.isPending();
    });
    if (awaited != view.proposals.end() && (change.plan.migration || gate))
        return (change.plan.wave ? Tr::tr("The gate is open.") + ' ' : QString()) +
               awaited->standing.waitingOn;
    if (!gate)
        return gate.error().message;
    if (levelOf(history.policy(), change.plan.assetNames) < Level::Propose)
        return Tr::tr(
            "The gate is open, but no one can sign: no signed policy puts all that it moves at L2.");
    return Tr::tr("The gate is open.");
}

} // namespace

ChangeView changeViewOf(const Workspace &workspace, const Change &change)
{
    const History &history = workspace.history();
    const CompletionGate gate = gateOf(history, change, workspace.now());
    ChangeView view{.change = change, .isGateOpen = !!gate.requireOpen()};
    view.change.checks = gate.checks;
    for (const Proposal &proposal : proposalsOf(history, change))
        view.proposals << FactView{shownUnder(history.policy(), proposal),
                                   standingOf(history, proposal, {}, workspace.now())};
    view.next = nextOfChange(history, view, gate.requireOpen());
    return view;
}

Result<ChangeView> wholeChangeViewOf(Workspace &workspace, const QString &id)
{
    TRY_LET(change, findChange(workspace.history(), id));
    TRY_LET(keys, differingKeysOf(workspace, change));
    ChangeView view = changeViewOf(workspace, change);
    view.keys = keys;
    for (const RequiredCheck &check : std::as_const(view.change.checks)) {
        if (!check.isMet() && !view.mayWaive.contains(check.result.object))
            view.mayWaive.insert(check.result.object,
                                 whoMayWaive(workspace.history().policy(), change, check.result.object));
    }
    return view;
}

Result<ChangesView> changesViewOf(Workspace &workspace)
{
    TRY_LET(reviews, storedReviews(workspace));
    ChangesView view{.reviews = reviews};
    for (const Change &change : workspace.history().changes())
        view.changes << changeViewOf(workspace, change);
    const auto closed = std::ranges::stable_partition(
        view.changes, [](const ChangeView &one) { return one.change.isOpen(); });
    std::ranges::reverse(closed);
    return view;
}

QString progressText(const Change &change)
{
    return Tr::tr("%1 of %2 checks met")
        .arg(groupedText(std::ranges::count_if(change.checks, &RequiredCheck::isMet)),
             groupedText(change.checks.size()));
}

QJsonObject briefChangeJson(const ChangeView &view)
{
    const Change &change = view.change;
    return {{"id", change.id},
            {"kind", change.plan.wave ? "wave" : "migration"},
            {"title", change.plan.title},
            {"state", enumName(change.state)},
            {"gate_open", view.isGateOpen},
            {"waiting_on", view.next}};
}

QJsonObject changeJson(const ChangeView &view)
{
    QJsonObject json = changeSummary(view.change);
    const QJsonObject brief = briefChangeJson(view);
    for (auto member = brief.begin(); member != brief.end(); ++member)
        json.insert(member.key(), member.value());
    QJsonArray proposals;
    for (const FactView &one : view.proposals)
        proposals << QJsonObject{{"id", one.proposal.id},
                                 {"kind", enumName(one.proposal.content.kind)},
                                 {"state", enumName(one.proposal.state)},
                                 {"title", one.proposal.content.title}};
    json["proposals"] = proposals;
    json["wave"] = toJson(view.change.plan.wave);
    json["migration"] = toJson(view.change.plan.migration);
    return json;
}

} // namespace plumbline
