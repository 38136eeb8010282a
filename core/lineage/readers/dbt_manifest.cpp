#include "lineage/readers/dbt_manifest.h"

#include "base/files.h"
#include "base/times.h"
#include "base/tr.h"
#include "lineage/readers/column_hints.h"
#include "lineage/readers/dbt_history.h"
#include "lineage/readers/dbt_lineage.h"
#include "lineage/readers/dbt_relation.h"
#include "lineage/readers/dbt_semantics.h"
#include "lineage/readers/json_view.h"
#include "lineage/readers/manifest_tests.h"
#include "model/platform.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace plumbline {
namespace {

constexpr qint64 maxManifestBytes = 1024 * mebibyte;
constexpr int oldestManifestSchema = 4;

QString personOf(const JsonView &owner)
{
    return owner["name"].orElse(owner["email"]).orElse(owner).texts().join(", ");
}

/// The first of a node's own `meta`, and its source's, in which `find` finds anything.
JsonView inMeta(const JsonView &node, const auto &find)
{
    return find(node["config"]["meta"]).orElse(find(node["meta"])).orElse(find(node["source_meta"]));
}

JsonView ownMeta(const JsonView &node, std::string_view key)
{
    return inMeta(node, [&](const JsonView &meta) { return meta["plumbline"][key]; });
}

void readMonitorMeta(const JsonView &monitor, DbtNode &node)
{
    // Text, where a variable gave it.
    const QString word = monitor.json().remove('"').toLower();
    if (monitor.isObject()) {
        node.isMonitored = true;
        node.monitor = QJsonDocument::fromJson(monitor.json().toUtf8()).object();
    } else if (word == "true" || word == "false") {
        node.isMonitored = word == "true";
    } else {
        node.hasUnclearMonitor = monitor.isPresent();
    }
}

void readSelectable(const JsonView &json, DbtNode &node)
{
    node.propertiesFile = json["patch_path"].text().section("://", -1).replace('\\', '/');
    node.fqn = json["fqn"].texts();
    node.tags = json["tags"].texts() + json["config"]["tags"].texts();
    node.tags.removeDuplicates();
    node.group = json["group"].orElse(json["config"]["group"]).text();
}

void readColumnMarks(const JsonView &json, DbtNode &node)
{
    json["columns"].forEachMember([&](const QString &key, const JsonView &column) {
        const QString name = plainColumn(key).isEmpty() ? key : plainColumn(key);
        if (const QStringList tags = column["tags"].texts() + column["config"]["tags"].texts();
            !tags.isEmpty())
            node.columnTags[name] = tags;
        const JsonView said = ownMeta(column, "personal").orElse(inMeta(column, [](const JsonView &meta) {
            return meta["pii"].orElse(meta["contains_pii"]).orElse(meta["personal"]);
        }));
        // Teams also write there what kind of data it is.
        if (said.isPresent())
            node.personalColumns[name] =
                !QStringList{"false", "no", "none", "0"}.contains(said.json().remove('"').toLower());
    });
}

void readCode(const JsonView &json, DbtNode &model)
{
    if (json["language"].text() == "python")
        return;
    model.rawCode = json["raw_code"].orElse(json["raw_sql"]).text();
    model.compiledCode = json["compiled_code"].orElse(json["compiled_sql"]).text();
}

class ManifestReader
{
public:
    explicit ManifestReader(const JsonView &root)
        : m_root(root),
          m_metadata(root["metadata"]),
          m_platform(platformNamed(m_metadata["adapter_type"].text())),
          m_tests(root)
    {
        root["macros"].forEachMember(
            [&](const QString &id, const JsonView &macro) { m_macros.insert(id, macro); });
        root["groups"].forEachMember([&](const QString &, const JsonView &group) {
            m_groupOwners.insert(group["name"].text(), personOf(group["owner"]));
        });
        root["unit_tests"].forEachMember([&](const QString &, const JsonView &test) {
            m_unitTested << test["depends_on"]["nodes"].texts().value(0);
        });
    }

    DbtProject read() const
    {
        DbtProject project{.name = m_metadata["project_name"].text(),
                           .adapter = m_metadata["adapter_type"].text(),
                           .generatedAt = parseTime(m_metadata["generated_at"].text()),
                           .tests = m_tests.all(),
                           .semantics = readDbtSemantics(m_root)};
        static const QStringList kept = {"source", "seed",           "snapshot",    "model",   "exposure",
                                         "metric", "semantic_model", "saved_query", "function"};
        for (const char *section : dbtSections) {
            m_root[section].forEachMember([&](const QString &id, const JsonView &node) {
                if (kept.contains(id.section('.', 0, 0)) && node["config"]["enabled"].flag(true))
                    project.nodes << readNode(id, node);
            });
        }
        std::ranges::sort(project.nodes, std::less{}, &DbtNode::id);
        keepStagingCode(project);
        if (project.name.isEmpty())
            project.name = packageWithId(project, m_metadata["project_id"].text());
        return project;
    }

private:
    /// Only where it can be needed: all of a project's SQL would be most of what is stored of it.
    void keepStagingCode(DbtProject &project) const
    {
        QStringList pending;
        for (const DbtNode &node : std::as_const(project.nodes))
            pending += node.incremental ? node.parents : QStringList();
        QSet<QString> upstream;
        while (!pending.isEmpty()) {
            if (const DbtNode *node = project.node(pending.takeLast());
                node && !upstream.contains(node->id)) {
                upstream << node->id;
                pending += node->parents;
            }
        }
        m_root["nodes"].forEachMember([&](const QString &id, const JsonView &json) {
            if (!upstream.contains(id))
                return;
            DbtNode &node = *std::ranges::lower_bound(project.nodes, id, std::less{}, &DbtNode::id);
            if (node.resourceType == "model" && !node.incremental)
                readCode(json, node);
        });
    }

    /// Older manifests give only the MD5 of the project's name.
    static QString packageWithId(const DbtProject &project, const QString &id)
    {
        const auto found = std::ranges::find_if(project.nodes, [&](const DbtNode &node) {
            return QString(
                       QCryptographicHash::hash(node.package.toUtf8(), QCryptographicHash::Md5).toHex()) ==
                   id;
        });
        return found == project.nodes.end() ? QString() : found->package;
    }

    DbtNode readNode(const QString &id, const JsonView &json) const
    {
        const JsonView config = json["config"];
        DbtNode node{.id = id,
                     .resourceType = id.section('.', 0, 0),
                     .package = json["package_name"].text(),
                     .name = json["name"].text(),
                     .sourceName = json["source_name"].text(),
                     .version = json["version"].text(),
                     .label = json["label"].text(),
                     .file = json["original_file_path"].text().replace('\\', '/'),
                     .materialized = config["materialized"].text(),
                     .customSchema = config["schema"].text(),
                     .parents = json["depends_on"]["nodes"].texts(),
                     .owner = personOf(json["owner"].orElse(
                         inMeta(json, [](const JsonView &meta) { return meta["owner"]; }))),
                     .schedule = ownMeta(json, "schedule").text(),
                     .timezone = ownMeta(json, "timezone").text(),
                     .movesMoney = ownMeta(json, "money").flag(false)};
        node.hasFixedColumns =
            config["contract"]["enforced"].flag(false) || m_unitTested.contains(id) ||
            (node.materialized == "incremental" && config["on_schema_change"].text() == "fail");
        node.parents.removeDuplicates();
        node.parents.sort();
        if (node.name.isEmpty())
            node.name = id.section('.', -1);
        readSelectable(json, node);
        readColumnMarks(json, node);
        readMonitorMeta(ownMeta(json, "monitor"), node);
        if (node.owner.isEmpty())
            node.owner = m_groupOwners.value(node.group);
        if (node.resourceType == "exposure") {
            node.exposureType = json["type"].text();
        } else if (node.materialized != "ephemeral" && node.resourceType != "function" &&
                   !json["schema"].text().isEmpty()) {
            node.relation = storedRelation(json, m_metadata, m_platform);
            node.relationName = json["relation_name"].text();
            node.hints = readColumnHints(json, node.resourceType, m_tests.columnsOf(id));
        }
        node.hints.amount = ownMeta(json, "amount").text();
        node.hints.currency = ownMeta(json, "currency").text();
        if (node.resourceType == "model" && node.materialized == "incremental")
            node.incremental = readIncremental(id, json);
        return node;
    }

    IncrementalConfig readIncremental(const QString &id, const JsonView &json) const
    {
        const JsonView config = json["config"];
        const auto partialMerges = {"incremental_predicates", "predicates", "merge_update_columns",
                                    "merge_exclude_columns"};
        return {.language = json["language"].text(),
                .rawCode = json["raw_code"].orElse(json["raw_sql"]).text(),
                .compiledCode = json["compiled_code"].orElse(json["compiled_sql"]).text(),
                .uniqueKey = keyExpressions(config["unique_key"].texts()),
                .testedKey = m_tests.columnsOf(id).unique.value(0),
                .strategy = config["incremental_strategy"].text(),
                .onSchemaChange = config["on_schema_change"].text(),
                .allowsFullRefresh = config["full_refresh"].flag(true),
                .hookChangesRows = hookChangesRows(config),
                .mergesPartially = std::ranges::any_of(
                    partialMerges, [&](const char *key) { return !config[key].texts().isEmpty(); }),
                .incrementalMacro = macroCallingIsIncremental(json),
                .amountColumn = plainColumn(ownMeta(json, "amount").text())};
    }

    QString macroCallingIsIncremental(const JsonView &model) const
    {
        static const QRegularExpression call(R"((?<!macro )\bis_incremental\s*\()");
        QStringList pending = model["depends_on"]["macros"].texts();
        QSet<QString> seen;
        while (!pending.isEmpty()) {
            const QString id = pending.takeLast();
            if (seen.contains(id) || id.endsWith(".is_incremental"))
                continue;
            seen << id;
            const JsonView macro = m_macros.value(id);
            if (macro["macro_sql"].text().contains(call))
                return id.section('.', -1);
            pending += macro["depends_on"]["macros"].texts();
        }
        return {};
    }

    JsonView m_root;
    JsonView m_metadata;
    QString m_platform;
    ManifestTests m_tests;
    QHash<QString, JsonView> m_macros;
    QHash<QString, QString> m_groupOwners;
    QSet<QString> m_unitTested;
};

Error brokenManifest(const QString &path, const QString &cause)
{
    return Error{Tr::tr("%1 Run `dbt compile` against production to write the manifest again.").arg(cause)}
        .at(path);
}

Result<JsonView> parseManifest(simdjson::dom::parser &parser, const QString &path)
{
    TRY_LET(bytes, readFile(path, maxManifestBytes));
    const auto root = parseJsonView(parser, std::move(bytes));
    if (!root)
        return brokenManifest(path, root.error().message);

    static const QRegularExpression schema(R"(/manifest/v(\d+))");
    const JsonView manifest = *root;
    const auto version = schema.match(manifest["metadata"]["dbt_schema_version"].text());
    if (!manifest["nodes"].isObject() || !version.hasMatch())
        return brokenManifest(path, Tr::tr("This is not a dbt manifest: it lacks `nodes`, or a manifest's "
                                           "`metadata.dbt_schema_version`."));
    if (version.captured(1).toInt() < oldestManifestSchema)
        return brokenManifest(path, Tr::tr("Manifest v%1 is older than dbt 1.0.").arg(version.captured(1)));
    return manifest;
}

} // namespace

QString findDbtManifest(const QString &path)
{
    for (const QString &candidate :
         {path, QString(path + "/manifest.json"), QString(path + "/manifest.json.gz")}) {
        if (QFileInfo(candidate).isFile())
            return candidate;
    }
    return {};
}

QString findDbtCatalog(const QString &manifestPath)
{
    const QDir folder = QFileInfo(manifestPath).dir();
    for (const char *name : {"catalog.json", "catalog.json.gz"}) {
        if (QFileInfo(folder.filePath(name)).isFile())
            return folder.filePath(name);
    }
    return {};
}

Result<DbtProject> readDbtManifest(const QString &path)
{
    simdjson::dom::parser parser;
    TRY_LET(manifest, parseManifest(parser, path));
    return ManifestReader(manifest).read();
}

Result<DbtNode> withCodeFrom(const QString &manifestPath, DbtNode model)
{
    simdjson::dom::parser parser;
    TRY_LET(manifest, parseManifest(parser, manifestPath));
    readCode(manifest["nodes"][model.id.toStdString()], model);
    return model;
}

Result<QHash<QString, DbtCode>> readDbtCode(const QString &manifestPath)
{
    simdjson::dom::parser parser;
    TRY_LET(manifest, parseManifest(parser, manifestPath));
    QHash<QString, DbtCode> code;
    manifest["nodes"].forEachMember([&](const QString &id, const JsonView &json) {
        DbtNode node;
        if (!id.startsWith(u"model.") && !id.startsWith(u"snapshot."))
            return;
        readCode(json, node);
        code.insert(id, {node.rawCode, node.compiledCode});
    });
    return code;
}

Result<Fragment> readRevisedLineage(const QString &manifestPath, const DbtProject &project,
                                    const DbtRevision &revision)
{
    const QString catalogPath = manifestPath.isEmpty() ? QString() : findDbtCatalog(manifestPath);
    const Result<DbtCatalog> catalog = catalogPath.isEmpty() ? DbtCatalog() : readDbtCatalog(catalogPath);
    simdjson::dom::parser parser;
    TRY_LET(manifest, manifestPath.isEmpty() ? JsonView() : parseManifest(parser, manifestPath));
    return readDbtLineage(project, manifest, catalog ? *catalog : DbtCatalog(), revision);
}

Result<DbtArtifacts> readDbtArtifacts(const QString &manifestPath)
{
    // First, so that the two files are never in memory together.
    const QString catalogPath = findDbtCatalog(manifestPath);
    const Result<DbtCatalog> catalog = catalogPath.isEmpty() ? DbtCatalog() : readDbtCatalog(catalogPath);
    simdjson::dom::parser parser;
    TRY_LET(manifest, parseManifest(parser, manifestPath));
    DbtArtifacts artifacts{.project = ManifestReader(manifest).read()};
    artifacts.lineage = readDbtLineage(artifacts.project, manifest, catalog ? *catalog : DbtCatalog());
    if (!catalog) {
        artifacts.lineage.gaps << Gap{.kind = Gap::Kind::Columns,
                                      .message = Tr::tr("%1 Columns are known only from SQL and YAML. Run "
                                                        "`dbt docs generate` to write the catalog again.")
                                                     .arg(catalog.error().message)};
    }
    return artifacts;
}

} // namespace plumbline
