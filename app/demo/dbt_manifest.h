#pragma once

#include "base/result.h"

#include <QDateTime>
#include <QJsonObject>

namespace plumbline::demo {

/// What dbt would write of a project whose models are all in `models/`, and listed in
/// `models/properties.yml`.
Result<QJsonObject> compileManifest(const QString &project, const QDateTime &now);

} // namespace plumbline::demo
