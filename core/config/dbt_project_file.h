#pragma once

#include "base/result.h"

#include <QStringList>

namespace plumbline {

/// What Plumbline needs of dbt_project.yml. Paths are relative to the project.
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
