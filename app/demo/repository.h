#pragma once

#include "base/result.h"

#include <QDateTime>

namespace plumbline::demo {

/// Makes `folder` a Git repository, with its files as the first commit on `main`.
Result<> commitProject(const QString &folder, const QDateTime &when);

/// Applies a diff to the files and commits it.
Result<> commitDiff(const QString &folder, const QString &diff, const QDateTime &when);

} // namespace plumbline::demo
