#include "lifecycle/migration/model_edits.h"

#include "base/tr.h"
#include "config/yaml/yaml_editing.h"
#include "connectors/warehouses/dialects.h"
#include "crypto/hash.h"
#include "diagnose/fixes/project_file.h"
#include "diagnose/fixes/yaml_edits.h"
#include "diagnose/project_node.h"
#include "lifecycle/consequences.h"
#include "lifecycle/migration/column_edits.h"
#include "lifecycle/type_names.h"
#include "lineage/blast_radius.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

QString asWrittenInModel(const QString &name, const QString &platform)
{
    static const QRegularExpression lower(R"(\A[a-z_][a-z0-9_]*\z)");
    static const QStringList reserved = {"all",   "case",   "check", "column", "default", "desc",
                                         "end",   "from",   "group", "index",  "key",     "limit",
                                         "order", "select", "table", "to",     "user",    "where"};
    const QString bare = platform == "snowflake" && name == name.toUpper() ? name.toLower() : name;
    const Dialect *dialect = dialectOf(platform);
    return bare.contains(lower) && !reserved.contains(bare) && (platform != "snowflake" || bare != name)
               ? bare
               : (dialect ? dialect : dialectOf("postgres"))->identifier(name);
}

class ModelEditor
{
public:
    ModelEditor(const Estate &estate, const Asset &table, const SchemaChange &change)
        : m_estate(estate), m_graph(estate.graph), m_table(table), m_change(change)
    {
    }

    ModelEdits edit()
    {
        const auto own = nodeOf(m_table, m_estate);
        if (own && own->node->resourceType == "model")
            editModel(*own, m_table, [&](const QString &text) { return editedOutput(text); });
        if (own)
            editProperties(*own);
        editReadersOf(m_table);
        return m_edits;
    }

private:
    using Kind = SchemaChange::Kind;

    std::optional<QString> editedOutput(const QString &model) const
    {
        if (m_change.kind == Kind::ColumnRemoved)
            return withoutOutput(model, m_change.column);
        return withOutputAs(
            model, m_change.column, [&](const QString &expression, const QString &name) -> QString {
                return m_change.kind == Kind::ColumnRenamed
                           ? expression + " as " + asWrittenInModel(m_change.to, m_table.platform)
                           : "cast(" + expression + " as " + m_change.to + ") as " + name;
            });
    }

    QString readAs(const QString &written) const
    {
        if (m_change.kind == Kind::ColumnRenamed)
            return (written.contains('.') && !m_change.column.contains('.') ? written.section('.', 0, 0) + '.'
                                                                            : QString()) +
                   asWrittenInModel(m_change.to, m_table.platform);
        const QString value = m_change.kind == Kind::ColumnRemoved ? "null" : written;
        return m_change.from.isEmpty() ? value : "cast(" + value + " as " + m_change.from + ')';
    }

    /// A model that passes the column on with a star needs no edit, but those that read it there do.
    void editReadersOf(const Asset &input)
    {
        const auto read = nodeOf(input, m_estate);
        for (const Asset &child : m_graph.children(input.id)) {
            const auto reader = nodeOf(child, m_estate);
            if (!read || !reader || reader->node->resourceType != "model" || m_seen.contains(child.id))
                continue;
            m_seen << child.id;
            const Flow *flow = m_graph.flow(m_graph.indexOf(input.id), m_graph.indexOf(child.id));
            const bool mayRead =
                !flow->hasAllColumns || std::ranges::any_of(flow->columns, [&](const ColumnLink &link) {
                    return link.from == everyColumn ||
                           link.from.compare(m_change.column, Qt::CaseInsensitive) == 0;
                });
            if (mayRead &&
                wordsOfCode(deployedCodeOf(m_estate, child.id)).contains(m_change.column.toLower()))
                editReader(*reader, child, {read->node->sourceName, read->node->name});
            else if (mayRead)
                editReadersOf(child);
        }
    }

    void editReader(const ProjectNode &reader, const Asset &model, const TableRead &read)
    {
        const bool isUnused = m_change.kind == Kind::ColumnRemoved &&
                              BlastRadius(m_graph, {{model.id, {m_change.column}}}, {}).hits().empty();
        editModel(reader, model, [&](const QString &text) {
            const auto without = isUnused ? withoutOutput(text, m_change.column) : std::nullopt;
            if (without && !wordsOfCode(*without).contains(m_change.column.toLower()))
                return without;
            const auto edited = withColumnReplaced(text, read, m_change.column,
                                                   [&](const QString &written) { return readAs(written); });
            if (edited && m_change.kind == Kind::ColumnRemoved)
                m_edits.notes << Tr::tr("%1 is made to read NULL for %2, so that it still builds. What is "
                                        "computed from that will be wrong.")
                                     .arg(model.name, m_change.column);
            return edited;
        });
    }

    bool isEditable(const ProjectNode &node)
    {
        if (m_edits.project.isEmpty())
            m_edits.project = node.project->settings.path;
        return node.project->settings.path == m_edits.project && !m_edits.project.isEmpty() &&
               node.node->package == node.project->dbt.name;
    }

    void editModel(const ProjectNode &node, const Asset &model,
                   const std::function<std::optional<QString>(const QString &)> &edit)
    {
        const auto file =
            isEditable(node) ? DeployedText::read(node.project->settings, node.node->file) : Error();
        const std::optional<QString> text = file ? edit(file->text) : std::nullopt;
        if (file)
            m_edits.code.insert(file->path, sha256(file->bytes));
        if (!text) {
            m_edits.notes << Tr::tr("%1 must be edited by hand.").arg(file ? file->path : model.name);
            return;
        }
        m_edits.changes << file->changedTo(*text);
        m_edits.assets << model.id;
    }

    /// A test on a column that is gone would fail.
    void editProperties(const ProjectNode &node)
    {
        const DbtNode &dbt = *node.node;
        const bool isSource = dbt.resourceType == "source";
        const auto file = isEditable(node) ? DeployedText::read(node.project->settings,
                                                                isSource ? dbt.file : dbt.propertiesFile)
                                           : Error();
        const auto parsed = file ? parseEditedYaml(file->text, file->path) : Error();
        if (!parsed || m_change.kind == Kind::TypeChanged)
            return;
        const auto named = [](const YamlNode &list, const QString &name) {
            const auto found = std::ranges::find_if(list.children, [&](const YamlNode &item) {
                return item["name"].text.compare(name, Qt::CaseInsensitive) == 0;
            });
            return found == list.children.end() ? YamlNode() : *found;
        };
        const YamlNode columns =
            named(isSource ? named((*parsed)["sources"], dbt.sourceName)["tables"] : (*parsed)["models"],
                  dbt.name)["columns"];
        const YamlNode column = named(columns, m_change.column);
        if (column.isNull())
            return;
        const auto text = m_change.kind == Kind::ColumnRenamed
                              ? withValueChanged(file->text, column["name"], m_change.to)
                              : withoutYamlItem(*file, *parsed, column);
        if (text && parseEditedYaml(*text, file->path))
            m_edits.changes << file->changedTo(*text);
        else
            m_edits.notes << Tr::tr("%1 must be edited by hand.").arg(file->path);
    }

    static std::optional<QString> withoutYamlItem(const DeployedText &file, YamlNode root,
                                                  const YamlNode &column)
    {
        const std::function<void(YamlNode &)> prune = [&](YamlNode &node) {
            if (node.key == "columns")
                node.children.removeIf([&](const YamlNode &item) {
                    return item.line == column.line && isSameYaml(item, column);
                });
            std::ranges::for_each(node.children, prune);
        };
        prune(root);
        const Result<QString> text =
            file.text.contains('\r') ? Error() : editedYaml(file.text, file.path, root);
        return text ? std::optional(*text) : std::nullopt;
    }

    const Estate &m_estate;
    const Graph &m_graph;
    const Asset &m_table;
    const SchemaChange &m_change;
    QSet<QString> m_seen;
    ModelEdits m_edits;
};

} // namespace

ModelEdits modelEditsFor(const Estate &estate, const Asset &table, const SchemaChange &change)
{
    using enum SchemaChange::Kind;
    const bool bearsOnModels =
        change.kind == ColumnRemoved || change.kind == ColumnRenamed ||
        (change.kind == TypeChanged && !keepsEveryValue(change.from, change.to, table.platform));
    return bearsOnModels && estate.graph.asset(table.id) ? ModelEditor(estate, table, change).edit()
                                                         : ModelEdits();
}

QString deployedCodeOf(const Estate &estate, const QString &asset)
{
    const Asset *model = estate.graph.asset(asset);
    const auto node = model ? nodeOf(*model, estate) : std::nullopt;
    if (!node || node->node->resourceType != "model" || node->project->settings.folder.isEmpty())
        return {};
    const auto file = DeployedText::read(node->project->settings, node->node->file);
    return file ? file->text : node->node->rawCode;
}

} // namespace plumbline
