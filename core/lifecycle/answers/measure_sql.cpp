#include "lifecycle/answers/metric_sql.h"

#include "base/decimal.h"
#include "base/enum_names.h"
#include "base/tr.h"
#include "lifecycle/answers/filter_template.h"
#include "lineage/privacy.h"
#include "sql/tokens.h"

#include <algorithm>

namespace plumbline {
namespace {

QString dayLiteral(const QDate &day)
{
    return '\'' + day.toString(Qt::ISODate) + '\'';
}

QStringList conditionsWithin(const QString &time, const MetricPart &part)
{
    QStringList conditions;
    if (part.from.isValid())
        conditions << time + " >= " + dayLiteral(part.from);
    if (part.to.isValid())
        conditions << time + " < " + dayLiteral(part.to.addDays(1));
    return conditions;
}

/// A simple metric of dbt's. Each model is a subquery, inside which its expressions mean what they do in dbt.
class MeasureCompiler
{
public:
    MeasureCompiler(const Definition &definition, const SemanticModel &model, const MetricPart &part,
                    const MetricContext &context)
        : m_project(*definition.project),
          m_measure(definition.metric.measure),
          m_part(part),
          m_context(context),
          m_reachable(reachableFrom(model, m_project.dbt.semantics)),
          m_tables{{{}, &model}}
    {
    }

    Result<MetricSql> compile()
    {
        MetricSql result{.fill = Decimal::parse(m_measure.fill) ? m_measure.fill : QString()};
        const QStringList groups = groupNames(m_part.by.size());
        QStringList items;
        for (const Grouping &grouping : m_part.by) {
            TRY_LET(found, find(grouping));
            TRY(refusePersonal(found.joins.isEmpty() ? *m_tables.first().model : *found.joins.last().model,
                               found.column.sql));
            TRY_LET(sql, spell(grouping));
            items << sql + " as " + groups[items.size()];
            result.dimensions << (grouping.isMetricTime() ? metricTime : found.name);
        }
        TRY_LET(rows, rowsSql(items));
        TRY_LET(aggregate, aggregateSql());
        result.sql = "select " + (groups + QStringList{aggregate + " as metric_value"}).join(", ") +
                     "\nfrom " + subquery(rows, "measured") +
                     (m_measure.lastOf.isEmpty() ? "" : "\nwhere as_of = chosen") +
                     groupByClause(groups.size());
        TRY(addEmptyPeriods(result));
        if (!result.fill.isEmpty())
            result.sql = "select " +
                         (groups + QStringList{"coalesce(metric_value, " + result.fill + ") as metric_value"})
                             .join(", ") +
                         "\nfrom " + subquery(result.sql, "unfilled");
        for (const Table &table : std::as_const(m_tables))
            result.assets << assetOf(*table.model).id;
        return result;
    }

private:
    struct Table
    {
        QList<SemanticJoin> joins; ///< That lead to it.
        const SemanticModel *model = nullptr;
        QStringList expressions;
        QString condition;
    };

    static QString aliasOf(qsizetype table) { return "model_" + QString::number(table + 1); }

    Asset assetOf(const SemanticModel &model) const
    {
        const DbtNode *node = m_project.dbt.node(model.node);
        const Asset *asset = node ? m_context.estate.graph.asset(assetIdOf(*node, m_project)) : nullptr;
        return asset ? *asset : Asset();
    }

    Result<> refusePersonal(const SemanticModel &model, const QString &sql) const
    {
        const PersonalColumns personal(assetOf(model), m_context.estate.graph, m_context.settings.privacy);
        for (const Token &token : tokenize(sql)) {
            if (token.isName() && personal.has(token.name()))
                return personalGrouping(token.name());
        }
        return {};
    }

    QString select(qsizetype table, const QString &sql)
    {
        QStringList &expressions = m_tables[table].expressions;
        const QString plain = plainTextOf(sql, tokenize(sql));
        if (!expressions.contains(plain))
            expressions << plain;
        return aliasOf(table) + ".term_" + QString::number(expressions.indexOf(plain) + 1);
    }

    qsizetype join(const QList<SemanticJoin> &joins)
    {
        if (const auto known = std::ranges::find(m_tables, joins, &Table::joins); known != m_tables.end())
            return known - m_tables.begin();
        const qsizetype left = join(joins.first(joins.size() - 1));
        const qsizetype right = m_tables.size();
        const SemanticModel &from = *m_tables[left].model;
        const SemanticModel &to = *joins.last().model;
        m_tables << Table{joins, &to};
        QStringList equalities;
        for (const SemanticColumn &one : from.entities + from.dimensions) {
            for (const SemanticColumn &other : to.entities + to.dimensions) {
                if (one.name == other.name &&
                    (one.name == joins.last().entity || (one.isPartition && other.isPartition)))
                    equalities << select(left, one.sql) + " = " + select(right, other.sql);
            }
        }
        m_tables[right].condition = equalities.join(" and ");
        return right;
    }

    Result<Reachable> ownColumn(const QString &name) const
    {
        const SemanticModel &model = *m_tables.first().model;
        for (const SemanticColumn &column : model.dimensions + model.entities) {
            if (column.name == name)
                return Reachable{name, {}, column};
        }
        return Error{Tr::tr("Its semantic model has no dimension '%1'.").arg(name)};
    }

    Result<Reachable> find(const Grouping &grouping) const
    {
        return grouping.isMetricTime() ? ownColumn(m_measure.time)
                                       : findReachable(m_reachable, grouping.name);
    }

    Result<QString> spell(const Reachable &found, std::optional<Grain> grain)
    {
        const auto finest = enumNamed<Grain>(found.column.grain);
        if (grain && (!found.column.isTime() || *grain < finest.value_or(Grain::Day)))
            return Error{Tr::tr("'%1' is not known by the %2.").arg(found.column.name, enumName(*grain))};
        const QString term = select(join(found.joins), found.column.sql);
        return found.column.isTime() && (grain || finest)
                   ? m_context.dates.startOf(grain.value_or(finest.value_or(Grain::Day)), term)
                   : term;
    }

    Result<QString> spell(const Grouping &grouping)
    {
        TRY_LET(found, find(grouping));
        return spell(found, grouping.isMetricTime() && !grouping.grain
                                ? enumNamed<Grain>(found.column.grain).value_or(Grain::Day)
                                : grouping.grain);
    }

    Result<QStringList> conditions()
    {
        QStringList all;
        if (m_part.from.isValid() || m_part.to.isValid()) {
            TRY_LET(time, ownColumn(m_measure.time));
            // Bare where it can be, so that the warehouse skips partitions.
            const Grain finest = enumNamed<Grain>(time.column.grain).value_or(Grain::Day);
            const QString term = select(0, time.column.sql);
            all =
                conditionsWithin(finest == Grain::Day ? term : m_context.dates.startOf(finest, term), m_part);
        }
        for (const QString &filter : m_part.filters) {
            TRY_LET(sql, renderFilter(filter, [this](const Grouping &grouping) { return spell(grouping); }));
            all << sql;
        }
        return all;
    }

    /// The moment of each row, and that of the rows which count in its period.
    Result<QStringList> balanceItems()
    {
        TRY_LET(time, ownColumn(m_measure.lastOf));
        TRY_LET(moment, spell(time, std::nullopt));
        QStringList partition;
        for (const Grouping &grouping : m_part.by) {
            TRY_LET(found, find(grouping));
            TRY_LET(sql, spell(grouping));
            if (found.joins.isEmpty() && found.column.name == m_measure.lastOf)
                partition << sql;
        }
        if (partition.size() > 1)
            return Error{Tr::tr("It is a balance, so it can be grouped by only one of its times.")};
        for (const QString &name : m_measure.per) {
            TRY_LET(entity, ownColumn(name.toLower()));
            partition << select(0, entity.column.sql);
        }
        return QStringList{moment + " as as_of",
                           (m_measure.choice == "max" ? "max(" : "min(") + moment + ") over (" +
                               (partition.isEmpty() ? QString() : "partition by " + partition.join(", ")) +
                               ") as chosen"};
    }

    Result<QString> rowsSql(QStringList items)
    {
        items << select(0, m_measure.sql) + " as measure_value";
        TRY_LET(balance, m_measure.lastOf.isEmpty() ? QStringList() : balanceItems());
        TRY_LET(where, conditions());
        QString from;
        for (qsizetype index = 0; index < m_tables.size(); ++index) {
            const Table &table = m_tables[index];
            QStringList terms;
            for (const QString &expression : table.expressions)
                terms << expression + " as term_" + QString::number(terms.size() + 1);
            const QString item = "(select " + terms.join(", ") + " from " + table.model->relationName +
                                 ") as " + aliasOf(index);
            from += index == 0 ? QString("\nfrom " + item)
                               : QString("\nleft join " + item + "\n    on " + table.condition);
        }
        return QString("select " + (items + balance).join(",\n    ") + from + whereClause(where));
    }

    Result<QString> aggregateSql() const
    {
        static const QMap<QString, QString> plain = {
            {"sum", "sum(%1)"},
            {"min", "min(%1)"},
            {"max", "max(%1)"},
            {"average", "avg(%1)"},
            {"count_distinct", "count(distinct %1)"},
            {"count", "sum(case when %1 is not null then 1 else 0 end)"},
            {"sum_boolean", "sum(case when %1 then 1 else 0 end)"}};
        const QString &kind = m_measure.aggregation;
        const QString share = kind == "median" ? "0.5" : m_measure.percentile;
        // Each of these is one row's value.
        if (kind == "min" || kind == "max" || kind == "median" || kind == "percentile")
            TRY(refusePersonal(*m_tables.first().model, m_measure.sql));
        if (plain.contains(kind))
            return plain[kind].arg("measure_value");
        if (!m_context.hasPercentiles || !Decimal::parse(share))
            return Error{
                Tr::tr("Plumbline does not compile the aggregation '%1' for this warehouse.").arg(kind)};
        return QString("percentile_%1(%2) within group (order by measure_value)")
            .arg(m_measure.isDiscrete ? "disc" : "cont", share);
    }

    /// For `join_to_timespine`.
    Result<> addEmptyPeriods(MetricSql &result) const
    {
        const Semantics &semantics = m_project.dbt.semantics;
        if (!m_measure.joinsSpine || semantics.spine.isEmpty() ||
            std::ranges::none_of(m_part.by, &Grouping::isMetricTime))
            return {};
        const auto periodOf = [&](const Grouping &grouping) -> Result<QString> {
            const Result<Reachable> found = find(grouping);
            if (!found || !found->joins.isEmpty() || found->column.name != m_measure.time)
                return Error();
            return m_context.dates.startOf(grouping.grain.value_or(Grain::Day), semantics.spineColumn);
        };
        QStringList items = groupNames(m_part.by.size());
        QStringList periods;
        QStringList equalities;
        for (qsizetype index = 0; index < items.size(); ++index) {
            const QString name = items[index];
            const Result<QString> period = periodOf(m_part.by[index]);
            items[index] = (period ? "periods." : "found.") + name;
            if (period) {
                periods << *period + " as " + name;
                equalities << "periods." + name + " = found." + name;
            }
        }
        QStringList where = conditionsWithin(semantics.spineColumn, m_part);
        for (const QString &filter : m_part.filters.filter("Dimension")) {
            if (const Result<QString> ofTimeAlone = renderFilter(filter, periodOf))
                where << *ofTimeAlone;
        }
        result.sql = "select " + items.join(", ") + ", found.metric_value\nfrom " +
                     subquery("select distinct " + periods.join(", ") + " from " + semantics.spine +
                                  whereClause(where),
                              "periods") +
                     "\nleft join " + subquery(result.sql, "found") + " on " + equalities.join(" and ");
        return {};
    }

    const Project &m_project;
    const SemanticMeasure &m_measure;
    const MetricPart &m_part;
    const MetricContext &m_context;
    QList<Reachable> m_reachable;
    QList<Table> m_tables;
};

} // namespace

Result<MetricSql> compileMeasure(const Definition &definition, const MetricPart &part,
                                 const MetricContext &context)
{
    const QList<SemanticModel> &models = definition.project->dbt.semantics.models;
    const auto model = std::ranges::find(models, definition.metric.measure.model, &SemanticModel::name);
    if (model == models.end() || model->relationName.isEmpty())
        return Error{Tr::tr("The manifest has no table for its measure. Run `dbt compile` again.")}.at(
            definition.place());
    return MeasureCompiler(definition, *model, part, context).compile();
}

} // namespace plumbline
