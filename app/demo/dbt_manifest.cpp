#include "demo/dbt_manifest.h"

#include "base/files.h"
#include "base/times.h"
#include "config/yaml/yaml_node.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace plumbline::demo {

namespace {

constexpr auto propertiesFile = "models/properties.yml";

QJsonValue jsonOfYaml(const YamlNode &node)
{
    if (node.isScalar())
        return node.text == "true" ? QJsonValue(true) : QJsonValue(node.text);
    QJsonArray items;
    QJsonObject members;
    for (const YamlNode &child : node.children) {
        items << jsonOfYaml(child);
        members[child.key] = items.last();
    }
    return node.isList() ? QJsonValue(items) : QJsonValue(members);
}

class ManifestCompiler
{
public:
    ManifestCompiler(QString project, QString package)
        : m_project(std::move(project)), m_package(std::move(package))
    {
    }

    void addSource(const YamlNode &source, const YamlNode &table)
    {
        QJsonObject node =
            tableNode(table, table["identifier"].isNull() ? table["name"].text : table["identifier"].text);
        node["source_name"] = source["name"].text;
        node["source_meta"] = jsonOfYaml(source["meta"]);
        sources[idOf("source", source["name"].text + '.' + table["name"].text)] = node;
    }

    Result<> addModel(const YamlNode &model)
    {
        static const QRegularExpression configCall(R"(\{\{\s*config\(.*?\)\s*\}\})",
                                                   QRegularExpression::DotMatchesEverythingOption);
        // As in a full refresh.
        static const QRegularExpression blockOrComment(R"(\{% if .*?\{% endif %\}|\{#.*?#\})",
                                                       QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression setting(R"((\w+)='(\w+)')");
        const QString name = model["name"].text;
        const QString file = "models/" + name + ".sql";
        TRY_LET(bytes, readFile(m_project + '/' + file, mebibyte));
        QString text = decodeText(bytes);
        QJsonObject config = jsonOfYaml(model["config"]).toObject();
        config["materialized"] = "view";
        for (const QRegularExpressionMatch &match : setting.globalMatch(configCall.match(text).captured()))
            config[match.captured(1)] = match.captured(2);

        QJsonObject node = tableNode(model, name);
        node["original_file_path"] = file;
        node["language"] = "sql";
        node["config"] = config;
        node["raw_code"] = text;
        node["compiled_code"] = resolve(QString(text).remove(configCall).remove(blockOrComment), node);
        models[idOf("model", name)] = node;
        return {};
    }

    void addExposure(const YamlNode &exposure)
    {
        QJsonObject node = plainNode(exposure);
        QString inputs;
        for (const YamlNode &input : exposure["depends_on"].children)
            inputs += "{{ " + input.text + " }}";
        resolve(inputs, node);
        exposures[idOf("exposure", exposure["name"].text)] = node;
    }

    QJsonObject sources;
    QJsonObject models;
    QJsonObject exposures;

private:
    QString idOf(const QString &type, const QString &name) const
    {
        return type + '.' + m_package + '.' + name;
    }

    QJsonObject plainNode(const YamlNode &properties) const
    {
        QJsonObject node = jsonOfYaml(properties).toObject();
        node["package_name"] = m_package;
        node["original_file_path"] = propertiesFile;
        return node;
    }

    QJsonObject tableNode(const YamlNode &properties, const QString &table) const
    {
        QJsonObject node = plainNode(properties);
        node["schema"] = "main";
        node["relation_name"] = "main." + table;
        return node;
    }

    /// Puts tables in the place of `ref` and `source`, and makes them the node's parents.
    QString resolve(QString text, QJsonObject &node) const
    {
        static const QRegularExpression call(R"(\{\{ (ref|source)\('(\w+)'(?:, '(\w+)')?\) \}\})");
        QJsonArray parents;
        for (auto match = call.match(text); match.hasMatch(); match = call.match(text)) {
            const bool isModel = match.captured(1) == "ref";
            const QString id = isModel ? idOf("model", match.captured(2))
                                       : idOf("source", match.captured(2) + '.' + match.captured(3));
            parents << id;
            text.replace(match.captured(), isModel ? "main." + match.captured(2)
                                                   : sources[id].toObject()["relation_name"].toString());
        }
        node["depends_on"] = QJsonObject{{"nodes", parents}};
        return text;
    }

    QString m_project;
    QString m_package;
};

} // namespace

Result<QJsonObject> compileManifest(const QString &project, const QDateTime &now)
{
    TRY_LET(settings, readYamlFile(project + "/dbt_project.yml", "dbt_project.yml", RepeatedKeys::LastWins));
    TRY_LET(properties, readYamlFile(project + '/' + propertiesFile, propertiesFile, RepeatedKeys::LastWins));
    ManifestCompiler compiler(project, settings["name"].text);
    for (const YamlNode &source : properties["sources"].children) {
        for (const YamlNode &table : source["tables"].children)
            compiler.addSource(source, table);
    }
    for (const YamlNode &model : properties["models"].children)
        TRY(compiler.addModel(model));
    for (const YamlNode &exposure : properties["exposures"].children)
        compiler.addExposure(exposure);
    return QJsonObject{
        {"metadata", QJsonObject{{"dbt_schema_version", "https://schemas.getdbt.com/dbt/manifest/v12.json"},
                                 {"project_name", settings["name"].text},
                                 {"adapter_type", "sqlite"},
                                 {"generated_at", toRfc3339(now)}}},
        {"sources", compiler.sources},
        {"nodes", compiler.models},
        {"exposures", compiler.exposures}};
}

} // namespace plumbline::demo
