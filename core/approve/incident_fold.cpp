#include "approve/incident_fold.h"

#include "approve/records.h"
#include "base/json.h"
#include "base/json_mapping.h"
#include "crypto/hash.h"

#include <algorithm>

namespace plumbline {
namespace {

bool allPassed(const QList<CheckResult> &results)
{
    return !results.isEmpty() && std::ranges::all_of(results, [](const CheckResult &result) {
        return result.outcome == Outcome::Passed;
    });
}

Result<> fold(Incident &incident, const record::IncidentOpened &opened, const Entry &entry)
{
    incident = {
        .id = entry.incident, .asset = opened.asset, .openedAt = entry.at, .signals = {opened.signal}};
    incident.diagnosis = {.title = opened.signal.title,
                          .cause = {.summary = opened.signal.summary},
                          .onset = opened.signal.onset()};
    return {};
}

Result<> fold(Incident &incident, const record::Signalled &signalled, const Entry & /*entry*/)
{
    incident.signals << signalled.signal;
    // What a person signs names the asset, so an incident with proposals stays where it is.
    if (signalled.root && incident.isOpen() && incident.proposals.isEmpty())
        incident.asset = *signalled.root;
    return {};
}

Result<> fold(Incident &incident, const record::Rated &rated, const Entry & /*entry*/)
{
    if (!incident.rating.reason.isEmpty())
        incident.handling.snoozedUntil = {};
    incident.rating = rated.rating;
    return {};
}

Result<> fold(Incident &incident, const record::Handled &handled, const Entry & /*entry*/)
{
    if (handled.act == record::Act::Acknowledged)
        incident.handling.acknowledgedBy = handled.by;
    else if (handled.act == record::Act::Assigned)
        incident.handling.assignee = handled.text;
    else if (handled.act == record::Act::Snoozed)
        incident.handling.snoozedUntil = handled.until;
    return {};
}

Result<> fold(Incident &incident, const record::Diagnosed &diagnosed, const Entry & /*entry*/)
{
    incident.diagnosis = diagnosed.diagnosis;
    return {};
}

Result<> fold(Incident &incident, const record::EvidenceAdded &evidence, const Entry & /*entry*/)
{
    incident.addedEvidence << evidence.added;
    return {};
}

Result<> fold(Incident &incident, const record::Proposed &proposed, const Entry &entry)
{
    const QString id = proposalIdOf(entry);
    // Only a signature makes an edit.
    if (proposed.content.incident != entry.incident || proposalIn(incident, id) ||
        !proposed.content.editedBy.isEmpty())
        return outOfOrder();
    incident.proposals << Proposal{.id = id, .content = proposed.content};
    return {};
}

Result<> fold(Incident &incident, const record::PullRequested &requested, const Entry & /*entry*/)
{
    TRY_LET(proposal, proposalIn(incident, requested.proposal));
    if (!proposal->approved || proposal->content.kind != ProposalKind::Diff)
        return outOfOrder();
    proposal->offer = Offer{requested.repository, requested.url};
    return {};
}

Result<> fold(Incident &incident, const record::CiNoted &noted, const Entry & /*entry*/)
{
    TRY_LET(proposal, proposalIn(incident, noted.proposal));
    if (proposal->state != ProposalState::Done || proposal->content.kind != ProposalKind::Diff)
        return outOfOrder();
    proposal->ci = noted.outcome;
    proposal->ciCommit = noted.commit;
    return {};
}

Result<> fold(Incident &incident, const record::Merged &merged, const Entry & /*entry*/)
{
    TRY_LET(proposal, proposalIn(incident, merged.proposal));
    if (!proposal->isPending() || proposal->content.kind != ProposalKind::Diff)
        return outOfOrder();
    proposal->state = ProposalState::Done;
    proposal->commit = merged.commit;
    return {};
}

Result<> fold(Incident &incident, const record::ProposalEnded &ended, const Entry &entry)
{
    TRY_LET(proposal, proposalIn(incident, ended.proposal));
    // No unsigned entry can bring a proposal nearer to running.
    if (ended.state != ProposalState::Expired && ended.state != ProposalState::Withdrawn &&
        ended.state != ProposalState::Failed)
        return outOfOrder();
    // Nor can one end a hold, or wipe out a rejection or a failure.

    const bool mayFollowDone = proposal->content.kind == ProposalKind::Diff ||
                               (proposal->content.changesRows() && ended.state == ProposalState::Failed);
    if (proposal->state == ProposalState::Done ? !mayFollowDone : !proposal->isPending() || proposal->run)
        return outOfOrder();
    proposal->settledEntry = entry.sequence;
    proposal->state = ended.state;
    proposal->stateReason = ended.reason;
    return {};
}

Result<> fold(Incident &incident, const record::RunStarted &started, const Entry &entry)
{
    TRY_LET(proposal, proposalIn(incident, started.proposal));
    const bool mayStart =
        started.precedents.isEmpty() ? proposal->state == ProposalState::Approved : proposal->isPending();
    if (!mayStart || proposal->run)
        return outOfOrder();
    proposal->state = ProposalState::Approved;
    proposal->run = Run{.startedAt = entry.at,
                        .runner = started.runner,
                        .switches = started.switches,
                        .precedents = started.precedents,
                        .entry = entry.sequence};
    if (proposal->content.kind == ProposalKind::Rerun)
        incident.state = IncidentState::Verifying;
    return {};
}

Result<> fold(Incident &incident, const record::RunNoted &noted, const Entry & /*entry*/)
{
    TRY_LET(proposal, proposalIn(incident, noted.proposal));
    if (!proposal->run || !proposal->run->remoteId.isEmpty())
        return outOfOrder();
    proposal->run->remoteId = noted.remoteId;
    proposal->stateReason = noted.summary;
    return {};
}

Result<> fold(Incident &incident, const record::RunEnded &ended, const Entry &entry)
{
    TRY_LET(proposal, proposalIn(incident, ended.proposal));
    if (!proposal->run || !proposal->isRunning())
        return outOfOrder();
    proposal->run->endedAt = entry.at;
    proposal->run->exitCode = ended.exitCode;
    proposal->settledEntry = entry.sequence;
    proposal->state = ended.exitCode == 0 ? ProposalState::Done : ProposalState::Failed;
    proposal->run->switches = ended.switches.value_or(proposal->run->switches);
    proposal->stateReason =
        ended.exitCode == 0 && proposal->content.job.value_or(Job()).isCommand() ? QString() : ended.summary;
    return {};
}

Result<> fold(Incident &incident, const record::Checked &checked, const Entry & /*entry*/)
{
    incident.checks += checked.results;
    if (std::ranges::count(checked.results, Outcome::Failed, &CheckResult::outcome) > 0) {
        incident.state = IncidentState::Open;
        incident.handling.snoozedUntil = {};
    } else if (!checked.results.isEmpty() && !checked.results.last().downstream.isEmpty()) {
        incident.state = IncidentState::Verifying; // The damage itself is gone.
    }
    return {};
}

Result<> fold(Incident &incident, const record::IncidentClosed &closed, const Entry &entry)
{
    const auto lastCheck =
        std::find_if(incident.entries.crbegin(), incident.entries.crend(),
                     [](const Entry &earlier) { return earlier.kind == record::Checked::kind; });
    TRY_LET(checked, fromJson<record::Checked>(lastCheck == incident.entries.crend() ? QJsonObject()
                                                                                     : lastCheck->body));
    if (closed.state != IncidentState::Dismissed &&
        !(closed.state == IncidentState::Resolved && allPassed(checked.results)))
        return outOfOrder();
    incident.state = closed.state;
    incident.closedAt = entry.at;
    incident.closingEntry = entry.sequence;
    incident.closingNote = closed.note;
    incident.handling.dismissal = closed.dismissal;
    incident.handling.mergedInto = closed.mergedInto;
    incident.handling.taught = closed.taught;

    return {};
}

template <typename Record, typename... Others>
Result<> foldAs(Incident &incident, const Entry &entry)
{
    if (entry.kind == Record::kind) {
        TRY_LET(body, fromJson<Record>(entry.body));
        return fold(incident, body, entry);
    }
    if constexpr (sizeof...(Others) > 0)
        return foldAs<Others...>(incident, entry);
    else
        return Error{
            Tr::tr("Its kind, '%1', is unknown. A newer Plumbline may have written it.").arg(entry.kind)};
}

} // namespace

Error outOfOrder()
{
    return {Tr::tr("It cannot follow from the entries before it.")};
}

Result<> foldIntoIncident(Incident &incident, const Entry &entry)
{
    using namespace record;
    const bool isFirst = incident.entries.isEmpty();
    if (isFirst != (entry.kind == IncidentOpened::kind) ||
        (!incident.isOpen() && entry.kind != Signalled::kind && entry.kind != Handled::kind))
        return outOfOrder();
    return foldAs<IncidentOpened, PullRequested, Signalled, Diagnosed, EvidenceAdded, Rated, Handled,
                  Proposed, Merged, CiNoted, ProposalEnded, RunStarted, RunNoted, RunEnded, Checked,
                  IncidentClosed>(incident, entry);
}

bool isOfLooseProposal(const Entry &entry)
{
    using namespace record;
    if (entry.kind != Proposed::kind)
        return QStringList{PullRequested::kind, Merged::kind,   ProposalEnded::kind,
                           RunStarted::kind,    RunNoted::kind, RunEnded::kind}
            .contains(entry.kind);
    ProposalContent content;
    if (!readJson(entry.body["content"], content) || content.kind == ProposalKind::Fact)
        return false;
    const bool isAction = content.kind == ProposalKind::Rerun || content.kind == ProposalKind::Hold;
    return isAction ? content.job && !content.job->isCommand()
                    : !content.job &&
                          (!content.undoes.isEmpty() || content.fix.startsWith(ProposalContent::ofSaving));
}

Result<> foldLooseProposal(Incident &holder, const Entry &entry)
{
    using namespace record;
    return foldAs<Proposed, PullRequested, Merged, ProposalEnded, RunStarted, RunNoted, RunEnded>(holder,
                                                                                                  entry);
}

QString proposalIdOf(const Entry &entry)
{
    const bool isSigned = entry.kind == record::Decided::kind || entry.kind == record::Edited::kind;
    const QJsonValue body = isSigned ? entry.body["statement"]["claim"] : QJsonValue(entry.body);
    const bool holdsOne = entry.kind == record::Proposed::kind || entry.kind == record::Edited::kind;
    return holdsOne ? sha256(canonicalJson(body["content"])) : body["proposal"].toString();
}

Result<Proposal *> proposalIn(Incident &incident, const QString &id)
{
    const auto found = std::ranges::find(incident.proposals, id, &Proposal::id);
    if (found == incident.proposals.end())
        return Error{Tr::tr("It names a proposal that its incident does not have.")};
    return &*found;
}

} // namespace plumbline
