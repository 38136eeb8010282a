#pragma once

#include "base/result.h"

#include <QByteArray>
#include <QStringList>

namespace plumbline {

// `revision` is as Git spells one: a hash, or `HASH^`. Paths run from the project's folder.

/// A project's regular files at a revision.
Result<QStringList> listFilesAt(const QString &projectFolder, const QString &revision);

Result<QByteArray> readFileAt(const QString &projectFolder, const QString &revision, const QString &path);

} // namespace plumbline
