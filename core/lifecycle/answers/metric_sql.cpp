#include "lifecycle/answers/metric_sql.h"

#include "base/enum_names.h"
#include "base/tr.h"
#include "sql/tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

constexpr int deepestMetricNesting = 10;
constexpr int mostMetricParts = 100;

Error tooIntricate(const Definition &definition)
{
    return Error{
        Tr::tr("'%1' is made of itself, or of more than %2 metrics, or of more than %3 levels of them.")
            .arg(definition.metric.name)
            .arg(mostMetricParts)
            .arg(deepestMetricNesting)}
        .at(definition.place());
}

/// The finest by which `metric_time` is grouped.
std::optional<Grain> timeGrainOf(const QList<Grouping> &by)
{
    std::optional<Grain> finest;
    for (const Grouping &grouping : by) {
        if (grouping.isMetricTime())
            finest = std::min(finest.value_or(Grain::Year), grouping.grain.value_or(Grain::Day));
    }
    return finest;
}

/// The coarsest of the times of the measures that a metric is made of.
Grain finestGrainOf(const Definition &definition, const QMap<QString, Definition> &definitions)
{
    Grain grain = Grain::Day;
    QSet<QString> seen;
    for (QList<Definition> pending = {definition}; !pending.isEmpty();) {
        const Definition next = pending.takeFirst();
        for (const SemanticModel &model :
             next.project ? next.project->dbt.semantics.models : QList<SemanticModel>()) {
            const auto time =
                std::ranges::find(model.dimensions, next.metric.measure.time, &SemanticColumn::name);
            if (model.name == next.metric.measure.model && time != model.dimensions.end())
                grain = std::max(grain, enumNamed<Grain>(time->grain).value_or(Grain::Day));
        }
        for (const MetricInput &input : next.metric.inputs) {
            if (definitions.contains(input.metric) && !seen.contains(input.metric))
                pending << definitions[input.metric];
            seen << input.metric;
        }
    }
    return grain;
}

/// What a bare `metric_time` means.
Grain usualGrainOf(const Definition &definition, const QMap<QString, Definition> &definitions)
{
    return std::max(finestGrainOf(definition, definitions),
                    enumNamed<Grain>(definition.metric.grain).value_or(Grain::Day));
}

QList<Grouping> groupingsOf(const MetricQuery &query, Grain usual)
{
    QList<Grouping> by;
    for (const QString &name : query.by) {
        by << Grouping::parse(name);
        if (by.last().isMetricTime() && !by.last().grain && usual != Grain::Day)
            by.last().grain = usual;
    }
    return by;
}

QStringList withUsualGrain(QStringList filters, Grain usual)
{
    static const QRegularExpression bare(R"(Dimension\(\s*['\x22]metric_time['\x22]\s*\)(?!\.grain))");
    return filters.replaceInStrings(bare, "Dimension('metric_time__" + enumName(usual) + "')");
}

/// Whether an offset moves each period onto another, whole.
bool movesWholePeriods(Grain offset, Grain period)
{
    return period <= offset && (offset <= Grain::Week) == (period <= Grain::Week);
}

class MetricCompiler
{
public:
    MetricCompiler(const QMap<QString, Definition> &definitions, const MetricContext &context)
        : m_definitions(definitions), m_context(context)
    {
    }

    Result<MetricSql> compile(const Definition &definition, MetricPart part, int depth = 0)
    {
        const SemanticMetric &metric = definition.metric;
        if (depth > deepestMetricNesting || ++m_parts > mostMetricParts)
            return tooIntricate(definition);
        part.filters += withUsualGrain(metric.filters, usualGrainOf(definition, m_definitions));
        if (metric.type != "simple")
            return combine(definition, part, depth);
        const Result<MetricSql> sql = definition.declared
                                          ? compileDeclared(*definition.declared, part, m_context)
                                          : compileMeasure(definition, part, m_context);
        return sql ? sql : sql.error().at(metric.name);
    }

private:
    Result<MetricSql> compileInput(const MetricInput &input, MetricPart part, int depth)
    {
        TRY_LET(definition, findDefinition(m_definitions, input.metric));
        part.filters += input.filters;
        if (input.offset == 0)
            return compile(definition, part, depth + 1);

        const auto grain = enumNamed<Grain>(input.offsetGrain);
        const auto isMoved = [&](const Grouping &by) {
            return !by.isMetricTime() ||
                   movesWholePeriods(grain.value_or(Grain::Day), by.grain.value_or(Grain::Day));
        };
        if (!grain || !timeGrainOf(part.by) || !std::ranges::all_of(part.by, isMoved) ||
            !part.filters.filter(metricTime).isEmpty())
            return Error{
                Tr::tr(
                    "It takes '%1' from an earlier %2. Ask for it by %2, and with no filter on metric_time.")
                    .arg(input.metric, input.offsetGrain)};
        part.from = shifted(part.from, *grain, -input.offset);
        part.to = shifted(part.to.addDays(1), *grain, -input.offset).addDays(-1);
        TRY_LET(earlier, compile(definition, part, depth + 1));
        QStringList items = groupNames(part.by.size());
        for (qsizetype index = 0; index < items.size(); ++index) {
            if (part.by[index].isMetricTime())
                items[index] =
                    m_context.dates.shifted(items[index], *grain, input.offset) + " as " + items[index];
        }
        earlier.sql =
            "select " + items.join(", ") + ", metric_value\nfrom " + subquery(earlier.sql, "earlier");
        return earlier;
    }

    QString formulaOf(const Definition &definition) const
    {
        const SemanticMetric &metric = definition.metric;
        if (metric.type == "ratio")
            return m_context.dialect.approximate("input_1") + " / " +
                   m_context.dialect.approximate("nullif(input_2, 0)");
        // Some engines divide whole numbers without a remainder. dbt's formulas are written for their engine.
        const bool divides = definition.declared && metric.formula.contains('/');
        return plainTextOf(metric.formula, tokenize(metric.formula), [&](const Token &token) {
            const auto input = std::ranges::find_if(metric.inputs, [&](const MetricInput &one) {
                return token.isName() && one.alias.compare(token.name(), Qt::CaseInsensitive) == 0;
            });
            const QString name = "input_" + QString::number(input - metric.inputs.begin() + 1);
            return input == metric.inputs.end() ? token.text
                                                : (divides ? m_context.dialect.approximate(name) : name);
        });
    }

    /// By a union, as not every engine has a full outer join, and none joins on NULL.
    Result<MetricSql> combine(const Definition &definition, const MetricPart &part, int depth)
    {
        const QStringList groups = groupNames(part.by.size());
        MetricSql whole;
        QStringList selects;
        QStringList values;
        for (MetricInput input : definition.metric.inputs) {
            input.filters = withUsualGrain(input.filters, usualGrainOf(definition, m_definitions));
            TRY_LET(compiled, compileInput(input, part, depth));
            for (qsizetype index = 0; index < whole.dimensions.size(); ++index) {
                const QString &one = whole.dimensions[index];
                if (const QString &other = compiled.dimensions[index];
                    one != other && one.contains("__") && other.contains("__"))
                    return Error{
                        Tr::tr("'%1' is %2 for one of its metrics, and %3 for another. Give the whole name.")
                            .arg(part.by[index].name, one, other)};
            }
            whole.dimensions = compiled.dimensions;
            whole.assets += compiled.assets;
            const QString number = QString::number(selects.size() + 1);
            selects << "select " +
                           (groups + QStringList{number + " as input_number", "metric_value"}).join(", ") +
                           " from " + subquery(compiled.sql, "part_" + number);
            const QString value = "max(case when input_number = " + number + " then metric_value end)";
            values << (compiled.fill.isEmpty() ? value
                                               : QString("coalesce(" + value + ", " + compiled.fill + ')')) +
                          " as input_" + number;
        }
        const QString side = "select " + (groups + values).join(",\n    ") + "\nfrom " +
                             subquery(selects.join("\nunion all\n"), "parts") + groupByClause(groups.size());
        whole.sql = "select " +
                    (groups + QStringList{formulaOf(definition) + " as metric_value"}).join(", ") +
                    "\nfrom " + subquery(side, "inputs");
        whole.assets.removeDuplicates();
        return whole;
    }

    const QMap<QString, Definition> &m_definitions;
    const MetricContext &m_context;
    int m_parts = 0;
};

} // namespace

Result<QString> connectionOf(const Definition &definition, const QMap<QString, Definition> &definitions)
{
    QStringList connections;
    QSet<QString> seen;
    for (QList<Definition> pending = {definition}; !pending.isEmpty(); pending.removeFirst()) {
        const Definition next = pending.first();
        const SemanticMetric &metric = next.metric;
        if (!metric.unsupported.isEmpty())
            return Error{Tr::tr("'%1' is defined with `%2`, which Plumbline does not compile. It answers "
                                "simple, ratio and derived metrics.")
                             .arg(metric.name, metric.unsupported)}
                .at(next.place());
        if (metric.type == "simple")
            connections << (next.declared ? next.declared->connection : next.project->settings.connection);
        else if (metric.inputs.isEmpty())
            return Error{Tr::tr("'%1' names no metric that is defined.").arg(metric.name)}.at(next.place());
        for (const MetricInput &input : metric.inputs) {
            const Result<Definition> found = findDefinition(definitions, input.metric);
            if (!found)
                return found.error().at(next.place());
            if (!seen.contains(input.metric))
                pending << *found;
            seen << input.metric;
        }
    }
    connections.removeDuplicates();
    if (connections.isEmpty())
        return tooIntricate(definition);
    if (connections.contains(QString()))
        return Error{Tr::tr("'%1' is of a project that was only imported. List that under `projects`, with "
                            "its connection.")
                         .arg(definition.metric.name)};
    if (connections.size() > 1)
        return Error{Tr::tr("'%1' reads both %2 and %3, and one query cannot.")
                         .arg(definition.metric.name, connections[0], connections[1])}
            .at(definition.place());
    return connections.first();
}

MetricQuery widened(MetricQuery query, const Definition &definition,
                    const QMap<QString, Definition> &definitions)
{
    const Grain usual = usualGrainOf(definition, definitions);
    const Grain grain = timeGrainOf(groupingsOf(query, usual)).value_or(usual);
    if (query.from.isValid())
        query.from = startOf(grain, query.from);
    if (query.to.isValid())
        query.to = shifted(startOf(grain, query.to), grain, 1).addDays(-1);
    return query;
}

Result<MetricSql> compileMetric(const MetricQuery &query, const QMap<QString, Definition> &definitions,
                                const MetricContext &context)
{
    TRY_LET(definition, findDefinition(definitions, query.metric));
    TRY(connectionOf(definition, definitions));
    return MetricCompiler(definitions, context)
        .compile(definition,
                 {groupingsOf(query, usualGrainOf(definition, definitions)), query.from, query.to});
}

QStringList groupNames(qsizetype count)
{
    QStringList names;
    while (names.size() < count)
        names << "by_" + QString::number(names.size() + 1);
    return names;
}

QString groupByClause(qsizetype count)
{
    return count == 0 ? QString() : "\ngroup by " + groupNames(count).replaceInStrings("by_", "").join(", ");
}

QString subquery(QString sql, const QString &alias)
{
    // A line break may be part of a text.
    const Tokens tokens = tokenize(sql);
    if (std::ranges::none_of(tokens, [](const Token &token) { return token.text.contains('\n'); }))
        sql.replace('\n', "\n    ");
    return "(\n    " + sql + "\n) as " + alias;
}

QString whereClause(const QStringList &conditions)
{
    return conditions.isEmpty() ? QString() : "\nwhere (" + conditions.join(")\n    and (") + ')';
}

Error personalGrouping(const QString &column)
{
    return {Tr::tr("'%1' is personal, so no answer shows its values. If it is not, list it under "
                   "`privacy.not_personal`.")
                .arg(column)};
}

} // namespace plumbline
