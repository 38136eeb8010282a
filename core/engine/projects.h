#pragma once

#include "engine/workspace.h"

namespace plumbline {

struct ProjectsRead
{
    QList<Project> projects;
    QStringList notices;
    QMap<QString, QString> unread; ///< Why a project, by its path, has no manifest at all to go by.
};

/// Reads each project's manifest. Where that is absent or from another target, the last good one stays.
/// A broken one is an error. Stores nothing.
Result<ProjectsRead> readProjects(Workspace &workspace);

Result<> storeProjects(Store &store, const QList<Project> &projects);

/// The stored projects; one that no scan has stored yet is read now.
Result<QList<Project>> knownProjects(Workspace &workspace);

/// Adds a dbt manifest to the graph, in place of any earlier import of that project. It is not monitored.
Result<DbtProject> importManifest(Workspace &workspace, const QString &path);

} // namespace plumbline
