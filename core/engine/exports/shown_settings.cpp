#include "engine/exports/shown_settings.h"

#include "config/connection.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace plumbline {
namespace {

constexpr auto withheld = "[withheld]";

/// A token can be anywhere else in a URL.
QString serverOfUrl(const QString &url)
{
    const QUrl parsed(url);
    const QString server =
        parsed.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    return server == url || server + '/' == url ? url : server + '/' + withheld;
}

QString shownOption(const QString &key, const QString &value)
{
    static const QStringList addresses = {"url", "proxy", "schema_registry"};
    static const QStringList places = {"type",    "host",     "port",      "brokers",    "account",
                                       "project", "location", "warehouse", "catalog",    "database",
                                       "dataset", "schema",   "topics",    "repository", "environment",
                                       "channel", "sslmode",  "tls"};
    static const QRegularExpression plain(R"(\A[\w .,:/#*-]*\z)");
    if (value.isEmpty() || isSecretReference(value))
        return value;
    if (addresses.contains(key))
        return serverOfUrl(value);
    if (key == "path")
        return QFileInfo(value).fileName();
    return places.contains(key) && plain.match(value).hasMatch() ? value : withheld;
}

void withholdOptions(QMap<QString, QString> &options)
{
    for (auto option = options.begin(); option != options.end(); ++option)
        *option = shownOption(option.key(), *option);
}

Policy shownPolicy(Policy policy, const Policy &inForce)
{
    for (auto job = policy.jobs.begin(); job != policy.jobs.end(); ++job) {
        const Job known = inForce.jobs.value(job.key());
        if (job->command != known.command && job->command.size() > 1)
            job->command = {job->command.first(), withheld};
        if (job->parameters != known.parameters && !job->parameters.isEmpty())
            job->parameters = withheld;
        if (job->route != known.route)
            withholdOptions(job->route);
    }
    for (auto host = policy.codeHosts.begin(); host != policy.codeHosts.end(); ++host) {
        if (*host != inForce.codeHosts.value(host.key()))
            withholdOptions(*host);
    }
    return policy;
}

} // namespace

SettingsPart shownSettings(const Settings &settings, const Policy &inForce)
{
    SettingsPart shown{QString::fromUtf8(settings.timezone.id())};
    for (const Calendar &calendar : settings.calendars)
        shown.calendars.insert(calendar.name(), calendar.days());
    if (settings.policy != inForce)
        shown.waitingPolicy = shownPolicy(settings.policy, inForce);
    return shown;
}

ConnectionView shownConnection(ConnectionView view)
{
    withholdOptions(view.settings.options);
    return view;
}

} // namespace plumbline
