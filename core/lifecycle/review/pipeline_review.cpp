#include "lifecycle/review/pipeline_review.h"

#include "base/text.h"
#include "base/tr.h"
#include "lifecycle/review/query_change.h"
#include "lineage/detail_texts.h"
#include "lineage/readers/singlestore.h"

#include <QDir>

#include <algorithm>

namespace plumbline {
namespace {

using singlestore::Pipeline;
using FieldsByColumn = QMap<QString, QStringList>;

/// By the key of each table that a pipeline loads: the fields of the source that each column is made from.
QMap<QString, FieldsByColumn> loadsOf(const Fragment &fragment, const QString &pipeline)
{
    QMap<QString, FieldsByColumn> loads;
    for (const FragmentEdge &edge : fragment.edges) {
        if (edge.from != pipeline && edge.through != pipeline)
            continue;
        FieldsByColumn &columns = loads[edge.to];
        for (const ColumnLink &link : edge.columns) {
            if (!link.isIndirect && link.to != everyColumn)
                columns[link.to.toLower()] +=
                    edge.through == pipeline ? QStringList{link.from} : QStringList();
        }
    }
    return loads;
}

QString spelledTokens(const Tokens &tokens)
{
    QString text;
    for (const Token &token : tokens)
        text += (token.kind == TokenKind::Word ? token.text.toLower() : token.text) + ' ';
    return text;
}

/// By a column or a variable: all that is said of it. What decides the rows is under the empty name.
QMap<QString, QString> termsOfPipeline(const Pipeline &pipeline)
{
    QMap<QString, QString> terms = {
        {{},
         QStringList{pipeline.location, pipeline.format, spelledTokens(pipeline.condition),
                     QString::number(pipeline.errorClause.isEmpty())}
             .join('\n')}};
    for (qsizetype at = 0; at < pipeline.mappings.size(); ++at) {
        const singlestore::Mapping &mapping = pipeline.mappings[at];
        terms[mapping.target.toLower()] += mapping.path.join('.') + ' ' + mapping.defaultValue +
                                           (pipeline.isColumnList ? QString::number(at) : QString());
    }
    for (const singlestore::Assignment &assignment : pipeline.assignments + pipeline.updates) {
        QString &term = terms[assignment.target.toLower()];
        term += spelledTokens(assignment.expression);
        for (const Token &token : assignment.expression)
            term += token.text.startsWith('@') ? terms.value(token.text.toLower()) : QString();
    }
    return terms;
}

/// Of the tables that the pipeline feeds in the graph, the one of that key.
Asset tableInGraph(const Graph &graph, const Fragment &fragment, const QString &pipeline, const QString &key)
{
    const auto node =
        std::ranges::find(fragment.nodes, key, [](const FragmentNode &one) { return one.asset.id; });
    const QString name = node == fragment.nodes.end() ? QString() : node->names.value(0).relation.table;
    for (const Asset &child : graph.children(pipeline)) {
        if (child.relation.table.compare(name, Qt::CaseInsensitive) == 0)
            return child;
    }
    return {.name = name};
}

/// The fields that a sample of the pipeline's topic has shown.
QStringList sampledFields(const Graph &graph, const QString &pipeline, const Fragment &own)
{
    QStringList fields;
    for (const Asset &source : graph.parents(pipeline))
        fields += columnNamesOf(graph.details(graph.indexOf(source.id)).columns);
    for (const FragmentNode &node : own.nodes) {
        for (const AssetColumn &column : node.details.columns)
            fields.removeAll(column.name);
    }
    return fields;
}

struct LoadChange
{
    Alteration subject;
    QString pipeline;
    FieldsByColumn before;
    FieldsByColumn after;
    QMap<QString, QString> termsBefore;
    QMap<QString, QString> termsAfter;
    QStringList sampled;
};

Alterations alterationsOfLoad(const LoadChange &load)
{
    using enum Alteration::Kind;
    Alterations all;
    const auto add = [&](Alteration::Kind kind, const QString &summary, const QString &column) {
        all.found << altered(load.subject, kind, summary,
                             column.isEmpty() ? QStringList() : QStringList{column});
    };
    for (const auto &[column, fields] : load.before.asKeyValueRange()) {
        const QStringList now = load.after.value(column);
        const bool keepsFields =
            std::ranges::all_of(fields, [&](const QString &field) { return now.contains(field); });
        const bool isSampled = !now.isEmpty() && std::ranges::all_of(now, [&](const QString &field) {
            return load.sampled.contains(field);
        });
        if (!load.after.contains(column))
            add(NoLongerLoaded,
                Tr::tr("%1 no longer loads %2 of %3, so new rows get its default.")
                    .arg(load.pipeline, column, load.subject.name),
                column);
        else if (!keepsFields && !isSampled)
            add(FieldMoved,
                Tr::tr("%1 loads %2 of %3 from %4 in place of %5. Events without that field get its default, "
                       "or fail.")
                    .arg(load.pipeline, column, load.subject.name,
                         now.isEmpty() ? Tr::tr("no field") : now.join(", "), fields.join(", ")),
                column);
        else if (load.termsBefore.value(column) != load.termsAfter.value(column))
            add(ValuesChanged,
                Tr::tr("%1 loads %2 of %3 in another way.").arg(load.pipeline, column, load.subject.name),
                column);
    }
    for (const QString &column : load.after.keys()) {
        if (!load.before.contains(column))
            all.harmless << Tr::tr("%1 also loads %2.").arg(load.pipeline, column);
    }
    if (load.termsBefore.value({}) != load.termsAfter.value({}))
        add(RowsChanged, Tr::tr("%1 loads other rows into %2.").arg(load.pipeline, load.subject.name), {});
    return all;
}

} // namespace

Result<RevisedPipelines::State> RevisedPipelines::readState(const ProjectFolder &project)
{
    FragmentBuilder unused;
    TRY_LET(fragment, readSingleStorePipelines(project));
    TRY_LET(definitions, singlestore::readDefinitions(project, unused));
    return State{fragment, definitions};
}

Result<RevisedPipelines> RevisedPipelines::read(const ProjectFolder &before, const ProjectFolder &after)
{
    TRY_LET(base, readState(before));
    TRY_LET(head, readState(after));
    if (head.fragment.isPartial && !base.fragment.isPartial)
        return Error{messagesOf(head.fragment.gaps).value(0)};
    RevisedPipelines revised;
    revised.m_path = before.path;
    revised.m_before = base;
    revised.m_after = head;
    return revised;
}

Fragment RevisedPipelines::lineage() const
{
    Fragment fragment = m_before.fragment;
    for (const FragmentNode &node : m_after.fragment.nodes) {
        QList<FragmentEdge> inputs = m_after.fragment.edges;
        inputs.removeIf([&](const FragmentEdge &edge) { return edge.to != node.asset.id; });
        if (node.asset.kind != "view" || !std::ranges::all_of(inputs, &FragmentEdge::hasAllColumns))
            continue;
        fragment.edges.removeIf([&](const FragmentEdge &edge) { return edge.to == node.asset.id; });
        fragment.edges += inputs;
    }
    return fragment;
}

Alterations RevisedPipelines::review(const Graph &graph, const QString &folder) const
{
    Alterations all;
    for (const auto &had : m_before.definitions.pipelines.all()) {
        const auto *has = m_after.definitions.pipelines.find(had.name);
        const auto idOf = [&](const Relation &name) -> QString {
            return "singlestore:" + m_path + ':' + name.dotted();
        };
        const QString id = idOf(had.name);
        const QMap<QString, FieldsByColumn> before = loadsOf(m_before.fragment, id);
        const QMap<QString, FieldsByColumn> after =
            has ? loadsOf(m_after.fragment, idOf(has->name)) : QMap<QString, FieldsByColumn>();
        for (const auto &[key, columns] : before.asKeyValueRange()) {
            const Asset table = tableInGraph(graph, m_before.fragment, id, key);
            const Alteration subject{
                .asset = table.id,
                .name = table.name,
                .file = QDir::cleanPath(folder + '/' + (has ? has->origin : had.origin).file)};
            const bool isTakenOver = std::ranges::count(m_after.fragment.edges, key, &FragmentEdge::to) > 0;
            if (has && after.contains(key))
                all += alterationsOfLoad({subject, had.name.table, columns, after[key],
                                          termsOfPipeline(had.value), termsOfPipeline(has->value),
                                          sampledFields(graph, id, m_before.fragment)});
            else if (isTakenOver)
                all.found << altered(
                    subject, Alteration::Kind::RowsChanged,
                    Tr::tr("%1 leaves %2 to another pipeline.").arg(had.name.table, table.name));
            else
                all.found << altered(subject, Alteration::Kind::NoLongerLoaded,
                                     Tr::tr("%1 no longer loads %2.").arg(had.name.table, table.name));
        }
    }
    return all;
}

} // namespace plumbline
