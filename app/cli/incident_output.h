#pragma once

#include "approve/receipt.h"
#include "engine/views.h"

#include <QJsonArray>

namespace plumbline::cli {

QJsonArray incidentsJson(const QList<IncidentView> &incidents);

/// An open incident in full; a closed one in a line.
QString incidentText(const IncidentView &view, const QDateTime &now);

/// All that a person signs.
QString proposalText(const Proposal &proposal);

QString receiptPlainText(const Receipt &receipt);

} // namespace plumbline::cli
