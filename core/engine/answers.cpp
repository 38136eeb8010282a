#include "engine/answers.h"

#include "base/decimal.h"
#include "base/json_mapping.h"
#include "base/text.h"
#include "diagnose/reach.h"
#include "engine/workspace.h"
#include "lineage/privacy.h"
#include "model/platform.h"
#include "sql/tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

constexpr qsizetype mostGroupings = 8;

/// Lists the dimensions that all of a metric's parts have.
class DimensionLister
{
public:
    DimensionLister(const Estate &estate, const Settings &settings,
                    const QMap<QString, Definition> &definitions)
        : m_estate(estate), m_settings(settings), m_definitions(definitions)
    {
    }

    QStringList of(const Definition &definition)
    {
        const SemanticMetric &metric = definition.metric;
        if (m_known.contains(metric.name))
            return m_known[metric.name];
        m_known.insert(metric.name, {}); // It may be made of itself.
        QStringList names = metric.type == "simple" ? (definition.declared ? ofTable(*definition.declared)
                                                                           : ofMeasure(definition))
                                                    : QStringList();
        for (const MetricInput &input : metric.inputs) {
            const QStringList theirs =
                m_definitions.contains(input.metric) ? of(m_definitions[input.metric]) : QStringList();
            if (&input == metric.inputs.constData())
                names = theirs;
            names.removeIf([&](const QString &name) { return !theirs.contains(name); });
        }
        return m_known[metric.name] = names;
    }

private:
    QStringList ofTable(const DefinitionSettings &declared) const
    {
        const Graph &graph = m_estate.graph;
        QStringList names = declared.time.isEmpty() ? QStringList() : QStringList{metricTime};
        const auto asset = comparedAsset({declared.table, declared.connection}, {}, m_settings, graph);
        if (!asset || graph.indexOf(asset->id) < 0)
            return names;
        const PersonalColumns personal(*asset, graph, m_settings.privacy);
        const Tokens measured = tokenize(declared.value);
        for (const AssetColumn &column : graph.details(graph.indexOf(asset->id)).columns) {
            if (!personal.has(column.name) && column.name != declared.time &&
                std::ranges::count(measured, column.name, &Token::name) == 0)
                names << column.name;
        }
        return names;
    }

    QStringList ofMeasure(const Definition &definition) const
    {
        const DbtProject &project = definition.project->dbt;
        const auto model = std::ranges::find(project.semantics.models, definition.metric.measure.model,
                                             &SemanticModel::name);
        if (model == project.semantics.models.end())
            return {};
        QStringList names = {metricTime};
        for (const Reachable &one : reachableFrom(*model, project.semantics)) {
            const DbtNode *node =
                project.node(one.joins.isEmpty() ? model->node : one.joins.last().model->node);
            const Asset *asset = node ? m_estate.graph.asset(assetIdOf(*node, *definition.project)) : nullptr;
            if (!asset || !PersonalColumns(*asset, m_estate.graph, m_settings.privacy).has(one.column.sql))
                names << one.name;
        }
        names.removeDuplicates();
        return names;
    }

    const Estate &m_estate;
    const Settings &m_settings;
    const QMap<QString, Definition> &m_definitions;
    QHash<QString, QStringList> m_known;
};

DefinitionView viewOfDefinition(const Definition &definition, const Graph &graph, DimensionLister &dimensions)
{
    const SemanticMetric &metric = definition.metric;
    DefinitionView view{metric.name,       metric.label,       metric.type, metric.description,
                        definition.text(), definition.place(), {},          dimensions.of(definition)};
    view.hasTime = view.dimensions.removeAll(metricTime) > 0;
    const Asset *asset = graph.asset(metric.id);
    view.owner = asset ? asset->owner : QString();
    for (const Reach &reach : view.owner.isEmpty() ? graph.upstream(metric.id) : QList<Reach>()) {
        if (view.owner.isEmpty())
            view.owner = reach.asset.owner;
    }
    return view;
}

/// Where an incident has not dated its rows, it may bear on any period.
bool fallsInPeriod(const Incident &incident, const MetricQuery &query, const QTimeZone &zone)
{
    const auto dayOf = [&](const QString &time) {
        return parseDay(time).isValid() ? parseDay(time) : parseTime(time).toTimeZone(zone).date();
    };
    const QDate first = dayOf(incident.diagnosis.damage.from);
    const QDate last = incident.isOpen() ? QDate() : dayOf(incident.diagnosis.damage.to);
    const QDate until =
        last.isValid() || incident.isOpen() ? last : incident.closedAt.toTimeZone(zone).date();
    return !(first.isValid() && query.to.isValid() && query.to < first) &&
           !(until.isValid() && query.from.isValid() && query.from > until);
}

void addIncidents(MetricAnswer &answer, const QStringList &assets, Workspace &workspace, const Graph &graph)
{
    const QTimeZone &zone = workspace.settings().timezone;
    QSet<QString> upstream(assets.begin(), assets.end());
    for (const QString &asset : assets)
        upstream += graph.ancestors(asset);
    for (const Incident &incident : workspace.history().incidents()) {
        const QStringList damaged = damagedAssets(incident);
        if (incident.state == IncidentState::Dismissed ||
            std::ranges::none_of(damaged, [&](const QString &id) { return upstream.contains(id); }))
            continue;
        const QList<Reach> reaches = blastRadiusOf(incident, graph, workspace.now(), zone).reaches();
        if (std::ranges::none_of(assets, [&](const QString &id) {
                return damaged.contains(id) ||
                       std::ranges::count(reaches, id, [](const Reach &reach) { return reach.asset.id; }) > 0;
            }))
            continue;
        const QString title =
            incident.diagnosis.title.isEmpty() ? incident.signals.value(0).title : incident.diagnosis.title;
        const bool isInPeriod = fallsInPeriod(incident, answer.query, zone);
        if (incident.isOpen()) {
            answer.open << TouchingIncident{incident.id, title};
            answer.warnings
                << (isInPeriod
                        ? Tr::tr("%1 is open, so this number may be wrong: %2.")
                        : Tr::tr("%1 is open on what this reads, though its known damage is later: %2."))
                       .arg(incident.id, title);
        } else if (isInPeriod) {
            answer.corrections << TouchingIncident{incident.id, title, incident.closedAt};
        }
    }
}

void addLineage(MetricAnswer &answer, const QStringList &assets, const Graph &graph)
{
    for (const QString &id : assets) {
        const Asset *table = graph.asset(id);
        answer.tables << (table ? table->name : id.section(':', 1));
        for (const Reach &reach : graph.upstream(id)) {
            if (graph.parents(reach.asset.id).isEmpty())
                answer.sources << reach.asset.name;
        }
    }
    answer.tables.removeDuplicates();
    answer.sources.removeDuplicates();
}

Result<QDate> edgeOfPeriod(const QString &text, bool isEnd)
{
    static const QRegularExpression coarse(R"(\A(\d{4})(?:[-/.](\d\d?))?\z)");
    const auto match = coarse.match(text.trimmed());
    const QDate first = match.hasMatch() ? QDate(match.captured(1).toInt(),
                                                 match.hasCaptured(2) ? match.captured(2).toInt() : 1, 1)
                                         : parseDay(text);
    if (!first.isValid() && !text.trimmed().isEmpty())
        return Error{Tr::tr("'%1' is no day. Write it as 2026-09-30, or a month as 2026-09.").arg(text)};
    return isEnd && match.hasMatch()
               ? shifted(first, match.hasCaptured(2) ? Grain::Month : Grain::Year, 1).addDays(-1)
               : first;
}

} // namespace

Result<QList<DefinitionView>> definitionViews(Workspace &workspace)
{
    TRY_LET(estate, workspace.estate());
    const QMap<QString, Definition> definitions = definitionsOf(*estate, workspace.settings());
    DimensionLister dimensions(*estate, workspace.settings(), definitions);
    QList<DefinitionView> views;
    for (const Definition &definition : definitions)
        views << viewOfDefinition(definition, estate->graph, dimensions);
    return views;
}

QJsonObject MetricAnswer::json() const
{
    const auto textJson = [](const QString &text) { return text.isNull() ? QJsonValue() : QJsonValue(text); };
    QJsonArray listed;
    QJsonArray exact;
    for (const QStringList &row : rows) {
        const auto number = Decimal::parse(row.last());
        QJsonObject object{{"value", number ? QJsonValue(number->toDouble()) : textJson(row.last())}};
        for (qsizetype index = 0; index < query.by.size(); ++index)
            object.insert(query.by[index] == "value" ? QString("by_value") : query.by[index],
                          textJson(row[index]));
        listed << object;
        exact << textJson(row.last());
    }
    return {{"metric", toJson(definition)},
            {"by", toJson(query.by)},
            {"from", toJson(query.from)},
            {"to", toJson(query.to)},
            {"rows", listed},
            {"exact_values", exact},
            {"connection", connection},
            {"sql", sql},
            {"tables", toJson(tables)},
            {"sources", toJson(sources)},
            {"warnings", toJson(warnings)},
            {"open_incidents", toJson(open)},
            {"receipts", toJson(corrections)}};
}

Result<MetricQuery> metricQueryOf(const QString &metric, const QStringList &by, const QString &from,
                                  const QString &to)
{
    TRY_LET(first, edgeOfPeriod(from, false));
    TRY_LET(last, edgeOfPeriod(to, true));
    if (first.isValid() && last.isValid() && last < first)
        return Error{Tr::tr("The period ends before it starts.")};
    // That year stands for no end, and no engine has the day after it.
    constexpr int lastYear = 9999;
    MetricQuery query{metric, by, first, last.year() == lastYear ? QDate() : last};
    query.by.removeDuplicates();
    if (query.by.size() > mostGroupings)
        return Error{Tr::tr("An answer can be by at most %1 dimensions.").arg(mostGroupings)};
    return query;
}

Result<MetricAnswer> answerMetric(Workspace &workspace, const MetricQuery &query)
{
    TRY(workspace.requireLive());
    TRY_LET(estate, workspace.estate());
    const Settings &settings = workspace.settings();
    const QMap<QString, Definition> definitions = definitionsOf(*estate, settings);
    TRY_LET(definition, findDefinition(definitions, query.metric));
    TRY_LET(name, connectionOf(definition, definitions));
    TRY_LET(connection, workspace.resolve(name));
    TRY_LET(warehouse, workspace.warehouse(name));
    const QString platform = platformNamed(connection.type);
    const MetricContext context{*estate,
                                settings,
                                warehouse->dialect(),
                                DateSql(platform),
                                !QStringList{"sqlite", "mysql", "singlestore", "bigquery"}.contains(platform),
                                workspace.now(),
                                *warehouse};
    DimensionLister dimensions(*estate, settings, definitions);
    MetricAnswer answer{.definition = viewOfDefinition(definition, estate->graph, dimensions),
                        .query = widened(query, definition, definitions),
                        .connection = name};
    TRY_LET(compiled, compileMetric(answer.query, definitions, context));
    answer.sql = compiled.sql + groupByClause(query.by.size()).replace("group", "order") + "\nlimit " +
                 QString::number(MetricAnswer::mostRows + 1);
    const Result<Rows> rows = warehouse->select(answer.sql);
    if (!rows)
        return rows.error().at(definition.place());
    if (rows->rows.size() > MetricAnswer::mostRows)
        return Error{Tr::tr("The answer has more than %1. Narrow its period, or group by less.")
                         .arg(rowsText(MetricAnswer::mostRows))};
    answer.rows = rows->rows;
    if (answer.query.from != query.from || answer.query.to != query.to)
        answer.warnings << Tr::tr("The period is widened to whole ones of those that it is counted by.");
    addLineage(answer, compiled.assets, estate->graph);
    addIncidents(answer, compiled.assets, workspace, estate->graph);
    return answer;
}

} // namespace plumbline
