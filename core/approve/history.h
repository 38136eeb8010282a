#pragma once

#include "approve/lineage_notes.h"
#include "approve/records.h"
#include "approve/statement.h"
#include "approve/watch_notes.h"
#include "model/change.h"

#include <QHash>

namespace plumbline {

/// The stop, while it is on.
struct Stop
{
    QString account; ///< Unproven.
    QString reason;
    QDateTime at;
    QString entry; ///< Its hash.
    bool followsRestore = false;
};

/// What the ledger amounts to. Every link, signature and signer's authority is checked on the way in,
/// so all that it says is proven. It is pure: entries in, values out.
class History
{
public:
    /// Takes the ledger's next entry. After an error, the history is as it was.
    Result<> append(const Entry &entry);
    /// The same for an excerpt of a ledger, which holds all policies and all of an incident but not what lies
    /// between.
    Result<> appendExcerpt(const Entry &entry);
    /// Abridges the closed incidents, but for the `kept` that closed last. See abridgement.h.
    void abridgeAllBut(qsizetype kept);

    qint64 length() const { return m_length; }
    const QString &head() const { return m_head; }

    /// The hash of the first signed policy; empty until there is one.
    const QString &workspaceId() const { return m_workspaceId; }
    const Policy &policy() const { return m_policy.policy; }
    const QString &sealKey() const { return m_policy.sealKey; }
    const QList<Entry> &policyEntries() const { return m_policyEntries; }
    bool isStopped() const { return m_stop.has_value(); }
    const std::optional<Stop> &stop() const { return m_stop; }
    /// The last entry before which others may be missing; numbered 0 if there is none.
    const Entry &lastRestore() const { return m_lastRestore; }
    const WatchNotes &watchNotes() const { return m_watchNotes; }
    const LineageNotes &lineageNotes() const { return m_lineageNotes; }

    /// Oldest first.
    const QList<Incident> &incidents() const { return m_incidents; }
    /// The reruns, holds, releases and undos of no incident, and the proposals of changes; oldest first.
    const QList<Proposal> &looseProposals() const { return m_loose.proposals; }
    /// Without those of changes, which are in their own chains.
    const QList<Entry> &looseEntries() const { return m_loose.entries; }
    /// The migrations and waves, oldest first.
    const QList<Change> &changes() const { return m_changes; }
    /// Null if there is no such id. Valid until the next entry.
    const Incident *incident(const QString &id) const;
    const Change *change(const QString &id) const;
    const Proposal *proposal(const QString &id) const;

private:
    Result<> apply(const Entry &entry);
    Result<Statement> statementOf(const Entry &entry) const;
    Result<> applyPolicy(const Entry &entry);
    Result<> applyResume(const Entry &entry);
    Result<> applyRestore(const Entry &entry);
    Result<> applyToIncident(const Entry &entry);
    Result<> applyWithin(Incident &incident, const Entry &entry) const;
    Result<> applyDecision(const Entry &entry, Incident &incident) const;
    Result<> applyEdit(const Entry &entry, Incident &holder) const;
    Result<> applyAttestation(const Entry &entry, Incident &incident) const;
    Result<> admitStart(const Entry &entry, Incident &holder) const;
    Result<> applyLoose(const Entry &entry);
    Result<> applyLooseDecision(const Entry &entry);
    /// Checks a signed decision, and applies it to the proposal that `find` gives for its id.
    Result<Proposal *> decide(const Entry &entry,
                              const std::function<Result<Proposal *>(const QString &)> &find) const;

    // These are in history_changes.cpp.
    /// The change of the proposal that an entry is about; empty if it has none.
    QString chainOfProposalIn(const Entry &entry) const;
    Result<> applyToChange(const Entry &entry);
    Result<> applyWithinChange(Change &change, const Entry &entry);
    Result<> applyWaiver(Change &change, const Entry &entry) const;
    Result<> applyProposalOfChange(Change &change, const Entry &entry);
    Result<> applyDecisionOnChange(Change &change, const Entry &entry);
    void closeChange(Change &change, const Entry &entry, ChangeState state, const QString &note);
    void withdrawProposalsOf(const Change &change, const Entry &entry, std::optional<ProposalKind> kind,
                             const QString &reason);

    qint64 m_length = 0;
    QString m_head;
    QString m_workspaceId;
    record::PolicySigned m_policy;
    QList<Entry> m_policyEntries;
    std::optional<Stop> m_stop;
    Entry m_lastRestore;
    WatchNotes m_watchNotes;
    LineageNotes m_lineageNotes;
    QList<Incident> m_incidents;
    Incident m_loose;
    QList<Change> m_changes;
    QHash<QString, qsizetype> m_incidentIndexes;
    QList<qsizetype> m_closedAndWhole; ///< Indexes, in the order of their closing.
};

} // namespace plumbline
