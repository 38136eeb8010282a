#pragma once

#include "base/result.h"
#include "lifecycle/cost/cost_report.h"

namespace plumbline {

class Store;
class Workspace;

/// By connection.
Result<QMap<QString, Bill>> storedBills(Store &store);
/// The days that have been read, of those from `from` to `to`.
Result<SpendDays> storedSpend(Store &store, const QString &connection, const QDate &from, const QDate &to);

/// Reads each bill that is due or, if `isAsked`, all. Settled days become points, which may open an incident.
/// Gives why any could not be read.
Result<QStringList> readBills(Workspace &workspace, bool isAsked = false);

/// From the store, one for each connection. By default, of the last 30 days.
Result<QList<CostReport>> costReports(Workspace &workspace, QDate from = {}, QDate to = {});

} // namespace plumbline
