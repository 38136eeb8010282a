#pragma once

#include "base/result.h"

#include <QDateTime>

namespace plumbline::demo {

/// Commits all files to `main`. The first call makes `folder` a Git repository.
Result<> commitFiles(const QString &folder, const QString &subject, const QDateTime &when);

/// Applies a diff to the files and commits it.
Result<> commitDiff(const QString &folder, const QString &diff, const QString &subject,
                    const QDateTime &when);

} // namespace plumbline::demo
