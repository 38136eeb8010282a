#pragma once

#include "engine/workspace.h"

#include <QJsonArray>

namespace plumbline::api {

/// The contract's six kinds of incident.
QStringList incidentKinds();
QString incidentKindOf(const QString &causeKind);
/// By its cause or, with none, by what signalled.
QString incidentKindOf(const Incident &incident);

/// No probability: 1 for confirmed, 0.5 for suspected, and else 0.
double confidenceOf(CauseStatus status);

/// The names of its origin, its root, and what has signalled.
QStringList affectedResourcesOf(const Incident &incident);

/// What the contract's incidents all have, with Plumbline's `state`, `cause` and `damage`.
QJsonObject incidentSummaryJson(const Incident &incident);
/// What every reply about one diagnosis adds to the contract.
QJsonObject diagnosisJson(const Workspace &workspace, const Incident &incident);
QJsonObject proposalSummaryJson(const Workspace &workspace, const Proposal &proposal);

/// Its own, and the facts that were drafted from it.
QList<Proposal> proposalsFor(const Workspace &workspace, const Incident &incident);

/// The one that `incidentId` names, as the ledger now has it.
Result<Incident> incidentArgument(Workspace &workspace, const QJsonObject &arguments);
/// `limit`: 20 unless it is given.
qsizetype limitArgument(const QJsonObject &arguments);

} // namespace plumbline::api
