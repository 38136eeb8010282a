#pragma once

#include "config/dbt_profile.h"
#include "config/dbt_project_file.h"
#include "lineage/dbt_project.h"

namespace plumbline {

struct FoundConnection
{
    ConnectionSettings settings; ///< Its target starts as the likeliest one to be production.
    DbtProfile profile;
};

struct FoundProject
{
    QString folder;
    DbtProjectFile file;
    std::optional<DbtProject> manifest;
    qsizetype connection = 0; ///< An index into the survey's connections.
};

/// What a folder holds that a new workspace can be made from.
struct Survey
{
    QString folder;
    QList<FoundConnection> connections;
    QList<FoundProject> projects;
};

/// Reads the dbt projects in `folder` or up to two levels below it, with their profiles and manifests.
/// `profilesFolder` stands for dbt's --profiles-dir. It runs nothing and writes nothing.
Result<Survey> surveyFolder(const QString &folder, const QString &profilesFolder = {});

/// The target whose name says that it is production. Empty if there is none.
QString targetNamedProduction(const DbtProfile &profile);

} // namespace plumbline
