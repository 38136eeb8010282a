#pragma once

#include "config/settings.h"
#include "connectors/code/unified_diff.h"

namespace plumbline {

/// A project's file as the deployed branch holds it, for a diff to start from.
struct DeployedText
{
    /// `file` is named from the project's folder. The error says why it cannot be edited.
    static Result<DeployedText> read(const ProjectSettings &project, const QString &file);

    QString path; ///< From the repository's root.
    QString text; ///< Without a byte order mark; with its own line breaks.
    QByteArray bytes;

    /// Keeps the byte order mark.
    FileChange changedTo(const QString &newText) const;
};

} // namespace plumbline
