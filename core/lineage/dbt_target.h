#pragma once

#include "config/dbt_profile.h"
#include "lineage/dbt_project.h"

namespace plumbline {

/// A manifest names no target, so its schemas must tell. Empty if they fit `target`; else what does
/// not fit, and the remedy.
QString otherTargetProblem(const DbtProject &project, const DbtProfile &profile, const QString &target);

/// Says if the manifest is more than a week old, or older than a model file under `projectFolder`.
QStringList manifestNotices(const DbtProject &project, const QString &projectFolder, const QDateTime &now);

} // namespace plumbline
