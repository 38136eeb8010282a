#include "config/settings.h"

#include "base/text_files.h"
#include "base/tr.h"
#include "config/sections/sections.h"
#include "config/yaml/yaml_fields.h"
#include "config/yaml/yaml_text.h"
#include "crypto/hash.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

#include <array>

namespace plumbline {
namespace {

constexpr int settingsVersion = 1;

struct Section
{
    const char *key;
    Result<> (*read)(const YamlNode &, Settings &);
};

constexpr auto settingsSections = std::to_array<Section>({
    {"timezone", sections::readTimezone},
    {"store", sections::readStore},
    {"connections", sections::readConnections},
    {"projects", sections::readProjects},
    {"calendars", sections::readCalendars},
    {"watch", sections::readWatch},
    {"monitors", sections::readMonitors},
    {"pushed", sections::readPushed},
    {"reconcile", sections::readReconciliations},
    {"definitions", sections::readDefinitions},
    {"readers", sections::readReaders},
    {"privacy", sections::readPrivacy},
    {"cost", sections::readCosts},
    {"namespaces", sections::readNamespaces},
    {"limits", sections::readLimits},
    {"serve", sections::readServe},
    {"policy", sections::readPolicy},
    {"alerts", sections::readAlerts},
});

Result<> checkTopLevel(const YamlNode &root)
{
    // Before the keys, since a newer file may have keys that this version does not know.
    const double version = root["version"].text.toDouble();
    if (version > settingsVersion)
        return root["version"].error(
            Tr::tr(
                "This file is of version %1, for a newer Plumbline; this one reads version %2. Upgrade it.")
                .arg(version)
                .arg(settingsVersion));

    QStringList known = {"version"};
    for (const Section &section : settingsSections)
        known << section.key;
    YamlFields fields(root, known);
    fields.check("version", version == settingsVersion,
                 Tr::tr("The file must say `version: %1`.").arg(settingsVersion));
    return fields.result();
}

} // namespace

Route ConnectionSettings::route() const
{
    // This goes into the ledger, and a URL's user may be a token.
    const auto address = [&](const QString &key) {
        const QUrl url(options[key]);
        return url.userInfo().isEmpty() ? options[key] : url.toString(QUrl::RemoveUserInfo);
    };
    Route route = {{"type", type}, {"url", address("url")}, {"proxy", address("proxy")}};
    if (options.contains("repository"))
        route.insert("repository", options["repository"]);
    return route;
}

QStringList Settings::connectionsOf(ConnectionFamily family) const
{
    QStringList names;
    for (const ConnectionSettings &connection : connections) {
        if (connection.family == family)
            names << connection.name;
    }
    return names;
}

Result<Settings> loadSettings(const QString &folder)
{
    const QString absolute = QDir::cleanPath(QDir(folder).absolutePath());
    const QString path = QDir(absolute).filePath(settingsFileName);
    if (!QFileInfo::exists(path))
        return Error{Tr::tr("There is no %1 in %2. Run `plumb init` there to make one.")
                         .arg(settingsFileName, absolute)};
    TRY_LET(bytes, readFile(path, maxYamlBytes));
    return sections::readSettings(bytes, absolute);
}

Result<Settings> sections::readSettings(const QByteArray &bytes, const QString &folder)
{
    Settings settings{.folder = folder, .fingerprint = sha256(bytes)};
    TRY_LET(root, parseYaml(withLineFeeds(decodeText(bytes)), settingsFileName, RepeatedKeys::Refuse));
    TRY(checkTopLevel(root));
    for (const Section &section : settingsSections)
        TRY(section.read(root[section.key], settings));
    return settings;
}

QString markOfSettings(const QString &folder)
{
    const QFileInfo file(QDir(folder).filePath(settingsFileName));
    return toRfc3339(file.lastModified()) + ' ' + QString::number(file.size());
}

Result<Settings> loadStoreSetting(const QString &folder)
{
    Settings settings{.folder = QDir::cleanPath(QDir(folder).absolutePath())};
    TRY_LET(file, readTextFile(QDir(settings.folder).filePath(settingsFileName), 16 * mebibyte));
    // Its line, and any indented ones after it.
    static const QRegularExpression member(R"(^["']?store["']?\s*:.*(\n[ \t]+\S.*)*)",
                                           QRegularExpression::MultilineOption);
    const QString text = member.match(file).captured();
    TRY_LET(root, parseYaml(text, settingsFileName, RepeatedKeys::Refuse));
    TRY(sections::readStore(root["store"], settings));
    // A new store would take the stop, and no one would see it.
    if (settings.store.isEmpty() && !QFileInfo::exists(settings.folder + "/.plumbline/store.db"))
        return Error{Tr::tr("Its `store` cannot be made out.")}.at(settingsFileName);
    return settings;
}

Result<QString> findWorkspaceFolder(const QString &start)
{
    const QString first = QDir::cleanPath(QDir(start).absolutePath());
    QDir folder(first);
    do {
        if (folder.exists(settingsFileName))
            return folder.absolutePath();
    } while (folder.cdUp());
    return Error{Tr::tr("There is no %1 in %2 or above it. Run `plumb init` to make one, or name a workspace "
                        "with -w.")
                     .arg(settingsFileName, first)};
}

} // namespace plumbline
