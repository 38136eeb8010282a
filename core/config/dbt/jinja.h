#pragma once

#include "config/yaml/yaml_node.h"

namespace plumbline {

struct RenderedValue
{
    QString text;
    QStringList secrets;        ///< The DBT_ENV_SECRET_ values in it.
    std::optional<Error> unset; ///< If it needs a variable that is not set. The text is then empty.
};

/// Renders the Jinja that people put in dbt's settings: `env_var`, literals, `~` and simple filters.
/// An error gives the place, and nothing of the value.
Result<RenderedValue> renderJinja(const YamlNode &node);

/// The same, with an unset variable as an error.
Result<QString> renderedText(const YamlNode &node);

/// dbt's setting `name` (such as PROFILES_DIR) from the environment, under its newer name or its older.
QString dbtEnvironmentSetting(const QString &name);

} // namespace plumbline
