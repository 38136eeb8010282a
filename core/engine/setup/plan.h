#pragma once

#include "engine/setup/survey.h"

namespace plumbline {

/// A workspace that is ready to be written. Its paths are as plumbline.yml will have them.
struct WorkspacePlan
{
    QString folder;
    QList<ConnectionSettings> connections;
    QList<ProjectSettings> projects;
    QMap<QString, Job> jobs;
    QStringList notices; ///< What the user should know or do, each with its remedy.
};

/// Takes each connection's target as production. A target that can never connect is an error; one that
/// only lacks a variable in this environment is a notice.
Result<WorkspacePlan> planWorkspace(const Survey &survey, const QDateTime &now);

} // namespace plumbline
