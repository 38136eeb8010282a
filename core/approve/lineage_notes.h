#pragma once

#include "base/result.h"
#include "model/asset.h"
#include "model/entry.h"
#include "model/proposal.h"

namespace plumbline {

/// What the ledger says of the graph.
class LineageNotes
{
public:
    /// An `edge_stated` entry, or a `proposed` one outside any incident.
    Result<> take(const Entry &entry);
    /// Takes in the fact of a proposal that has just been approved, or takes out the one that it undoes.
    void accept(const Proposal &proposal);

    /// Those of no incident, oldest first.
    const QList<Proposal> &proposals() const { return m_proposals; }
    /// Null if there is no such id.
    Proposal *proposal(const QString &id);

    QList<DatedEdge> statedEdges() const { return m_stated.values(); }
    const QList<ApprovedFact> &facts() const { return m_facts; }
    /// By an approved fact, and not stated again since.
    const QList<Edge> &deniedEdges() const { return m_denied; }
    /// Rises whenever the graph has changed.
    qint64 revision() const { return m_revision; }

private:
    QList<Proposal> m_proposals;
    QMap<std::pair<QString, QString>, DatedEdge> m_stated;
    QList<ApprovedFact> m_facts;
    QList<Edge> m_denied;
    qint64 m_revision = 0;
};

} // namespace plumbline
