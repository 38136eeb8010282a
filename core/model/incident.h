#pragma once

#include "model/diagnosis.h"
#include "model/entry.h"
#include "model/proposal.h"
#include "model/signal.h"

namespace plumbline {

enum class IncidentState { Open, Verifying, Resolved, Dismissed };
inline QStringList namesOf(IncidentState)
{
    return {"open", "verifying", "resolved", "dismissed"};
}

/// What the ledger says of one incident.
struct Incident
{
    QString id;
    IncidentState state = IncidentState::Open;
    Asset asset; ///< Where it is rooted.
    QDateTime openedAt;
    QDateTime closedAt;
    QString closingNote;
    QList<Signal> signals;
    Diagnosis diagnosis;
    QList<Proposal> proposals;
    QList<CheckResult> checks; ///< Every attempt, oldest first.

    QList<Entry> entries;

    bool isOpen() const { return state == IncidentState::Open || state == IncidentState::Verifying; }
};

} // namespace plumbline
