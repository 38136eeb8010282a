#include "base/tr.h"
#include "config/sections/sections.h"
#include "config/yaml/yaml_fields.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace plumbline::sections {
namespace {

/// Unlike names, arguments are taken exactly: spaces and empty ones too.
Result<QStringList> readCommand(const YamlNode &node)
{
    if (!node.isList())
        return node.error(Tr::tr("`command` must be a list of the program and its arguments, since no shell "
                                 "reads it: `[dbt, build, --select, orders]`."));
    QStringList command;
    for (const YamlNode &argument : node.children) {
        if (!argument.isScalar())
            return argument.error(
                Tr::tr("Argument %1 of `command` is not text. Put it in quotes.").arg(command.size() + 1));
        command << argument.text;
    }
    const QString program = command.value(0).trimmed();
    // Only a path can have a space in it.
    if (program.isEmpty() || (program.contains(' ') && !program.section(' ', 0, 0).contains('/')))
        return node.error(Tr::tr("`command` must start with a program alone. Put commas between it and each "
                                 "argument: `[dbt, build, --select, orders]`."));
    return command;
}

Result<Job> readCommandJob(const YamlNode &node)
{
    Job job;
    YamlFields fields(node, {"command", "dir", "rebuilds", "wait_for_ci", "via"});
    fields.require({"command"});
    fields.read("dir", job.directory);
    fields.read("rebuilds", job.rebuilds);
    fields.read("wait_for_ci", job.waitsForCi);
    TRY(fields.result());
    TRY_LET(command, readCommand(node["command"]));
    job.command = command;
    job.directory = QDir::cleanPath(job.directory);
    return job;
}

/// What is not in quotes, and is a number or a truth value to JSON, is that. All else is text.
QJsonValue parameterValue(const YamlNode &node)
{
    QJsonArray items;
    QJsonObject members;
    switch (node.kind) {
    case YamlNode::Kind::List:
        for (const YamlNode &item : node.children)
            items << parameterValue(item);
        return items;
    case YamlNode::Kind::Map:
        for (const YamlNode &member : node.children)
            members.insert(member.key, parameterValue(member));
        return members;
    case YamlNode::Kind::Null:
        return {};
    case YamlNode::Kind::Scalar:
        break;
    }
    items = QJsonDocument::fromJson('[' + node.text.toLower().toUtf8() + ']').array();
    const QJsonValue plain = items.size() == 1 && !node.isQuoted ? items.first() : QJsonValue();
    return plain.isBool() || plain.isDouble() ? plain : node.text;
}

Result<Job> readOrchestratedJob(const YamlNode &node, const Settings &settings)
{
    if (node.keys().contains("command"))
        return node["command"].error(
            Tr::tr("A job has a `command`, or `via` and `job`. Remove one of them."));
    Job job;
    QStringList may = {"run"};
    YamlFields fields(node, {"via", "job", "parameters", "may", "rebuilds", "wait_for_ci"});
    fields.require({"via", "job"});
    fields.read("job", job.name);
    fields.read("rebuilds", job.rebuilds);
    fields.read("wait_for_ci", job.waitsForCi);
    fields.read("may", may);
    job.mayRun = may.removeAll("run") > 0;
    job.mayHold = may.removeAll("hold") > 0;
    fields.check("may", may.isEmpty() && (job.mayRun || job.mayHold),
                 Tr::tr("`may` must be `run`, `hold` or `[run, hold]`."));
    const YamlNode parameters = node["parameters"];
    fields.check("parameters", parameters.isNull() || parameters.isMap(),
                 Tr::tr("`parameters` must be a map, as in `{full_refresh: true}`."));
    TRY(fields.result());
    TRY_LET(via, connectionOf(node, settings, ConnectionFamily::Orchestrator, "via"));
    job.via = via;
    job.route = settings.connections[via].route();
    if (!parameters.children.isEmpty())
        job.parameters = QString::fromUtf8(
            QJsonDocument(parameterValue(parameters).toObject()).toJson(QJsonDocument::Compact));
    return job;
}

} // namespace

Result<Job> readJob(const YamlNode &node, const Settings &settings)
{
    const QStringList keys = node.keys();
    return keys.contains("via") || keys.contains("job") ? readOrchestratedJob(node, settings)
                                                        : readCommandJob(node);
}

} // namespace plumbline::sections
