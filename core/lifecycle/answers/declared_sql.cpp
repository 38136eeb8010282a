#include "lifecycle/answers/metric_sql.h"

#include "base/enum_names.h"
#include "base/text.h"
#include "base/tr.h"
#include "detect/buckets.h"
#include "detect/picks/planning.h"
#include "lineage/privacy.h"
#include "sql/tokens.h"

namespace plumbline {
namespace {

struct SpelledTime
{
    TimeColumn time;
    QString plainDay; ///< Short SQL for its day in UTC, where the platform's own function reads it.
};

/// A metric of plumbline.yml. Its days are those of the workspace's zone, as a monitor's are.
class DeclaredCompiler
{
public:
    DeclaredCompiler(const DefinitionSettings &declared, const MetricPart &part, const MetricContext &context,
                     TableInfo table)
        : m_declared(declared),
          m_part(part),
          m_context(context),
          m_table(std::move(table)),
          m_access{context.warehouse, m_table, {}, declared.place, zone(), context.now}
    {
    }

    Result<MetricSql> compile() const
    {
        TRY(requireAggregate());
        MetricSql result;
        QStringList items;
        for (const Grouping &grouping : m_part.by) {
            TRY_LET(column, columnOf(grouping));
            if (column.isPersonal)
                return personalGrouping(column.name);
            const bool isTime = grouping.isMetricTime() || grouping.grain || column.isTime();
            const bool isOwnColumn = grouping.grain && grouping.isMetricTime() && m_declared.time.isEmpty();
            TRY_LET(sql, isTime && !isOwnColumn ? periodOf(column, grouping.grain.value_or(Grain::Day))
                                                : m_context.dialect.identifier(column.name));
            items << sql + " as " + groupNames(items.size() + 1).last();
            result.dimensions << column.name;
        }
        TRY_LET(conditions, conditionsOf());
        items << plain(m_declared.value) + " as metric_value";
        result.sql = "select " + items.join(",\n    ") + "\nfrom " + m_table.fromItem(m_context.dialect) +
                     whereClause(conditions) + groupByClause(m_part.by.size());
        return result;
    }

private:
    static QString plain(const QString &sql) { return plainTextOf(sql, tokenize(sql)); }
    const QTimeZone &zone() const { return m_context.settings.timezone; }

    /// Else SQLite and MySQL would give any one row's value for a group.
    Result<> requireAggregate() const
    {
        const Result<Rows> rows = m_access.select("select " + plain(m_declared.value) + " as metric_value" +
                                                  m_access.from({"1 = 0"}));
        if (!rows)
            return rows.error().at(m_declared.place);
        if (rows->rows.isEmpty())
            return m_access.problem(Tr::tr(
                "It gives a value for each row. Its `value` must be an aggregate, such as `sum(amount)`."));
        return {};
    }

    /// A row whose time cannot be read would drop out of every period.
    Result<SpelledTime> spelled(const Column &column) const
    {
        constexpr double firstLikelySecond = 1e8;
        constexpr double lastPossibleSecond = 253'402'387'200;
        const QString name = m_context.dialect.identifier(column.name);
        const QString plainDay = m_context.dates.ofAnyTime(name);
        if (column.isTime() && plainDay.isEmpty())
            return SpelledTime{{column, m_context.dialect}};
        TRY_LET(pick, spellingOf(column, m_access, true));
        TRY_LET(time, m_access.timeColumn(pick));
        TRY_LET(sample,
                m_access.select("select count(*) as filled, count(" + time.epochSeconds() +
                                ") as timed, max(" + time.epochSeconds() + ") as latest, count(" +
                                (plainDay.isEmpty() ? "*" : plainDay) + ") as dated\nfrom (select " + name +
                                m_access.from({name + " is not null"}) + "\nlimit 10000) as first_rows"));
        const qint64 filled = sample.count("filled");
        const double latest = sample.value("latest").toDouble();
        if (filled > 0 &&
            (sample.count("timed") < filled || latest < firstLikelySecond || latest > lastPossibleSecond))
            return m_access.problem(
                Tr::tr("'%1' holds values that are no times, such as 2026-09-30 14:00 or seconds since 1970.")
                    .arg(column.name));
        const bool isPlain = sample.count("dated") == filled && pick.ticksPerSecond == 1 && !pick.isDateKey;
        return SpelledTime{time, isPlain ? plainDay : QString()};
    }

    Result<Column> timeColumn() const
    {
        if (m_declared.time.isEmpty())
            return Error{Tr::tr("It has no `time`, so it cannot be asked for by period.")}.at(
                m_declared.place);
        TRY_LET(columns, m_table.columnsNamed({m_declared.time}));
        return columns.first();
    }

    Result<Column> columnOf(const Grouping &grouping) const
    {
        // Without a time, `month` can only be a column.
        const bool isShort = grouping.isMetricTime() && grouping.grain && m_declared.time.isEmpty();
        if (const auto column = m_table.column(isShort ? enumName(*grouping.grain) : grouping.name))
            return *column;
        if (grouping.isMetricTime())
            return timeColumn();
        QStringList names;
        for (const Column &column : m_table.columns)
            names << column.name;
        return Error{Tr::tr("It has no dimension '%1'. The nearest is '%2'.")
                         .arg(grouping.name, nearestWord(grouping.name, names))};
    }

    Result<QString> periodOf(const Column &column, Grain grain) const
    {
        const bool isUtc = zone().id() == "UTC";
        TRY_LET(read, spelled(column));
        const bool needsNoZone = isUtc || read.time.holdsDates();
        if (m_context.dates.ofAnyTime({}).isEmpty() && needsNoZone &&
            (column.kind == ColumnKind::Date || column.kind == ColumnKind::Timestamp))
            return m_context.dates.startOf(grain, m_context.dialect.identifier(column.name));
        const QString inUtc = read.plainDay.isEmpty() ? m_context.dates.ofDayNumber(m_context.dialect.floor(
                                                            read.time.epochSeconds() + " / 86400.0"))
                                                      : read.plainDay;
        const QString day = needsNoZone ? inUtc : byShape(column, inUtc, dayInZone(read.time));
        return grain == Grain::Day ? day : m_context.dates.startOf(grain, day);
    }

    QString dayInZone(const TimeColumn &time) const
    {
        constexpr int yearsOfOffsets = 20;
        const Buckets days(std::chrono::days(1), zone(), m_context.now);
        const bool isBounded = time.column().name.compare(m_declared.time, Qt::CaseInsensitive) == 0;
        const QDateTime first = isBounded && m_part.from.isValid() ? m_part.from.startOfDay(zone())
                                                                   : m_context.now.addYears(-yearsOfOffsets);
        const QDateTime last =
            isBounded && m_part.to.isValid() ? m_part.to.startOfDay(zone()) : m_context.now.addYears(1);
        return m_context.dates.ofDayNumber(days.indexSql(time, days.indexAt(first), days.indexAt(last)));
    }

    /// Text may be a date, which names its day in any zone.
    QString byShape(const Column &column, const QString &ofDate, const QString &ofMoment) const
    {
        if (column.kind != ColumnKind::Text || ofDate == ofMoment)
            return ofMoment;
        return "case when " + m_context.dialect.identifier(column.name) + " like '____-__-__' then " +
               ofDate + " else " + ofMoment + " end";
    }

    QString fromDay(const TimeColumn &time, const QDate &day) const
    {
        const QString inUtc = time.atOrAfter(day.startOfDay(Qt::UTC));
        return time.holdsDates()
                   ? inUtc
                   : byShape(time.column(), inUtc, time.atOrAfter(day.startOfDay(zone()).toUTC()));
    }

    Result<QStringList> conditionsOf() const
    {
        QStringList conditions = {plain(m_declared.where)};
        if (!m_part.filters.isEmpty())
            return Error{Tr::tr("A filter of dbt's cannot apply to a metric of plumbline.yml.")};
        if (m_part.from.isValid() || m_part.to.isValid()) {
            TRY_LET(column, timeColumn());
            TRY_LET(read, spelled(column));
            conditions << (m_part.from.isValid() ? fromDay(read.time, m_part.from) : QString());
            conditions << (m_part.to.isValid() ? "not (" + fromDay(read.time, m_part.to.addDays(1)) + ')'
                                               : QString());
        }
        conditions.removeAll(QString());
        return conditions;
    }

    const DefinitionSettings &m_declared;
    const MetricPart &m_part;
    const MetricContext &m_context;
    TableInfo m_table;
    TableAccess m_access;
};

} // namespace

Result<MetricSql> compileDeclared(const DefinitionSettings &declared, const MetricPart &part,
                                  const MetricContext &context)
{
    const Graph &graph = context.estate.graph;
    TRY_LET(asset,
            comparedAsset({declared.table, declared.connection}, declared.place, context.settings, graph));
    const Result<TableInfo> table = context.warehouse.describe(asset.relation);
    if (!table)
        return table.error().at(declared.place);
    TRY_LET(sql, DeclaredCompiler(declared, part, context,
                                  withPersonalMarks(*table, {asset, graph, context.settings.privacy}))
                     .compile());
    sql.assets = {asset.id};
    return sql;
}

} // namespace plumbline
