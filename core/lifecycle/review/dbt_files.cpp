#include "lifecycle/review/dbt_files.h"

#include "base/csv.h"
#include "config/yaml/yaml_editing.h"
#include "lifecycle/consequences.h"
#include "lifecycle/review/query_change.h"

#include <QRegularExpression>

namespace plumbline {
namespace {

bool bearsOnData(const QString &key)
{
    static const QStringList others = {"tags",
                                       "meta",
                                       "docs",
                                       "persist_docs",
                                       "grants",
                                       "description",
                                       "group",
                                       "access",
                                       "labels",
                                       "indexes",
                                       "cluster_by",
                                       "sort",
                                       "dist",
                                       "freshness",
                                       "loaded_at_field",
                                       "query_tag",
                                       "snowflake_warehouse"};
    return !others.contains(key.startsWith('+') ? key.sliced(1) : key);
}

void addMembers(QMap<QString, QString> &config, const YamlNode &map, const QStringList &only = {})
{
    for (const YamlNode &member : map.children) {
        if (bearsOnData(member.key) && (only.isEmpty() || only.contains(member.key)))
            config.insert(member.key, flowText(member));
    }
}

} // namespace

QMap<QString, QString> macrosIn(const QString &file)
{
    static const QRegularExpression opening(R"(\A\{%macro\s+(\w+))");
    QMap<QString, QString> macros;
    QString name;
    for (const Token &token : significantTokens(file)) {
        if (const auto match = opening.match(token.text); match.hasMatch())
            name = match.captured(1).toLower();
        if (!name.isEmpty())
            macros[name] += token.text + ' ';
        if (token.text.startsWith("{%endmacro"))
            name.clear();
    }
    return macros;
}

QSet<QString> withCallers(QSet<QString> names, const QMap<QString, QString> &macros)
{
    QMap<QString, QSet<QString>> words;
    for (const auto &[name, text] : macros.asKeyValueRange())
        words.insert(name, names.isEmpty() ? QSet<QString>() : wordsOfCode(text));
    for (qsizetype known = 0; std::exchange(known, names.size()) < names.size();) {
        for (const auto &[name, used] : words.asKeyValueRange()) {
            // dbt dispatches `cents` to `postgres__cents` or `default__cents`.
            if (names.contains(name) || used.intersects(names))
                names << name << name.section("__", -1);
        }
    }
    return names;
}

QMap<QString, QString> configOfModel(const QString &code)
{
    QMap<QString, QString> config;
    for (const Token &call : tokenize(code, Jinja::Present)) {
        const Tokens inside =
            call.kind == TokenKind::JinjaValue ? tokenize(QString(call.text).replace('"', '\'')) : Tokens();
        const qsizetype open = findTokens(inside, tokenize("config(")) + 1;
        const qsizetype close = open > 0 ? closingParenthesis(inside, open) : 0;
        QString key;
        for (qsizetype at = open + 1; at < close; ++at) {
            if (inside[at].depth == inside[open].depth + 1 && inside.value(at + 1).is("="))
                key = inside[at++].text;
            else if (bearsOnData(key) && !inside[at].is(","))
                config[key] += inside[at].text + ' ';
        }
    }
    return config;
}

QMap<QString, QMap<QString, QString>> configsIn(const YamlNode &properties)
{
    QMap<QString, QMap<QString, QString>> configs;
    for (const char *section : {"models", "snapshots", "seeds"}) {
        for (const YamlNode &node : properties[section].children)
            addMembers(configs[node["name"].text], node["config"]);
    }
    for (const YamlNode &source : properties["sources"].children) {
        for (const YamlNode &table : source["tables"].children) {
            QMap<QString, QString> &config = configs[source["name"].text + '.' + table["name"].text];
            addMembers(config, source, {"database", "schema"});
            addMembers(config, table, {"identifier"});
        }
    }
    return configs;
}

QStringList differingKeys(const QMap<QString, QString> &one, const QMap<QString, QString> &other)
{
    QStringList keys = one.keys() + other.keys();
    keys.removeDuplicates();
    keys.removeIf([&](const QString &key) {
        return one.contains(key) == other.contains(key) && one[key] == other[key];
    });
    return keys;
}

QStringList referencesIn(const QString &code, const DbtProject &project)
{
    static const QRegularExpression call(
        R"(\b(ref|source)\s*\(\s*['"]([^'"]+)['"]\s*(?:,\s*['"]([^'"]+)['"])?)");
    static const QRegularExpression comment(R"(\{#.*?#\})", QRegularExpression::DotMatchesEverythingOption);
    QSet<std::pair<QString, QString>> named;
    for (const QRegularExpressionMatch &match : call.globalMatch(QString(code).remove(comment)))
        named.insert({match.captured(1) == "source" ? match.captured(2) : QString(),
                      match.captured(match.hasCaptured(3) ? 3 : 2)});
    QStringList ids;
    for (const DbtNode &node : project.nodes) {
        static const QStringList types = {"source", "model", "seed", "snapshot"};
        if (named.contains({node.sourceName, node.name}) && types.contains(node.resourceType))
            ids << node.id;
    }
    return ids;
}

QStringList columnsOfSeed(const QString &csv)
{
    QStringList most;
    for (const QChar separator : CsvScanner::separators) {
        if (const auto names = CsvScanner(csv, separator, 1).record(); names && names->size() > most.size())
            most = *names;
    }
    return most;
}

} // namespace plumbline
