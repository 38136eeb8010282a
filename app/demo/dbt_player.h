#pragma once

#include "base/result.h"

#include <QDateTime>

namespace plumbline::demo {

enum class Build { Incremental, Full };

/// Does what `dbt build` would with a project as it is on disk: writes its manifest, and builds its models in
/// the SQLite file `database`.
Result<> playDbtBuild(const QString &project, const QString &database, Build build, const QDateTime &now);

} // namespace plumbline::demo
