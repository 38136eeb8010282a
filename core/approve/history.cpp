#include "approve/history.h"

#include "approve/abridgement.h"
#include "approve/authority.h"
#include "approve/incident_fold.h"
#include "approve/policy_rules.h"
#include "approve/restored.h"
#include "approve/track_record.h"
#include "base/json.h"
#include "base/json_mapping.h"
#include "base/text.h"
#include "crypto/hash.h"

#include <algorithm>

namespace plumbline {

Result<> History::append(const Entry &entry)
{
    if (entry.sequence != m_length + 1 || entry.previous != m_head) {
        return Error{Tr::tr("Entry %1 does not follow entry %2: entries were removed, reordered or changed.")
                         .arg(entry.sequence)
                         .arg(m_length)};
    }
    return appendExcerpt(entry);
}

Result<> History::appendExcerpt(const Entry &entry)
{
    const auto applied = entry.sequence > m_length ? apply(entry) : Error{Tr::tr("It is out of order.")};
    if (!applied)
        return applied.error().at(Tr::tr("Entry %1 (%2)").arg(QString::number(entry.sequence), entry.kind));
    m_length = entry.sequence;
    m_head = entry.hash;
    return {};
}

void History::abridgeAllBut(qsizetype kept)
{
    while (m_closedAndWhole.size() > kept)
        abridge(m_incidents[m_closedAndWhole.takeFirst()]);
}

const Incident *History::incident(const QString &id) const
{
    const qsizetype index = m_incidentIndexes.value(id, -1);
    return index < 0 ? nullptr : &m_incidents[index];
}

const Proposal *History::proposal(const QString &id) const
{
    for (auto incident = m_incidents.crbegin(); incident != m_incidents.crend(); ++incident) {
        if (const auto found = std::ranges::find(incident->proposals, id, &Proposal::id);
            found != incident->proposals.end())
            return &*found;
    }
    if (const auto loose = std::ranges::find(m_loose.proposals, id, &Proposal::id);
        loose != m_loose.proposals.end())
        return &*loose;
    const QList<Proposal> &facts = m_lineageNotes.proposals();
    const auto fact = std::ranges::find(facts, id, &Proposal::id);
    return fact == facts.end() ? nullptr : &*fact;
}

Result<> History::apply(const Entry &entry)
{
    if (!entry.incident.isEmpty())
        return isChangeId(entry.incident) ? applyToChange(entry) : applyToIncident(entry);
    if (entry.kind == record::PolicySigned::kind)
        return applyPolicy(entry);
    if (entry.kind == record::Resumed::kind)
        return applyResume(entry);
    if (entry.kind == record::Restored::kind)
        return applyRestore(entry);
    if (entry.kind == record::Decided::kind || entry.kind == record::Edited::kind || isOfLooseProposal(entry))
        return applyLoose(entry);
    if (entry.kind == record::Proposed::kind || entry.kind == record::EdgeStated::kind)
        return m_lineageNotes.take(entry);
    if (entry.kind != record::Stopped::kind)
        return m_watchNotes.take(entry);
    TRY_LET(stopped, fromJson<record::Stopped>(entry.body));
    m_stop = m_stop.value_or(Stop{stopped.account, stopped.reason, entry.at, entry.hash});
    return {};
}

Result<Statement> History::statementOf(const Entry &entry) const
{
    TRY_LET(statement, verifiedStatement(entry));
    if (statement.workspace != m_workspaceId)
        return Error{Tr::tr("'%1' signed this for another workspace.").arg(statement.person)};
    return statement;
}

Result<> History::applyPolicy(const Entry &entry)
{
    TRY_LET(statement, statementOf(entry));
    TRY_LET(next, fromJson<record::PolicySigned>(statement.claim));
    const bool isFirst = m_policyEntries.isEmpty();
    TRY(requireAdmin(isFirst ? next.policy : policy(), statement.person, statement.key));
    if (next.replaces != (isFirst ? QString() : m_policyEntries.last().hash))
        return Error{Tr::tr("The policy that it replaces is missing.")};
    TRY(requireSoundKeys(policy(), next.policy, next.sealKey));
    if (isFirst)
        m_workspaceId = sha256(canonicalJson(entry.body["statement"]));
    m_policy = next;
    m_policyEntries << entry;
    return {};
}

Result<> History::applyResume(const Entry &entry)
{
    TRY_LET(statement, statementOf(entry));
    TRY(requireAdmin(policy(), statement.person, statement.key));
    m_stop.reset();
    return {};
}

Result<> History::applyRestore(const Entry &entry)
{
    TRY_LET(restored, fromJson<record::Restored>(entry.body));
    m_lastRestore = entry;
    // With no policy, nothing can have run, and no one could resume. A stop that is on goes on, under its
    // name.
    if (!m_policyEntries.isEmpty())
        m_stop = Stop{restored.account, restored.reason, entry.at, m_stop ? m_stop->entry : entry.hash, true};
    return {};
}

Result<> History::applyToIncident(const Entry &entry)
{
    // Each fold checks all before it changes anything, so it can work in place.
    const qsizetype index = m_incidentIndexes.value(entry.incident, -1);
    Incident opened;
    Incident &incident = index < 0 ? opened : m_incidents[index];
    if (entry.previousInIncident !=
        (incident.entries.isEmpty() ? QString() : incident.entries.constLast().hash))
        return Error{Tr::tr("The entry before it in incident %1 is missing or changed.").arg(entry.incident)};
    TRY(applyWithin(incident, entry));

    incident.entries << entry;
    if (entry.kind == record::IncidentClosed::kind)
        m_closedAndWhole << index;
    if (index < 0) {
        m_incidentIndexes.insert(entry.incident, m_incidents.size());
        m_incidents << opened;
    }
    return {};
}

Result<> History::applyWithin(Incident &incident, const Entry &entry) const
{
    if (entry.kind == record::Decided::kind)
        return applyDecision(entry, incident);
    if (entry.kind == record::Edited::kind)
        return applyEdit(entry, incident);
    if (entry.kind == record::Attested::kind)
        return applyAttestation(entry, incident);
    TRY(admitStart(entry, incident));
    return foldIntoIncident(incident, entry);
}

Result<> History::applyLoose(const Entry &entry)
{
    if (isChangeId(chainOfProposalIn(entry)))
        return Error{Tr::tr("It stands outside the change that its proposal belongs to.")};
    TRY(admitStart(entry, m_loose));
    TRY(entry.kind == record::Decided::kind  ? applyLooseDecision(entry)
        : entry.kind == record::Edited::kind ? applyEdit(entry, m_loose)
                                             : foldLooseProposal(m_loose, entry));
    m_loose.entries << entry;
    return {};
}

/// As far as an excerpt can tell, which lacks the precedents' own incidents.
Result<> History::admitStart(const Entry &entry, Incident &holder) const
{
    const qsizetype precedents = entry.body["precedents"].toArray().size();
    if (entry.kind != record::RunStarted::kind || precedents == 0)
        return {};
    TRY_LET(proposal, proposalIn(holder, proposalIdOf(entry)));
    const bool areEnough = std::ranges::all_of(
        domainNamesOf(policy(), proposal->content.assetNames),
        [&](const QString &domain) { return precedents >= policy().domains[domain].unaskedAfter; });
    if (!areEnough || !couldRunUnasked(policy(), proposal->content))
        return Error{Tr::tr("The policy in force did not let it run unasked.")};
    return {};
}

Result<> History::applyEdit(const Entry &entry, Incident &holder) const
{
    TRY_LET(statement, statementOf(entry));
    TRY_LET(edited, fromJson<record::Edited>(statement.claim));
    TRY_LET(earlier, proposalIn(holder, edited.content.replaces));
    TRY(requireKeyOf(policy(), edited.content.editedBy, statement.key));
    TRY(admitEdit(policy(), *earlier, edited.content, entry.at));
    if (!holder.isOpen() || edited.content.editedBy != statement.person)
        return Error{Tr::tr("It is not an edit of that proposal as it stood.")};
    const QString id = proposalIdOf(entry);
    earlier->state = ProposalState::Withdrawn;
    earlier->stateReason = Tr::tr("%1 edited it, as proposal %2.").arg(statement.person, shortId(id));
    earlier->settledEntry = entry.sequence;
    holder.proposals << Proposal{.id = id, .content = edited.content};
    return {};
}

Result<> History::applyAttestation(const Entry &entry, Incident &incident) const
{
    TRY_LET(statement, statementOf(entry));
    TRY_LET(attested, fromJson<record::Attested>(statement.claim));
    TRY(requireKeyOf(policy(), statement.person, statement.key));
    if (attested.incident != entry.incident || incident.entries.isEmpty())
        return Error{Tr::tr("'%1' signed this for another incident.").arg(statement.person)};
    incident.attestations << Attestation{attested.said, statement.person, statement.key, entry.at};
    return {};
}

Result<> History::applyDecision(const Entry &entry, Incident &incident) const
{
    if (!incident.isOpen())
        return Error{Tr::tr("It is not a decision on that proposal as it stood.")};
    TRY_LET(proposal, decide(entry, [&](const QString &id) { return proposalIn(incident, id); }));
    if (proposal->decisions.last().verdict == Verdict::Done && proposal->content.changesRows())
        incident.state = IncidentState::Verifying;
    return {};
}

Result<> History::applyLooseDecision(const Entry &entry)
{
    TRY_LET(proposal, decide(entry, [&](const QString &id) -> Result<Proposal *> {
                if (Proposal *found = m_lineageNotes.proposal(id))
                    return found;
                if (const auto loose = proposalIn(m_loose, id))
                    return *loose;
                return Error{Tr::tr("It names nothing that was proposed.")};
            }));
    // To approve a fact is all there is to do.
    if (proposal->content.kind == ProposalKind::Fact && proposal->state == ProposalState::Approved) {
        proposal->state = ProposalState::Done;
        m_lineageNotes.accept(*proposal);
    }
    return {};
}

Result<Proposal *> History::decide(const Entry &entry,
                                   const std::function<Result<Proposal *>(const QString &)> &find) const
{
    TRY_LET(statement, statementOf(entry));
    TRY_LET(decided, fromJson<record::Decided>(statement.claim));
    TRY_LET(proposal, find(decided.proposal));
    if (decided.expiresAt != proposal->content.expiresAt)
        return Error{Tr::tr("It is not a decision on that proposal as it stood.")};
    const Decision decision{decided.verdict, statement.person, statement.key, decided.reason, entry.at};
    TRY(admitDecision(policy(), *proposal, decision));

    proposal->decisions << decision;
    proposal->settledEntry = entry.sequence;
    switch (decision.verdict) {
    case Verdict::Approve:
        proposal->approved = isApprovedUnder(policy(), *proposal);
        if (proposal->approved && proposal->state == ProposalState::Waiting)
            proposal->state = ProposalState::Approved;
        break;
    case Verdict::Reject:
        proposal->approved = false;
        proposal->state = ProposalState::Rejected;
        proposal->stateReason = decision.reason;
        break;
    case Verdict::Done:
        proposal->state = ProposalState::Done;
        break;
    }
    return proposal;
}

} // namespace plumbline
