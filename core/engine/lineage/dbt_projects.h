#pragma once

#include "engine/lineage/origin_store.h"
#include "engine/workspace.h"

namespace plumbline {

struct ProjectsRead
{
    QList<Project> projects;
    QStringList notices;
    QMap<QString, QString> unread;     ///< Why a project, by its path, has no manifest at all to go by.
    QMap<QString, DbtProject> changed; ///< By path: those that differ from what is stored.
};

/// Reads each project's manifest, unless it is the one that is stored. Where it is absent or from another
/// target, the last good one stays. A broken one is an error.
Result<ProjectsRead> readProjects(Workspace &workspace, OriginStore &origins);

/// The stored projects; one that no scan has stored yet is read now.
Result<ProjectsRead> knownProjects(Workspace &workspace, OriginStore &origins);

Result<> storeProjects(Workspace &workspace, const ProjectsRead &read);

/// The error with which a scan would stop at a manifest.
Result<> checkManifests(Workspace &workspace);

/// Whether a manifest on this machine is not the very file that the last scan read.
Result<bool> hasUnreadManifest(Workspace &workspace);

/// Empty if it has none on this machine.
Result<QString> manifestPathOf(const ProjectSettings &settings);

/// Where dbt leaves the results of a project's last command.
Result<QString> runResultsPathOf(const ProjectSettings &settings);

/// Of a manifest and the catalog beside it.
QString stampOfManifest(const QString &path);

} // namespace plumbline
