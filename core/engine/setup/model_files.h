#pragma once

#include "config/dbt_project_file.h"
#include "lineage/dbt_project.h"

namespace plumbline {

/// The models of a project that has no manifest, as far as their own files tell.
Result<QList<DbtNode>> modelsFromFiles(const QString &projectFolder, const DbtProjectFile &project);

} // namespace plumbline
