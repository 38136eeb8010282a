#pragma once

#include "config/yaml/yaml_node.h"
#include "connectors/code/code_change.h"
#include "lineage/dbt_project.h"

namespace plumbline {

// What a review reads from a dbt project's own files, where no manifest of that commit is at hand.

/// The text of each macro, by its name.
QMap<QString, QString> macrosIn(const QString &file);

/// `names`, and the macros that call one of them, however indirectly.
QSet<QString> withCallers(QSet<QString> names, const QMap<QString, QString> &macros);

/// The arguments of a model's `config` that can bear on its rows or its place, as text.
QMap<QString, QString> configOfModel(const QString &code);

/// The same from a properties file: by `orders` for a model, and by `shop.orders` for a source.
QMap<QString, QMap<QString, QString>> configsIn(const YamlNode &properties);

/// The keys whose values differ, or that only one has.
QStringList differingKeys(const QMap<QString, QString> &one, const QMap<QString, QString> &other);

/// The ids of the nodes that `code` names in `ref` and `source`.
QStringList referencesIn(const QString &code, const DbtProject &project);

/// The names in a seed's first line.
QStringList columnsOfSeed(const QString &csv);

} // namespace plumbline
