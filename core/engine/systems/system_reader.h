#pragma once

#include "engine/workspace.h"
#include "model/stored_system.h"

namespace plumbline {

/// Starts the name of the origin of lineage that a system is.
inline const QString systemPrefix = QStringLiteral("system:");

inline constexpr int daysOfActivity = 35;

struct SystemReading
{
    QList<Activity> activities; ///< New or changed ones; they join those that are stored.
    Fragment lineage;
    QJsonObject state; ///< Whatever else is to be kept; the next reading is given it.
    QStringList notices;
};

/// How a scan reads one outside system: an orchestrator, a stream, a loader, a BI tool or a code host.
struct SystemReader
{
    QString name; ///< `dagster:CONNECTION`.
    bool givesLineage = false;
    /// Runs on a thread of its own, so it owns all that it uses. What happened before `since` has been read.
    std::function<Result<SystemReading>(const QJsonObject &state, const QDateTime &since)> read;
    bool onlyDescribes =
        false; ///< Its lineage has no edges, so its failure casts no doubt on a blast radius.
    bool feedsMonitors = false; ///< It fetches files that they read, so they wait a little for it.
};

/// One for each system that the workspace names. A reader whose secrets are lacking fails when it is read.
QList<SystemReader> systemReaders(Workspace &workspace);
/// Likewise, for those whose reading depends on the graph that this scan has put together.
Result<QList<SystemReader>> graphSystemReaders(Workspace &workspace);

/// By name.
Result<QMap<QString, StoredSystem>> storedSystems(Store &store);

} // namespace plumbline
