#include "lineage/readers/dbt_semantics.h"

#include <QHash>

namespace plumbline {
namespace {

QStringList filtersIn(const JsonView &filter)
{
    QStringList filters = {filter["where_sql_template"].text()};
    filter["where_filters"].forEachItem(
        [&](const JsonView &one) { filters << one["where_sql_template"].text(); });
    filters.removeAll(QString());
    return filters;
}

QList<SemanticColumn> semanticColumnsIn(const JsonView &list)
{
    QList<SemanticColumn> columns;
    list.forEachItem([&](const JsonView &column) {
        columns << SemanticColumn{column["name"].text().toLower(), column["type"].text().toLower(),
                                  column["expr"].orElse(column["name"]).text(),
                                  column["type_params"]["time_granularity"].text().toLower(),
                                  column["is_partition"].flag(false)};
    });
    return columns;
}

class SemanticsReader
{
public:
    Semantics read(const JsonView &manifest)
    {
        const auto isEnabled = [](const JsonView &json) { return json["config"]["enabled"].flag(true); };
        manifest["semantic_models"].forEachMember([&](const QString &, const JsonView &model) {
            if (isEnabled(model))
                addModel(model);
        });
        manifest["metrics"].forEachMember([&](const QString &id, const JsonView &metric) {
            if (isEnabled(metric))
                m_semantics.metrics << metricIn(id, metric);
        });
        if (!m_semantics.metrics.isEmpty())
            manifest["nodes"].forEachMember(
                [&](const QString &, const JsonView &node) { considerAsSpine(node); });
        return m_semantics;
    }

private:
    void addModel(const JsonView &json)
    {
        SemanticModel model{json["name"].text(),
                            json["depends_on"]["nodes"].texts().value(0),
                            json["node_relation"]["relation_name"].text(),
                            json["primary_entity"].text(),
                            semanticColumnsIn(json["entities"]),
                            semanticColumnsIn(json["dimensions"])};
        json["dimensions"].forEachItem([&](const JsonView &dimension) {
            model.hasVersions |= dimension["type_params"]["validity_params"].isObject();
        });
        m_defaultTimes[model.name] = json["defaults"]["agg_time_dimension"].text();
        json["measures"].forEachItem([&](const JsonView &measure) {
            m_measures[measure["name"].text()] =
                measureIn(measure, model.name, measure["expr"].orElse(measure["name"]).text());
        });
        m_semantics.models << model;
    }

    SemanticMeasure measureIn(const JsonView &json, const QString &model, const QString &sql) const
    {
        const JsonView balance = json["non_additive_dimension"];
        const QString time = json["agg_time_dimension"].text();
        return {.model = model,
                .aggregation = json["agg"].text().toLower(),
                .sql = sql,
                .time = (time.isEmpty() ? m_defaultTimes.value(model) : time).toLower(),
                .percentile = json["agg_params"]["percentile"].text(),
                .isDiscrete = json["agg_params"]["use_discrete_percentile"].flag(false),
                .lastOf = balance["name"].text().toLower(),
                .choice = balance["window_choice"].text().toLower(),
                .per = balance["window_groupings"].texts()};
    }

    SemanticMetric metricIn(const QString &id, const JsonView &json) const
    {
        const JsonView terms = json["type_params"];
        SemanticMetric metric{.id = id,
                              .name = json["name"].text(),
                              .label = json["label"].text(),
                              .description = json["description"].text(),
                              .type = json["type"].text().toLower(),
                              .filters = filtersIn(json["filter"]),
                              .grain = json["time_granularity"].text().toLower()};
        const auto addInput = [&](const JsonView &input) {
            const JsonView offset = input["offset_window"];
            metric.inputs << MetricInput{input["name"].text(), input["alias"].orElse(input["name"]).text(),
                                         filtersIn(input["filter"]), offset["granularity"].text().toLower(),
                                         static_cast<int>(offset["count"].integer())};
            if (input["offset_to_grain"].isPresent())
                metric.unsupported = "offset_to_grain";
        };
        if (!terms.isObject()) {
            metric.unsupported = "calculation_method";
        } else if (metric.type == "simple") {
            const JsonView own = terms["metric_aggregation_params"];
            const JsonView named = terms["measure"];
            metric.measure = own.isObject()
                                 ? measureIn(own, own["semantic_model"].text(),
                                             terms["expr"].orElse(own["expr"]).orElse(json["name"]).text())
                                 : m_measures.value(named["name"].text());
            metric.measure.fill = named["fill_nulls_with"].orElse(terms["fill_nulls_with"]).text();
            metric.measure.joinsSpine =
                named["join_to_timespine"].flag(false) || terms["join_to_timespine"].flag(false);
            metric.filters += filtersIn(named["filter"]);
        } else if (metric.type == "ratio") {
            addInput(terms["numerator"]);
            addInput(terms["denominator"]);
        } else if (metric.type == "derived") {
            metric.formula = terms["expr"].text();
            terms["metrics"].forEachItem(addInput);
        } else {
            metric.unsupported = "type: " + metric.type;
        }
        return metric;
    }

    void considerAsSpine(const JsonView &node)
    {
        const QString column = node["time_spine"]["standard_granularity_column"].text();
        const bool isDaily = node["columns"][column.toStdString()]["granularity"].text() == "day";
        if (isDaily || (m_semantics.spine.isEmpty() && node["name"].text() == "metricflow_time_spine")) {
            m_semantics.spine = node["relation_name"].text();
            m_semantics.spineColumn = isDaily ? column : "date_day";
        }
    }

    Semantics m_semantics;
    QHash<QString, SemanticMeasure> m_measures;
    QHash<QString, QString> m_defaultTimes;
};

} // namespace

Semantics readDbtSemantics(const JsonView &manifest)
{
    return SemanticsReader().read(manifest);
}

} // namespace plumbline
