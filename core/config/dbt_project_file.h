#pragma once

#include "base/result.h"

#include <QStringList>

namespace plumbline {

inline constexpr auto dbtProjectFileName = "dbt_project.yml";

/// What Plumbline needs of dbt_project.yml. Paths are from the project, unless they are absolute.
struct DbtProjectFile
{
    QString name;
    QString profile;
    QString targetPath = "target";
    QStringList modelPaths = {"models"};
    QStringList testPaths = {"tests"};
};

Result<DbtProjectFile> loadDbtProjectFile(const QString &projectFolder);

} // namespace plumbline
