#pragma once

#include "config/settings.h"

namespace plumbline {

/// Where one target of a dbt profile builds. It holds no secret.
struct DbtTarget
{
    QString name;
    QString type;
    QString database; ///< Empty, as `schema` is, if it needs a variable that is not set.
    QString schema;
};

struct DbtProfile
{
    QString file;
    QString defaultTarget;
    QList<DbtTarget> targets;
};

/// Finds profiles.yml as dbt does, and reads the targets of the profile that `connection` names.
Result<DbtProfile> loadDbtProfile(const ConnectionSettings &connection);

} // namespace plumbline
