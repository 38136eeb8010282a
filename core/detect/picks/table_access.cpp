#include "detect/picks/table_access.h"

#include "base/text.h"
#include "base/tr.h"

namespace plumbline {

TableInfo withPersonalMarks(TableInfo table, const PersonalColumns &personal)
{
    for (Column &column : table.columns)
        column.isPersonal = personal.has(column.name);
    return table;
}

QStringList personalColumnsOf(const TableInfo &table)
{
    QStringList names;
    for (const Column &column : table.columns) {
        if (column.isPersonal)
            names << column.name;
    }
    return names;
}

Result<Rows> TableAccess::select(const QString &sql) const
{
    return budget ? BudgetedQueries(*budget).select(warehouse, sql) : warehouse.select(sql);
}

QString TableAccess::from(QStringList conditions) const
{
    // The line break ends any comment in the user's condition.
    if (!where.isEmpty())
        conditions.prepend('(' + where + "\n)");
    return "\nfrom " + table.fromItem(dialect()) +
           (conditions.isEmpty() ? "" : "\nwhere " + conditions.join("\n  and "));
}

Error TableAccess::problem(const QString &message) const
{
    return place.isEmpty() ? Error{message} : Error{message}.at(place);
}

Result<Column> TableAccess::column(const QString &name) const
{
    if (const auto found = table.column(name))
        return *found;
    QStringList names;
    for (const Column &other : table.columns)
        names << other.name;
    return problem(Tr::tr("%1 has no column '%2'. The nearest is '%3'.")
                       .arg(table.relation.dotted(), name, nearestWord(name, names)));
}

Result<TimeColumn> TableAccess::timeColumn(const TimePick &pick) const
{
    TRY_LET(found, column(pick.column));
    return pick.isDateKey ? TimeColumn::ofDateKeys(found, dialect())
                          : TimeColumn(found, dialect(), pick.ticksPerSecond);
}

int TableAccess::affordableDays(int days) const
{
    const qint64 rows = table.estimatedRows.value_or(0);
    return std::min(days, rows > 1'000'000'000 ? 15 : (rows > 20'000'000 ? 91 : days));
}

Result<QDateTime> TableAccess::newest(const TimeColumn &time) const
{
    const QString name = dialect().identifier(time.column().name);
    // An index serves the maximum of a bare column, but text does not sort as the times that it spells.
    const bool sortsAsTime =
        time.column().kind != ColumnKind::Text && time.column().kind != ColumnKind::Other;
    const auto newestOf = [&](const QStringList &conditions) -> Result<QDateTime> {
        const QString rows = from(conditions + QStringList{"not (" + time.isFuture(now, zone) + ')'});
        TRY_LET(found, warehouse.select(
                           sortsAsTime ? "select " + time.epochSeconds() + " as newest from (select max(" +
                                             name + ") as " + name + rows + "\n) as latest"
                                       : "select max(" + time.epochSeconds() + ") as newest" + rows));
        return time.momentOf(found.value("newest"), zone);
    };
    // The last week first, which spares a large table's other partitions.
    TRY_LET(recent, newestOf({time.atOrAfter(now.addDays(-7))}));
    return recent.isValid() ? recent : newestOf({});
}

Result<Arrivals> TableAccess::arrivals(const TimeColumn &time, const QDateTime &newest) const
{
    constexpr qsizetype enoughStamps = 16;
    const QString quarter = "case when " + time.isFuture(now, zone) + " then null else " +
                            dialect().floor(time.epochSeconds() + " / 900.0") + " end";
    Arrivals found;
    for (const int days : {affordableDays(8 * 7 + 1), affordableDays(400)}) {
        TRY_LET(rows, warehouse.select("select " + quarter + " as quarter,\n    max(" + time.epochSeconds() +
                                       ") as newest,\n    count(*) as row_count" +
                                       from({time.atOrAfter(newest.addDays(-days))}) + "\ngroup by 1"));
        found = {};
        for (const QStringList &row : rows.rows) {
            if (const QDateTime stamp = time.momentOf(row[1], zone); !row[0].isNull() && stamp.isValid())
                found.rowsByStamp.insert(stamp.toSecsSinceEpoch(), row[2].toLongLong());
            else
                found.futureRows += row[2].toLongLong();
        }
        if (found.rowsByStamp.size() >= enoughStamps)
            break;
    }
    return found;
}

} // namespace plumbline
