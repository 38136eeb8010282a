#include "lineage/readers/dbt_manifest.h"

#include "base/files.h"
#include "base/json.h"
#include "base/times.h"
#include "base/tr.h"
#include "lineage/readers/json_view.h"
#include "sql/tokens.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <QStringConverter>

#include <algorithm>

namespace plumbline {
namespace {

constexpr qint64 maxManifestBytes = 1024 * mebibyte;
constexpr int oldestManifestSchema = 4;

QString personOf(const JsonView &owner)
{
    return owner["name"].orElse(owner["email"]).orElse(owner).texts().join(", ");
}

JsonView metaOf(const JsonView &node, std::string_view key)
{
    return node["config"]["meta"][key].orElse(node["meta"][key]).orElse(node["source_meta"][key]);
}

/// dbt also takes several key columns as one text, with commas.
QStringList keyExpressions(const QStringList &configured)
{
    QStringList keys;
    for (const QString &key : configured) {
        qsizetype start = 0;
        for (const Token &token : tokenize(key)) {
            if (token.is(",") && token.depth == 0) {
                keys << key.mid(start, token.begin - start).trimmed();
                start = token.end();
            }
        }
        keys << key.mid(start).trimmed();
    }
    return keys;
}

bool hookChangesRows(const JsonView &config)
{
    static const QRegularExpression change(R"((delete|truncate|purge|\bupdate\b|\bmerge\b)[^"]*\bthis\b)",
                                           QRegularExpression::CaseInsensitiveOption);
    // Without its escapes, each hook is the text between two quotes.
    static const QRegularExpression escape(R"(\\.)");
    return QString(config["pre-hook"].json() + config["post-hook"].json())
        .replace(escape, " ")
        .contains(change);
}

class ManifestReader
{
public:
    explicit ManifestReader(const JsonView &root) : m_root(root)
    {
        root["macros"].forEachMember(
            [&](const QString &id, const JsonView &macro) { m_macros.insert(id, macro); });
        root["groups"].forEachMember([&](const QString &, const JsonView &group) {
            m_groupOwners.insert(group["name"].text(), personOf(group["owner"]));
        });
        root["nodes"].forEachMember([&](const QString &, const JsonView &node) { noteUniqueTest(node); });
        root["unit_tests"].forEachMember([&](const QString &, const JsonView &test) {
            m_unitTested << test["depends_on"]["nodes"].texts().value(0);
        });
    }

    DbtProject read() const
    {
        const JsonView metadata = m_root["metadata"];
        DbtProject project{.name = metadata["project_name"].text(),
                           .adapter = metadata["adapter_type"].text(),
                           .generatedAt = parseTime(metadata["generated_at"].text())};
        static const QStringList kept = {"source",   "seed",   "snapshot",      "model",
                                         "exposure", "metric", "semantic_model"};
        for (const char *section : {"nodes", "sources", "exposures", "metrics", "semantic_models"}) {
            m_root[section].forEachMember([&](const QString &id, const JsonView &node) {
                if (kept.contains(id.section('.', 0, 0)) && node["config"]["enabled"].flag(true))
                    project.nodes << readNode(id, node);
            });
        }
        std::ranges::sort(project.nodes, std::less{}, &DbtNode::id);
        if (project.name.isEmpty())
            project.name = packageWithId(project, metadata["project_id"].text());
        return project;
    }

private:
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

    void noteUniqueTest(const JsonView &test)
    {
        const JsonView config = test["config"];
        if (test["test_metadata"]["name"].text() != "unique" || !config["enabled"].flag(true) ||
            !config["where"].text().isEmpty()) {
            return;
        }
        const QString model = test["depends_on"]["nodes"].texts().value(0);
        const QString column =
            test["test_metadata"]["kwargs"]["column_name"].orElse(test["column_name"]).text();
        if (!m_testedKeys.contains(model) || column < m_testedKeys[model])
            m_testedKeys.insert(model, column);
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
                     .owner = personOf(json["owner"].orElse(metaOf(json, "owner"))),
                     .schedule = metaOf(json, "plumbline")["schedule"].text(),
                     .movesMoney = metaOf(json, "plumbline")["money"].flag(false)};
        node.hasFixedColumns =
            config["contract"]["enforced"].flag(false) || m_unitTested.contains(id) ||
            (node.materialized == "incremental" && config["on_schema_change"].text() == "fail");
        node.parents.removeDuplicates();
        node.parents.sort();
        if (node.name.isEmpty())
            node.name = id.section('.', -1);
        if (node.owner.isEmpty())
            node.owner = m_groupOwners.value(json["group"].orElse(config["group"]).text());
        if (node.resourceType == "exposure") {
            node.exposureType = json["type"].text();
        } else if (node.materialized != "ephemeral" && !json["schema"].text().isEmpty()) {
            node.relation = {json["database"].text(), json["schema"].text(),
                             json["alias"].orElse(json["identifier"]).orElse(json["name"]).text()};
            node.relationName = json["relation_name"].text();
        }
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
                .testedKey = m_testedKeys.value(id),
                .strategy = config["incremental_strategy"].text(),
                .onSchemaChange = config["on_schema_change"].text(),
                .allowsFullRefresh = config["full_refresh"].flag(true),
                .hookChangesRows = hookChangesRows(config),
                .mergesPartially = std::ranges::any_of(
                    partialMerges, [&](const char *key) { return !config[key].texts().isEmpty(); }),
                .incrementalMacro = macroCallingIsIncremental(json),
                .amountColumn = metaOf(json, "plumbline")["amount"].text(),
                .currency = metaOf(json, "plumbline")["currency"].text().toUpper()};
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
    QHash<QString, JsonView> m_macros;
    QHash<QString, QString> m_groupOwners;
    QHash<QString, QString> m_testedKeys;
    QSet<QString> m_unitTested;
};

Error brokenManifest(const QString &path, const QString &cause)
{
    return Error{Tr::tr("%1 Run `dbt compile` against production to write the manifest again.").arg(cause)}
        .at(path);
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

Result<DbtProject> readDbtManifest(const QString &path)
{
    TRY_LET(bytes, readFile(path, maxManifestBytes));
    if (QStringConverter::encodingForData(bytes))
        bytes = decodeText(bytes).toUtf8();

    simdjson::dom::parser parser;
    simdjson::dom::element root;
    if (const auto failure = parser.parse(bytes.constData(), bytes.size()).get(root)) {
        // simdjson does not say where; the slower parser does.
        const auto located = parseJsonObject(bytes);
        return brokenManifest(path,
                              located ? QString(simdjson::error_message(failure)) : located.error().message);
    }

    static const QRegularExpression schema(R"(/manifest/v(\d+))");
    const JsonView manifest(root);
    const auto version = schema.match(manifest["metadata"]["dbt_schema_version"].text());
    if (!manifest["nodes"].isObject() || !version.hasMatch())
        return brokenManifest(path, Tr::tr("This is not a dbt manifest: it lacks `nodes`, or a manifest's "
                                           "`metadata.dbt_schema_version`."));
    if (version.captured(1).toInt() < oldestManifestSchema)
        return brokenManifest(path, Tr::tr("Manifest v%1 is older than dbt 1.0.").arg(version.captured(1)));
    return ManifestReader(manifest).read();
}

} // namespace plumbline
