#include "diagnose/probed_table.h"

#include "detect/picks/labels.h"
#include "detect/picks/planning.h"
#include "detect/picks/terms.h"
#include "diagnose/amounts.h"

namespace plumbline {

namespace {

/// For a table that no monitor buckets: only its time and its key are picked.
Result<> planForProbing(ProbedTable &table, const Surroundings &around, const TableAccess &access)
{
    TableMonitor monitor{.asset = table.asset};
    if (const auto found = nodeOf(table.asset, *around.estate))
        monitor.hints = found->node->hints;
    Plan picked;
    TRY_LET(rows, pickTime(picked, monitor, access));
    Plan &plan = table.state.plan;
    if (plan.key.isEmpty())
        pickKey(plan, monitor, access, rows);
    plan.time = picked.time;
    plan.loadTime = plan.loadTime ? plan.loadTime : picked.loadTime;
    plan.every = picked.every;
    return {};
}

void takeTimes(ProbedTable &table, const TableAccess &access)
{
    const Plan &plan = table.state.plan;
    const auto timeOf = [&](const TimePick &pick) -> std::optional<TimeColumn> {
        const auto column = access.timeColumn(pick);
        return pick && column ? std::optional(*column) : std::nullopt;
    };
    table.time = timeOf(plan.time);
    table.loadTime = plan.time.isLoadTime ? table.time : timeOf(plan.loadTime);
    if (!plan.time.isLoadTime) {
        table.eventTime = table.time;
        return;
    }
    // A number's unit is known only once it has been probed.
    for (const Pick &pick : timeCandidates(table.info, {})) {
        const Column column = table.info.column(pick.column).value_or(Column());
        if (!table.eventTime && pick.role == "time" && column.name != plan.time.column && !column.isNumber())
            table.eventTime.emplace(column, table.dialect());
    }
}

} // namespace

QString Segment::text() const
{
    QStringList values;
    for (const QString &label : labels)
        values << (label.isNull() ? "null" : (column.isNumber() ? label : '\'' + label + '\''));
    if (values.size() == 1)
        return column.name + (labels.first().isNull() ? " is " : " = ") + values.first();
    return isAll() ? QString() : column.name + " in (" + values.join(", ") + ')';
}

QString Segment::place() const
{
    return isAll() ? QString() : ' ' + Tr::tr("where %1").arg(text());
}

Evidence Probe::evidence(const QString &summary) const
{
    return {.summary = summary,
            .query = query,
            .connection = connection,
            .figures = rows.rows.size() == 1 ? figuresOf(rows) : QMap<QString, QString>()};
}

QStringList ProbedTable::quoted(const QList<Column> &columns) const
{
    QStringList names;
    for (const Column &column : columns)
        names << quoted(column);
    return names;
}

QString ProbedTable::from(QStringList conditions) const
{
    conditions.removeAll(QString());
    return TableAccess{*warehouse, info, where}.from(conditions);
}

QString ProbedTable::within(const Period &period) const
{
    return time ? within(period, *time) : QString();
}

QString ProbedTable::within(const Period &period, const TimeColumn &by) const
{
    const auto edge = [&](const QDateTime &moment) {
        return by.atOrAfter(by.holdsDates() ? moment.toTimeZone(zone).date().startOfDay(Qt::UTC) : moment);
    };
    QStringList edges;
    if (period.from.isValid())
        edges << edge(period.from);
    if (period.until.isValid())
        edges << "not (" + edge(period.until) + ')';
    return edges.join(" and ");
}

QString ProbedTable::within(const Segment &segment) const
{
    if (segment.isAll())
        return {};
    const QString name = quoted(segment.column);
    const bool areNumbers = segment.column.kind == ColumnKind::Integer &&
                            std::ranges::all_of(segment.labels, [](const QString &label) {
                                return label.isNull() || isPlainNumber(label);
                            });
    QStringList values;
    for (const QString &label : segment.labels) {
        if (!label.isNull())
            values << (areNumbers ? label : dialect().literal(label));
    }
    const QString compared =
        areNumbers || segment.column.kind == ColumnKind::Text ? name : dialect().text(name);
    QString isAmong =
        compared + (values.size() == 1 ? " = " + values.first() : " in (" + values.join(", ") + ')');
    if (values.size() == segment.labels.size())
        return isAmong;
    return values.isEmpty() ? name + " is null" : '(' + isAmong + " or " + name + " is null)";
}

QString ProbedTable::isDefault(const Column &column) const
{
    QStringList conditions;
    if (column.isNumber())
        conditions << shareCondition(Measure::Kind::ZeroShare, column, dialect());
    if (canMeasure(Measure::Kind::DefaultShare, column) && column.defaultValue != "0")
        conditions << shareCondition(Measure::Kind::DefaultShare, column, dialect());
    // It comes from a file, so only a literal of the column's kind is taken.
    const QString filled = loaderDefaults.value(column.name);
    if (column.isNumber() && isPlainNumber(filled) && filled.toDouble() != 0)
        conditions << quoted(column) + " = " + filled;
    else if (column.kind == ColumnKind::Text && filled.size() > 2 && filled.startsWith('\''))
        conditions << quoted(column) + " = " + dialect().literal(filled.mid(1).chopped(1));
    const QString any = conditions.join(" or ");
    return any.contains(" or ") ? '(' + any + ')' : any;
}

Result<Probe> ProbedTable::probe(const QString &sql) const
{
    TRY_LET(rows, warehouse->select(sql));
    return Probe{asset.connection, sql, rows};
}

Result<TimeColumn> ProbedTable::requireTime() const
{
    if (time)
        return *time;
    return Error{Tr::tr("No column of %1 tells when its rows came. Name one as the `time` of a monitor.")
                     .arg(asset.name)};
}

QString allOf(QStringList conditions)
{
    conditions.removeAll(QString());
    return conditions.isEmpty() ? "1 = 1" : conditions.join(" and ");
}

QString countIf(const QString &condition)
{
    return "count(case when " + condition + " then 1 end)";
}

Result<ProbedTable> openTable(const Asset &asset, Warehouse &warehouse, const Surroundings &around,
                              const QString &series)
{
    TRY_LET(info, warehouse.describe(asset.relation));
    ProbedTable table{.asset = asset,
                      .warehouse = &warehouse,
                      .info =
                          withPersonalMarks(info, {asset, around.estate->graph, around.settings->privacy}),
                      .zone = around.settings->timezone};
    if (const auto watched = around.watched(asset.id, series)) {
        table.where = watched->monitor.settings.where;
        table.state = watched->state;
    }
    const TableAccess access{warehouse, table.info, table.where, {}, table.zone, around.now};
    // Without a time, the causes that need none can still be tested.
    if (!table.state.plan.time)
        std::ignore = planForProbing(table, around, access);
    takeTimes(table, access);
    if (const auto key = table.info.columnsNamed(table.state.plan.key))
        table.key = *key;

    const Graph &graph = around.estate->graph;
    if (const int index = graph.indexOf(asset.id); index >= 0) {
        for (const AssetColumn &known : graph.details(index).columns) {
            if (const auto column = info.column(known.name); column && !known.defaultValue.isEmpty())
                table.loaderDefaults.insert(column->name, known.defaultValue);
        }
    }
    table.amount = findAmount(table, around).amount;
    return table;
}

} // namespace plumbline
