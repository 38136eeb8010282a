#pragma once

#include "model/attestation.h"
#include "model/diagnosis.h"
#include "model/entry.h"
#include "model/proposal.h"
#include "model/severity.h"
#include "model/signal.h"
#include "model/tuning.h"

namespace plumbline {

enum class IncidentState { Open, Verifying, Resolved, Dismissed };
inline QStringList namesOf(IncidentState)
{
    return {"open", "verifying", "resolved", "dismissed"};
}

/// Why an incident was closed without a repair.
enum class Dismissal { FalseAlarm, RealFault, NewNormal, Merged };
inline QStringList namesOf(Dismissal)
{
    return {"false_alarm", "real_fault", "new_normal", "merged"};
}

/// What people have said of an incident.
struct Handling
{
    QString acknowledgedBy;
    QString assignee;
    QDateTime snoozedUntil;
    std::optional<Dismissal> dismissal;
    QString mergedInto;
    QList<MetricLesson> taught; ///< By its dismissal.

    bool isSnoozed(const QDateTime &now) const { return snoozedUntil.isValid() && now < snoozedUntil; }
};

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
    Rating rating; ///< The highest that it has had; with no reason until it has been rated.
    Handling handling;
    QList<Proposal> proposals;
    QList<CheckResult> checks; ///< Every attempt, oldest first.
    QList<Attestation> attestations;
    QList<AddedEvidence> addedEvidence;
    qint64 closingEntry = 0; ///< Its number.

    QList<Entry> entries;

    bool isOpen() const { return state == IncidentState::Open || state == IncidentState::Verifying; }
};

} // namespace plumbline
