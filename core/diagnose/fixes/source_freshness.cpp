#include "diagnose/fixes/source_freshness.h"

#include "base/files.h"
#include "diagnose/fixes/project_file.h"
#include "diagnose/fixes/yaml_edits.h"
#include "lineage/readers/dbt_manifest.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace plumbline {

namespace {

YamlNode yamlScalar(const QString &key, const QString &text)
{
    return {.kind = YamlNode::Kind::Scalar, .key = key, .text = text};
}

YamlNode yamlMap(const QString &key, const QList<YamlNode> &members)
{
    return {.kind = YamlNode::Kind::Map, .key = key, .children = members};
}

YamlNode itemNamed(const YamlNode &list, const QString &name)
{
    const auto found =
        std::ranges::find(list.children, name, [](const YamlNode &item) { return item["name"].text; });
    return found == list.children.end() ? YamlNode() : *found;
}

bool declares(const YamlNode &entry, const QString &key)
{
    return entry.keys().contains(key) || entry["config"].keys().contains(key);
}

/// Keys and texts, whatever their order and lines.
QStringList contentOfYaml(const YamlNode &node, const QString &path = {})
{
    QStringList lines = node.children.isEmpty() ? QStringList{path + '=' + node.text} : QStringList();
    for (qsizetype index = 0; index < node.children.size(); ++index)
        lines +=
            contentOfYaml(node.children[index],
                          path + '/' + (node.isList() ? QString::number(index) : node.children[index].key));
    lines.sort();
    return lines;
}

/// From 1.10 on dbt wants both keys under `config`, where earlier releases ignore `loaded_at_field`.
bool takesThemAsConfig(const Project &project)
{
    constexpr qint64 largestManifest = 1024 * mebibyte;
    static const QRegularExpression stated(R"re("dbt_version"\s*:\s*"([\d.]+))re");
    const auto manifest = readFile(findDbtManifest(project.artifactsFolder), largestManifest);
    const qsizetype at = manifest ? manifest->indexOf("\"dbt_version\"") : -1;
    return at >= 0 &&
           QVersionNumber::fromString(stated.match(QString::fromUtf8(manifest->mid(at, 100))).captured(1)) >=
               QVersionNumber(1, 10);
}

/// SQL for a timestamp; empty for a number.
QString loadedAtFieldOf(const ProbedTable &table, const Column &column)
{
    static const QRegularExpression plain(R"(\A[a-z_][a-z0-9_]*\z)");
    const QString name =
        column.name.contains(plain) && column.name.contains('_') ? column.name : table.quoted(column);
    if (column.isNumber())
        return {};
    const bool needsCast = column.kind != ColumnKind::Timestamp &&
                           column.kind != ColumnKind::TimestampWithZone && table.asset.platform != "sqlite";
    return needsCast ? "cast(" + name + " as timestamp)" : name;
}

/// The longest that Plumbline would wait, at any hour of the week; 0 if it has not learned that.
qint64 hoursOfPatience(const Case &subject, const ProbedTable &table)
{
    const QList<Seconds> &limits = table.state.freshness.rhythm.limits;
    Seconds longest = limits.isEmpty() ? Seconds(0) : std::ranges::max(limits);
    for (const Signal &signal : subject.signalsOfKind(SignalKind::Freshness))
        longest = std::max(longest, Seconds(signal.at.secsTo(signal.until)));
    return std::chrono::ceil<std::chrono::hours>(longest).count();
}

/// Checks that the edited text holds all that it did, and the new keys in that table alone.
Result<QString> withFreshness(const DeployedText &file, const YamlNode &root, const DbtNode &source,
                              QList<YamlNode> members, bool isConfig)
{
    const auto tableIn = [&](const YamlNode &top) {
        return itemNamed(itemNamed(top["sources"], source.sourceName)["tables"], source.name);
    };
    const YamlNode table = tableIn(root);
    const qsizetype added = contentOfYaml(yamlMap({}, members)).size();
    const bool joinsConfig = isConfig && table["config"].isMap();
    if (isConfig && !joinsConfig)
        members = {yamlMap("config", members)};
    const auto text = withMembersAdded(file.text, joinsConfig ? table["config"] : table, members);
    const auto edited = text ? parseEditedYaml(*text, file.path) : Error();
    if (text && edited) {
        const QStringList before = contentOfYaml(root);
        const QStringList after = contentOfYaml(*edited);
        if (std::ranges::includes(after, before) && after.size() == before.size() + added &&
            contentOfYaml(tableIn(*edited)).size() == contentOfYaml(table).size() + added)
            return *text;
    }
    return Error{Tr::tr("No check of freshness is drafted, as the table is not written plainly. Add "
                        "`freshness` to it yourself.")}
        .at(table.place());
}

} // namespace

Drafted draftSourceFreshness(Case &subject, const Cause &cause)
{
    const auto found = cause.status == CauseStatus::Confirmed
                           ? nodeOf(subject.origin(), *subject.around.estate)
                           : std::nullopt;
    if (!found || found->node->resourceType != "source" || found->node->file.isEmpty() ||
        found->project->settings.folder.isEmpty())
        return std::nullopt;
    const Project &project = *found->project;
    const DbtNode &source = *found->node;
    if (source.package != project.dbt.name ||
        std::ranges::count(project.dbt.tests, source.id, &DbtTest::id) > 0)
        return std::nullopt;
    TRY_LET(file, DeployedText::read(project.settings, source.file));
    TRY_LET(root, parseEditedYaml(file.text, file.path));
    const YamlNode group = itemNamed(root["sources"], source.sourceName);
    const YamlNode entry = itemNamed(group["tables"], source.name);
    if (!entry.isMap() || declares(entry, "freshness"))
        return std::nullopt;

    TRY_LET(table, subject.table());
    const auto column = table.info.column(table.state.freshness.column);
    const QString field = column ? loadedAtFieldOf(table, *column) : QString();
    const bool hasField = !source.hints.loadedAtField.isEmpty() ||
                          std::ranges::any_of(QList{group, entry}, [](const YamlNode &one) {
                              return declares(one, "loaded_at_field") || declares(one, "loaded_at_query");
                          });
    const qint64 hours = hoursOfPatience(subject, table);
    if (hours == 0 || (!hasField && field.isEmpty()))
        return std::nullopt;

    const auto limit = [](const QString &key, qint64 count) {
        return yamlMap(key, {yamlScalar("count", QString::number(count)), yamlScalar("period", "hour")});
    };
    QList<YamlNode> members = {
        yamlMap("freshness", {limit("warn_after", hours), limit("error_after", 2 * hours)})};
    if (!hasField)
        members.prepend(yamlScalar("loaded_at_field", field));
    TRY_LET(text, withFreshness(file, root, source, members, takesThemAsConfig(project)));
    return Draft{
        .title = Tr::tr("Have dbt check the freshness of %1").arg(table.asset.name),
        .summary =
            Tr::tr("`dbt source freshness` will warn after %1 hours without a new row, the longest that its "
                   "loads are apart with a margin, and fail after %2. No build changes.")
                .arg(QString::number(hours), QString::number(2 * hours)),
        .project = project.settings.path,
        .changes = {file.changedTo(text)}};
}

} // namespace plumbline
