#pragma once

#include "detect/measurement.h"
#include "detect/table/table_state.h"

namespace plumbline {

/// What each monitor found at the last scan.
Result<MonitorStatuses> loadStatuses(Store &store);
Result<MonitorStatuses> loadStatusesOf(Store &store, const QStringList &assets);
/// With the keys that a reconciliation names, which may be personal: for a screen, and never to be recorded.
Result<MonitorStatuses> loadStatusesToShow(Store &store);
/// As they are stored, by key.
QMap<QString, QJsonObject> statusDocuments(const QList<MonitorStatus> &statuses);
Result<> replaceStatuses(Store &store, const QList<MonitorStatus> &statuses);
/// Adds or replaces that of one monitor, which has an asset.
Result<> updateStatus(Store &store, const MonitorStatus &status);

/// The document of one table, by its asset's id and its monitor's suffix.
struct StoredTable
{
    Coverage coverage;
    std::optional<TableState> state; ///< None if it is not watched.

    static void fields(auto &self, auto &&field)
    {
        field("coverage", self.coverage);
        field("state", self.state);
    }
};

} // namespace plumbline
