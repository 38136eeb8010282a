#include "lineage/readers/dbt_lineage.h"

#include "base/tr.h"
#include "lineage/readers/dbt_history.h"
#include "lineage/readers/dbt_template.h"
#include "model/platform.h"
#include "sql/select/trace.h"

#include <QSet>

namespace plumbline {
namespace {

const QString ephemeralPrefix = QStringLiteral("__dbt__cte__");

/// Parents before their children; nodes in a cycle last.
std::vector<int> dependencyOrder(const std::vector<QList<int>> &parents)
{
    const int count = static_cast<int>(parents.size());
    std::vector<std::vector<int>> children(count);
    std::vector<qsizetype> waiting(count);
    std::vector<int> order;
    for (int node = 0; node < count; ++node) {
        for (const int parent : parents[node])
            children[parent].push_back(node);
        waiting[node] = parents[node].size();
        if (waiting[node] == 0)
            order.push_back(node);
    }
    for (size_t at = 0; at < order.size(); ++at) {
        for (const int child : children[order[at]]) {
            if (--waiting[child] == 0)
                order.push_back(child);
        }
    }
    for (int node = 0; node < count; ++node) {
        if (waiting[node] > 0)
            order.push_back(node);
    }
    return order;
}

class DbtLineageReader
{
public:
    DbtLineageReader(const DbtProject &project, const JsonView &manifest, const DbtCatalog &catalog,
                     const DbtRevision &revision)
        : m_project(project),
          m_nodes(project.nodes),
          m_catalog(catalog),
          m_revision(revision),
          m_isCatalogCurrent(project.generatedAt.isValid() && catalog.generatedAt.isValid() &&
                             catalog.generatedAt >= project.generatedAt),
          m_platform(platformNamed(project.adapter)),
          m_json(m_nodes.size()),
          m_parents(m_nodes.size()),
          m_columns(m_nodes.size())
    {
        for (const char *section : dbtSections) {
            manifest[section].forEachMember([&](const QString &id, const JsonView &json) {
                if (const int node = indexOf(id); node >= 0)
                    m_json[node] = json;
                else if (!id.startsWith(u"test."))
                    m_leftOut << id;
            });
        }
        manifest["disabled"].forEachMember([&](const QString &id, const JsonView &) { m_leftOut << id; });
    }

    Fragment read()
    {
        for (int node = 0; node < m_nodes.size(); ++node)
            addNode(node);
        for (const int node : dependencyOrder(m_parents))
            trace(node);
        return m_builder.take();
    }

private:
    int indexOf(const QString &id) const
    {
        const DbtNode *node = m_project.node(id);
        return node ? static_cast<int>(node - m_nodes.constData()) : -1;
    }

    void addNode(int index)
    {
        const DbtNode &node = m_nodes[index];
        m_builder.add(
            {.id = node.id},
            {.description = m_json[index]["description"].text(), .file = node.file, .tags = node.tags});
        for (const QString &id : node.parents) {
            if (const int parent = indexOf(id); parent >= 0 && parent != index) {
                m_parents[index] << parent;
            } else if (parent < 0 && !m_leftOut.contains(id)) {
                addGap(Gap::Kind::Unmatched, index,
                       Tr::tr("It depends on %1, which is not in the manifest. Import the project that has "
                              "it, or run `dbt compile` again.")
                           .arg(id));
            }
        }
        if (!node.relation.table.isEmpty() || node.materialized == u"ephemeral")
            m_byTable[tableOf(index).toLower()] << index;
    }

    /// The last part of the name by which SQL reads it.
    QString tableOf(int index) const
    {
        const DbtNode &node = m_nodes[index];
        if (node.materialized == u"ephemeral")
            return ephemeralPrefix + (m_json[index].isPresent()
                                          ? m_json[index]["alias"].orElse(m_json[index]["name"]).text()
                                          : node.name);
        const QString &written = node.relationName;
        return written.startsWith('\'') ? written.mid(1, written.size() - 2) : node.relation.table;
    }

    /// Those that a model may mean by `name`: itself and its parents, or else any. A seed and a source can be
    /// one table.
    QList<int> nodesCalled(const Relation &name, int model) const
    {
        const auto fits = [](const QString &written, const QString &stored) {
            return written.isEmpty() || stored.isEmpty() || written.compare(stored, Qt::CaseInsensitive) == 0;
        };
        QList<int> near;
        QList<int> far;
        for (const int node : m_byTable.value(name.table.toLower())) {
            const Relation &relation = m_nodes[node].relation;
            if (fits(name.schema, relation.schema) && fits(name.database, relation.database))
                (node == model || isParent(node, model) ? near : far) << node;
        }
        // Before dbt 1.9, the CTE of an ephemeral model has its name, not its alias.
        if (near.isEmpty() && name.table.startsWith(ephemeralPrefix, Qt::CaseInsensitive)) {
            for (const int parent : m_parents[model]) {
                if (m_nodes[parent].materialized == u"ephemeral" &&
                    fits(name.table.mid(ephemeralPrefix.size()), m_nodes[parent].name))
                    near << parent;
            }
        }
        return near.isEmpty() ? far : near;
    }

    bool isParent(int node, int model) const { return std::ranges::binary_search(m_parents[model], node); }

    QString spelled(const DbtReference &reference, int model) const
    {
        const bool isSource = reference.function == u"source";
        QList<int> meant;
        for (const int parent : m_parents[model]) {
            const DbtNode &node = m_nodes[parent];
            const QString &owner = isSource ? node.sourceName : node.package;
            if (!reference.names.isEmpty() && node.name == reference.names.last() &&
                isSource == (node.resourceType == u"source") &&
                (reference.names.size() == 1 || owner == reference.names.first()) &&
                (reference.version.isEmpty() || reference.version == node.version)) {
                meant << parent;
            }
        }
        if (reference.function == u"this")
            meant = {model};
        if (meant.size() != 1)
            return {};
        const DbtNode &node = m_nodes[meant.first()];
        if (node.materialized == u"ephemeral")
            return tableOf(meant.first());
        if (!node.relationName.isEmpty())
            return node.relationName;
        QStringList parts = {node.relation.database, node.relation.schema, node.relation.table};
        parts.removeAll(QString());
        return '`' + parts.join(u"`.`") + '`';
    }

    Result<QString> sqlOf(int model) const
    {
        const JsonView &json = m_json[model];
        if (const QString language = json["language"].text(); !language.isEmpty() && language != u"sql")
            return Error{
                Tr::tr("It is written in %1. Only a SQL model's columns can be read.").arg(language)};
        const auto revised = m_revision.code.constFind(m_nodes[model].id);
        const bool isRevised = revised != m_revision.code.cend();
        if (QString compiled =
                isRevised ? revised->compiled : json["compiled_code"].orElse(json["compiled_sql"]).text();
            !compiled.isEmpty())
            return compiled;
        const QString raw = isRevised ? revised->raw : json["raw_code"].orElse(json["raw_sql"]).text();
        auto rendered = raw.isEmpty() ? Result<QString>(Error{Tr::tr("The manifest has no SQL for it.")})
                                      : renderDbtTemplate(raw, [&](const DbtReference &reference) {
                                            return spelled(reference, model);
                                        });
        if (rendered)
            return rendered;
        return Error{Tr::tr("%1 Run `dbt compile`, and import that manifest.").arg(rendered.error().message)};
    }

    QueryLineage traceSql(int model)
    {
        const auto sql = sqlOf(model);
        const auto columnsOf = [&](const Relation &name) {
            const QList<int> nodes = nodesCalled(name, model);
            const auto known = std::ranges::max_element(nodes, {}, [&](int node) {
                return std::pair(m_columns[node].areAll, m_columns[node].names.size());
            });
            return known == nodes.end() ? TableColumns() : m_columns[*known];
        };
        QueryLineage lineage = sql ? traceQuery(*sql, m_platform, columnsOf, {ephemeralPrefix, true})
                                   : QueryLineage{.problem = sql.error().message};
        if (!lineage.problem.isEmpty()) {
            const QString cause = sql ? Tr::tr("Its compiled SQL could not be read. %1 Write that part in "
                                               "another way to have its columns traced.")
                                            .arg(lineage.problem)
                                      : lineage.problem;
            addGap(Gap::Kind::Columns, model,
                   Tr::tr("%1 A fault in any column that it reads is taken to reach all of it.").arg(cause));
        }
        return lineage;
    }

    void trace(int index)
    {
        const DbtNode &node = m_nodes[index];
        const bool isSnapshot = node.resourceType == u"snapshot";
        const QList<AssetColumn> catalogued = m_catalog.columns.value(node.id);
        const auto unite = [&](const TableColumns &selected) {
            return uniteColumns(catalogued, selected, m_json[index], m_platform);
        };
        if (node.incremental)
            m_columns[index] = unite({}).forReaders;
        QueryLineage lineage = isSnapshot || node.resourceType == u"model" ? traceSql(index) : QueryLineage();
        if (isSnapshot)
            lineage.columns.names += snapshotColumns(m_json[index], m_platform);
        for (const QString &former : m_revision.formerColumns.value(node.id)) {
            if (!lineage.columns.names.contains(former, Qt::CaseInsensitive))
                lineage.columns.names << former;
        }
        DbtColumns columns = unite(lineage.columns);
        for (AssetColumn &column : columns.all) {
            share(column.name);
            share(column.type);
        }
        for (QString &name : columns.forReaders.names)
            share(name);
        m_columns[index] = columns.forReaders;
        // If the SQL gives a column that the catalog lacks, the table was built from older SQL.
        m_columns[index].areCurrent = m_isCatalogCurrent && !catalogued.isEmpty() &&
                                      columns.forReaders.names.size() == catalogued.size();
        m_builder.node(node.id).details.columns = std::move(columns.all);

        ColumnLinks ownLinks;
        QList<DbtInput> inputs = inputsOf(index, lineage, ownLinks);
        if (isSnapshot || node.incremental || !ownLinks.isEmpty())
            addHistoryLinks(m_json[index], m_platform, ownLinks, inputs);
        const bool isAllInSql =
            !hookChangesRows(m_json[index]["config"]) &&
            !(node.incremental && ownLinks.isEmpty() && !node.incremental->incrementalMacro.isEmpty());
        for (DbtInput &input : inputs) {
            for (ColumnLink &link : input.links) {
                link.to = columns.respelled.value(link.to, link.to);
                share(link.from);
                share(link.to);
            }
            m_builder.connect({.from = input.key,
                               .to = node.id,
                               .columns = input.links,
                               .hasAllColumns = input.isRead && isAllInSql && readsOnlyWhatExists(input)});
        }
    }

    /// A column's name recurs in every model that passes it on, and one copy serves them all.
    void share(QString &text) { text = *m_texts.insert(text); }

    /// If not, one of the two has been misread.
    static bool readsOnlyWhatExists(const DbtInput &input)
    {
        if (!input.columns.areAll)
            return true;
        const QSet<QString> names(input.columns.names.begin(), input.columns.names.end());
        return std::ranges::all_of(input.links, [&](const ColumnLink &link) {
            return link.from == everyColumn || names.contains(link.from);
        });
    }

    QList<DbtInput> inputsOf(int model, const QueryLineage &lineage, ColumnLinks &ownLinks)
    {
        const QList<int> &parents = m_parents[model];
        const bool isRead = lineage.problem.isEmpty();
        const bool isInBatches =
            m_nodes[model].incremental && m_nodes[model].incremental->strategy == u"microbatch";
        QList<DbtInput> inputs;
        for (const int parent : parents)
            inputs << DbtInput{m_nodes[parent].id, m_columns[parent]};
        for (const QueryInput &read : lineage.inputs) {
            const QList<int> nodes = nodesCalled(read.relation, model);
            // In SQL that could not be read, a bare name may be anything.
            const bool isTable = isRead || !read.relation.schema.isEmpty();
            if (nodes.isEmpty() && isTable) {
                const TableName name{.platform = m_platform, .relation = read.relation, .isExact = true};
                inputs << DbtInput{m_builder.table(name), {}, read.links, isRead};
            }
            QList<int> unreferenced;
            for (const int node : nodes) {
                if (node == model) {
                    ownLinks += read.links;
                } else if (isParent(node, model)) {
                    DbtInput &input = inputs[std::ranges::lower_bound(parents, node) - parents.begin()];
                    input.links += read.links;
                    input.isRead = isRead;
                    if (const QString &time = m_nodes[node].hints.eventTime;
                        isInBatches && isRead && !time.isEmpty())
                        input.links << ColumnLink{unquotedName(m_platform, time), everyColumn, true};
                } else if (isTable) {
                    unreferenced << node;
                }
            }
            if (!unreferenced.isEmpty()) {
                addGap(Gap::Kind::Unread, model,
                       Tr::tr("It reads %1 without ref() or source(), so a fault there is not followed "
                              "into it. Use ref() or source().")
                           .arg(read.relation.dotted()),
                       unreferenced);
            }
        }
        return inputs;
    }

    void addGap(Gap::Kind kind, int about, const QString &text, const QList<int> &bearsOn = {})
    {
        const DbtNode &node = m_nodes[about];
        const QString place = node.file.isEmpty() ? node.name : QString(node.file + ", " + node.name);
        QStringList keys;
        for (const int other : bearsOn.isEmpty() ? QList<int>{about} : bearsOn)
            keys << m_nodes[other].id;
        m_builder.addGap(kind, Error{text}.at(place).message, keys);
    }

    const DbtProject &m_project;
    const QList<DbtNode> &m_nodes;
    const DbtCatalog &m_catalog;
    const DbtRevision &m_revision;
    bool m_isCatalogCurrent;
    QString m_platform;
    std::vector<JsonView> m_json;
    std::vector<QList<int>> m_parents; ///< Sorted, as ids are.
    std::vector<TableColumns> m_columns;
    QHash<QString, QList<int>> m_byTable;
    QSet<QString> m_leftOut; ///< Disabled, or of a kind that holds no data.
    QSet<QString> m_texts;
    FragmentBuilder m_builder;
};

} // namespace

Fragment readDbtLineage(const DbtProject &project, const JsonView &manifest, const DbtCatalog &catalog,
                        const DbtRevision &revision)
{
    return DbtLineageReader(project, manifest, catalog, revision).read();
}

} // namespace plumbline
