#include "api/reading/proposal_json.h"

#include "api/wire_json.h"
#include "base/json_mapping.h"
#include "model/change.h"

#include <algorithm>

namespace plumbline {

QList<FactView> proposalViewsOf(const IncidentView &view, const Overview &overview)
{
    QList<FactView> views;
    for (const Proposal &proposal : view.incident.proposals)
        views << FactView{proposal, view.standings.value(proposal.id)};
    std::copy_if(overview.facts.crbegin(), overview.facts.crend(), std::back_inserter(views),
                 [&](const FactView &fact) { return fact.proposal.content.arisesFrom == view.incident.id; });
    return views;
}

QList<FactView> allProposalViews(const Overview &overview)
{
    QList<FactView> views = overview.looseProposals + overview.facts;
    for (const IncidentView &view : overview.incidents) {
        for (const Proposal &proposal : view.incident.proposals)
            views << FactView{proposal, view.standings.value(proposal.id)};
    }
    return views;
}

QJsonObject proposalJson(const Proposal &proposal, const ProposalStanding &standing)
{
    const ProposalContent &content = proposal.content;
    const Run run = proposal.run.value_or(Run());
    return {
        {"id", proposal.id},
        {"kind", enumName(content.kind)},
        {"state", enumName(proposal.state)},
        {"title", content.title},
        {"summary", content.summary},
        {"incident", textOrNull(isChangeId(content.incident) ? QString() : content.incident)},
        {"change", textOrNull(isChangeId(content.incident) ? content.incident : QString())},
        {"diff", textOrNull(content.diff)},
        {"steps", toJson(content.steps)},
        {"preview", toJson(content.preview)},
        {"fact", toJson(content.fact)},
        {"arises_from", textOrNull(content.arisesFrom)},
        {"command", content.job && content.job->isCommand() ? toJson(content.job->command) : QJsonValue()},
        {"job", textOrNull(content.jobName)},
        {"run_id", textOrNull(run.remoteId)},
        {"precedents", toJson(run.precedents)},
        {"pull_request", textOrNull(proposal.offer.value_or(Offer()).url)},
        {"releases", toJson(content.releases)},
        {"launches", toJson(content.launches)},
        {"rows_lost", toJson(content.rowsLost)},
        {"after", toJson(content.after)},
        {"undo", content.undo},
        {"undoes", textOrNull(content.undoes)},
        {"replaces", textOrNull(content.replaces)},
        {"submitted_by", textOrNull(content.submittedBy)},
        {"edited_by", textOrNull(content.editedBy)},
        {"escalated", content.escalated},
        {"expires_at", toJson(content.expiresAt)},
        {"approvers", toJson(standing.deciders)},
        {"decisions", toJson(proposal.decisions)},
        {"reason", proposal.stateReason},
        {"waiting_on", standing.waitingOn}};
}

QJsonObject briefProposalJson(const FactView &view)
{
    const QJsonObject whole = proposalJson(view.proposal, view.standing);
    QJsonObject brief;
    for (const char *key : {"id", "kind", "state", "title", "incident", "arises_from", "after",
                            "submitted_by", "expires_at", "approvers", "reason", "waiting_on"})
        brief[key] = whole[key];
    return brief;
}

} // namespace plumbline
