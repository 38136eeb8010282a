#pragma once

#include "config/settings.h"
#include "config/yaml/yaml_node.h"

/// The readers of plumbline.yml's top-level keys. Each may use what those before it put in `settings`.
namespace plumbline::sections {

/// All of a file, as if it were the plumbline.yml of `folder`.
Result<Settings> readSettings(const QByteArray &bytes, const QString &folder);

Result<> readTimezone(const YamlNode &node, Settings &settings);
Result<> readStore(const YamlNode &node, Settings &settings);
Result<> readConnections(const YamlNode &node, Settings &settings);
Result<> readProjects(const YamlNode &node, Settings &settings);
Result<> readCalendars(const YamlNode &node, Settings &settings);
Result<> readWatch(const YamlNode &node, Settings &settings);
Result<> readMonitors(const YamlNode &node, Settings &settings);
Result<> readPushed(const YamlNode &node, Settings &settings);
Result<> readReconciliations(const YamlNode &node, Settings &settings);
Result<> readDefinitions(const YamlNode &node, Settings &settings);
Result<> readReaders(const YamlNode &node, Settings &settings);
Result<> readPrivacy(const YamlNode &node, Settings &settings);
Result<> readCosts(const YamlNode &node, Settings &settings);
Result<> readNamespaces(const YamlNode &node, Settings &settings);
Result<> readLimits(const YamlNode &node, Settings &settings);
Result<> readServe(const YamlNode &node, Settings &settings);
Result<> readPolicy(const YamlNode &node, Settings &settings);
Result<> readAlerts(const YamlNode &node, Settings &settings);

/// One of the policy's jobs.
Result<Job> readJob(const YamlNode &node, const Settings &settings);

/// The `type` of a connection or project, as `known` spells it.
Result<QString> typeOf(const YamlNode &item, const QStringList &known);

/// The connection that `item` names under `key`, or the only one of that family.
Result<QString> connectionOf(const YamlNode &item, const Settings &settings,
                             ConnectionFamily family = ConnectionFamily::Warehouse,
                             const QString &key = "connection");

} // namespace plumbline::sections
