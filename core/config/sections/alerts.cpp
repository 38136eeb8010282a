#include "base/enum_names.h"
#include "base/text.h"
#include "base/tr.h"
#include "config/kinds.h"
#include "config/sections/sections.h"
#include "config/yaml/yaml_fields.h"

namespace plumbline::sections {
namespace {

bool isSlackBot(const ConnectionSettings &connection)
{
    return connection.type == "slack" && connection.options.contains("token");
}

Result<AlertAddress> readAddress(const YamlNode &node, YamlFields &fields, const Settings &settings)
{
    AlertAddress address;
    fields.read("channel", address.channel);
    TRY(fields.result());
    TRY_LET(name, connectionOf(node, settings, ConnectionFamily::Alerts, "to"));
    address.connection = name;
    const ConnectionSettings connection = settings.connections[name];
    fields.check("channel", address.channel.isEmpty() || isSlackBot(connection),
                 Tr::tr("Only a Slack bot can choose a `channel`, and `%1` is none.").arg(name));
    fields.check("channel",
                 !address.channel.isEmpty() || !isSlackBot(connection) ||
                     connection.options.contains("channel"),
                 Tr::tr("`%1` has no `channel`, so give one here, in quotes: \"#data\".").arg(name));
    TRY(fields.result());
    if (address.channel == connection.options.value("channel"))
        address.channel.clear();
    return address;
}

void readNamesAmong(YamlFields &fields, const QString &key, const QStringList &known, const QString &where,
                    QStringList &names)
{
    fields.read(key, names);
    for (const QString &name : names) {
        fields.check(key, known.contains(name),
                     known.isEmpty() ? Tr::tr("`%1` is not under `%2`. Add it there.").arg(name, where)
                                     : Tr::tr("`%1` is not under `%2`, where the nearest is `%3`.")
                                           .arg(name, where, nearestWord(name, known)));
    }
}

Result<AlertRoute> readRoute(const YamlNode &node, const Settings &settings)
{
    AlertRoute route;
    QString severity = enumName(route.severity);
    YamlFields fields(node, {"to", "channel", "domains", "severity", "copy"});
    readNamesAmong(fields, "domains", settings.policy.domains.keys(), "policy.domains", route.domains);
    readNamesAmong(fields, "copy", settings.alerts.people.keys(), "alerts.people", route.copies);
    fields.readChoice("severity", namesOf(route.severity), severity);
    TRY_LET(address, readAddress(node, fields, settings));
    route.to = address;
    route.severity = enumNamed<Severity>(severity).value_or(route.severity);
    return route;
}

} // namespace

Result<> readAlerts(const YamlNode &node, Settings &settings)
{
    TRY(YamlFields(node, {"routes", "people"}).result());
    TRY_LET(people, namedMembers(node["people"]));
    for (const YamlNode &person : people) {
        YamlFields fields(person, {"to", "channel"});
        TRY_LET(address, readAddress(person, fields, settings));
        if (isPager(settings.connections[address.connection].type))
            return person.error(Tr::tr("`%1` pages a team. A person is reached through Slack or a webhook.")
                                    .arg(address.connection));
        settings.alerts.people.insert(person.key, address);
    }

    for (auto domain = settings.policy.domains.cbegin(); domain != settings.policy.domains.cend(); ++domain) {
        for (const QString &person : domain->copies) {
            if (!settings.alerts.people.contains(person) && !settings.policy.people.contains(person))
                return node["people"].error(
                    Tr::tr("The domain `%1` copies `%2`, who is under neither `alerts.people` nor "
                           "`policy.people`. Mend the name, or add them.")
                        .arg(domain.key(), person));
        }
    }

    TRY_LET(routes, listItems(node["routes"]));
    for (const YamlNode &item : routes) {
        TRY_LET(route, readRoute(item, settings));
        settings.alerts.routes << route;
    }
    if (!node["routes"].isNull())
        return {};
    for (const QString &name : settings.connectionsOf(ConnectionFamily::Alerts)) {
        const ConnectionSettings connection = settings.connections[name];
        if (isSlackBot(connection) && !connection.options.contains("channel"))
            return Error{Tr::tr("`%1` needs a `channel`, in quotes: \"#data\".").arg(name)}.at(
                connection.place);
        settings.alerts.routes << AlertRoute{.to = {name}};
    }
    return {};
}

} // namespace plumbline::sections
