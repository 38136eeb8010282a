#pragma once

#include <QString>

namespace plumbline::testing {

/// A file of this repository.
QString sourcePath(const QString &relative);

/// A file of the outside data beside the repository, which may be absent.
QString sharedPath(const QString &relative);

/// A program of this build.
QString programPath(const QString &name);

} // namespace plumbline::testing
