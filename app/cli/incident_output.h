#pragma once

#include "approve/receipt.h"
#include "engine/views.h"

#include <QJsonArray>

namespace plumbline::cli {

QJsonArray incidentsJson(const QList<IncidentView> &incidents, const QDateTime &now);

QJsonObject handlingJson(const Incident &incident, const QDateTime &now);

/// An open incident in brief; one that is closed or snoozed in a line.
QString incidentText(const IncidentView &view, const QDateTime &now);
/// With all its symptoms and comments, whatever its state.
QString wholeIncidentText(const IncidentView &view, const QDateTime &now);

/// `as a false alarm`.
QString dismissalText(const Handling &handling);

QString receiptPlainText(const Receipt &receipt);

} // namespace plumbline::cli
