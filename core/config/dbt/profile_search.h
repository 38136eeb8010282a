#pragma once

#include "config/settings.h"
#include "config/yaml/yaml_node.h"

namespace plumbline {

/// The profile that `connection` names, from the profiles.yml that dbt would read. It has `outputs`.
Result<YamlNode> findDbtProfile(const ConnectionSettings &connection);

/// Where dbt runs, and so where a relative path in a profile starts.
QStringList dbtWorkingFolders(const ConnectionSettings &connection);

} // namespace plumbline
