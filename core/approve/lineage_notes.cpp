#include "approve/lineage_notes.h"

#include "approve/incident_fold.h"
#include "approve/records.h"
#include "base/json_mapping.h"

#include <algorithm>

namespace plumbline {

Result<> LineageNotes::take(const Entry &entry)
{
    if (entry.kind == record::Proposed::kind) {
        TRY_LET(proposed, fromJson<record::Proposed>(entry.body));
        const ProposalContent &content = proposed.content;
        const QString id = proposalIdOf(entry);
        if (content.kind != ProposalKind::Fact || !content.fact || !content.incident.isEmpty() ||
            proposal(id))
            return Error{Tr::tr("Only a new fact, a hold, an undo or an orchestrator's job can be proposed "
                                "outside an incident.")};
        m_proposals << Proposal{.id = id, .content = content};
        return {};
    }
    TRY_LET(stated, fromJson<record::EdgeStated>(entry.body));
    DatedEdge &known = m_stated[{stated.edge.from, stated.edge.to}];
    stated.edge.columns += known.edge.columns;
    removeRepeats(stated.edge.columns);
    known = {stated.edge, known.firstAt.isValid() ? known.firstAt : entry.at, entry.at};
    m_denied.removeAll(Edge{stated.edge.from, stated.edge.to});
    ++m_revision;
    return {};
}

void LineageNotes::accept(const Proposal &proposal)
{
    const Fact fact = proposal.content.fact.value_or(Fact());
    ++m_revision;
    if (const QString &undone = proposal.content.undoes; !undone.isEmpty()) {
        for (const ApprovedFact &earlier : std::as_const(m_facts)) {
            if (earlier.proposal == undone && earlier.fact.removes)
                m_denied.removeAll(Edge{earlier.fact.removes->from, earlier.fact.removes->to});
        }
        m_facts.removeIf([&](const ApprovedFact &earlier) { return earlier.proposal == undone; });
        return;
    }
    const Decision &last = proposal.decisions.last();
    m_facts << ApprovedFact{fact, proposal.id, last.person, last.at};
    if (fact.removes) {
        m_stated.remove({fact.removes->from, fact.removes->to});
        m_denied << Edge{fact.removes->from, fact.removes->to};
    }
}

Proposal *LineageNotes::proposal(const QString &id)
{
    const auto found = std::ranges::find(m_proposals, id, &Proposal::id);
    return found == m_proposals.end() ? nullptr : &*found;
}

} // namespace plumbline
