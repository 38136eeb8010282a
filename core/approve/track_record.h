#pragma once

#include "approve/history.h"

/// From L3, a kind of action that has a clean record in a domain runs unasked. A kind is the rerun, or the
/// hold, of one job exactly as it was signed.
namespace plumbline {

struct TrackRecord
{
    QString domain;
    ProposalKind kind = ProposalKind::Rerun;
    QString jobName;
    /// The proposals that people approved, Plumbline carried out and a check then bore out, since the last
    /// failure.
    QStringList cases;
    int needed = 0;
    QString lastFailure; ///< A proposal; empty if none has failed.

    bool isClean() const { return cases.size() >= needed; }
};

/// That of the kind of `action`, in one domain of the policy in force.
TrackRecord trackRecordOf(const History &history, const QString &domain, const ProposalContent &action);

/// Of each kind that has been proposed in a domain at L3 or above, and whose job is still the policy's.
QList<TrackRecord> trackRecords(const History &history);

/// Whether any record could excuse it from approval: it is Plumbline's own rerun or hold for an incident, at
/// L3, and loses nothing.
bool couldRunUnasked(const Policy &policy, const ProposalContent &content);

/// The cases on whose strength it may run unasked. The error says why a person must approve it.
Result<QStringList> precedentsOf(const History &history, const Proposal &proposal);

} // namespace plumbline
