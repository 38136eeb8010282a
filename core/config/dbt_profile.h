#pragma once

#include "config/connection.h"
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
    QString defaultTarget; ///< Empty if it needs a variable that is not set.
    QList<DbtTarget> targets;
};

/// Finds profiles.yml as dbt does, and reads the targets of the profile that `connection` names.
Result<DbtProfile> loadDbtProfile(const ConnectionSettings &connection);

/// The connection that the chosen target makes. If `unsetVariables` is given, a variable that is not set
/// is described there instead of failing.
Result<Connection> resolveDbtTarget(const ConnectionSettings &connection,
                                    QStringList *unsetVariables = nullptr);

/// The folder that the environment tells dbt to take profiles.yml from, as written. Empty if it names none.
QString dbtProfilesFolderOfEnvironment();

} // namespace plumbline
