#pragma once

#include "base/result.h"

#include <QDateTime>

namespace plumbline::demo {

enum class Build { Incremental, Full };

/// Does what `dbt build` would with the model as it is on disk: writes the manifest and fills the table.
Result<> playDbtBuild(const QString &folder, Build build, const QDateTime &now);

} // namespace plumbline::demo
