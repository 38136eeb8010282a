#pragma once

#include "base/result.h"
#include "model/incident.h"

namespace plumbline {

class Workspace;

/// An observation of an incident, and what it is there for.
struct ListedEvidence
{
    enum class Role { Cause, ToSettle, Finding, Added, OtherCause };

    Role role = Role::Cause;
    QString cause; ///< The kind that it bears on, if any.
    Evidence evidence;
};

inline QStringList namesOf(ListedEvidence::Role)
{
    return {"cause", "to_settle", "finding", "added", "other_cause"};
}

/// In the order of the roles, each once. A query that names no connection gets that of the incident's root.
QList<ListedEvidence> evidenceOf(const Incident &incident);

/// Those that evidence can bear on.
QStringList causeKinds();

/// Records what a person or an assistant has seen, which makes the incident due for a new diagnosis. Its `by`
/// is unproven. Its figures are never taken from the caller: Plumbline runs its query, which must give one
/// row of numbers.
Result<> recordEvidence(Workspace &workspace, const QString &incident, AddedEvidence added);

/// Records it, and diagnoses again.
Result<> addEvidence(Workspace &workspace, const QString &incident, const AddedEvidence &added);

/// Brings an open incident's rating and drafts in line with its diagnosis, and runs nothing. Gives what kept
/// a fix from being drafted, if anything did.
Result<QString> draftFixes(Workspace &workspace, const QString &incident);

/// `NAME=VALUE`, separated by line breaks or by commas.
Result<QMap<QString, QString>> parseDetails(const QString &text);

} // namespace plumbline
