#pragma once

#include "config/settings.h"
#include "lineage/readers/meltano.h"
#include "lineage/readers/meltano/project_files.h"

namespace plumbline {

struct MeltanoRules
{
    MeltanoProject project;
    meltano::ProjectFiles files;
    /// Extractors that declare no `catalog` capability here, and so may ignore their rules. In `project` the
    /// rules apply.
    QStringList withoutCatalog;
};

/// The files that decide what a Meltano project extracts, as they are at one commit, or as an edit leaves
/// them.
struct MeltanoSnapshot
{
    /// With no `revision`, those on disk.
    static Result<MeltanoSnapshot> take(const ProjectSettings &project, const QString &revision);

    const ProjectSettings *project = nullptr;
    QMap<QString, QByteArray> files; ///< By their paths from the project's folder.

    /// With the variables of this process, and of the `.env` on disk.
    Result<MeltanoRules> read() const;
};

/// Whether a file of that name can be among them.
bool canHoldMeltanoRules(const QString &path);

} // namespace plumbline
