#include "lifecycle/answers/grain.h"

#include "base/enum_names.h"

namespace plumbline {
namespace {

int monthsIn(Grain grain)
{
    return QList{0, 0, 1, 3, 12}[static_cast<int>(grain)];
}

int daysIn(Grain grain)
{
    return grain == Grain::Week ? 7 : 1;
}

} // namespace

QDate startOf(Grain grain, const QDate &day)
{
    if (const int months = monthsIn(grain); months > 0)
        return {day.year(), (day.month() - 1) / months * months + 1, 1};
    return grain == Grain::Week ? day.addDays(1 - day.dayOfWeek()) : day;
}

QDate shifted(const QDate &day, Grain grain, int count)
{
    return monthsIn(grain) > 0 ? day.addMonths(count * monthsIn(grain))
                               : day.addDays(qint64(count) * daysIn(grain));
}

QString DateSql::startOf(Grain grain, const QString &time) const
{
    const int index = static_cast<int>(grain);
    if (m_platform == "sqlite")
        return QStringList{"date(%1)", "date(%1, '-6 days', 'weekday 1')", "date(%1, 'start of month')",
                           "date(%1, 'start of month', '-' || ((strftime('%m', %1) - 1) % 3) || ' months')",
                           "date(%1, 'start of year')"}[index]
            .arg(time);
    if (isMySql())
        return QStringList{"date(%1)", "date_sub(date(%1), interval weekday(%1) day)",
                           "date_sub(date(%1), interval dayofmonth(%1) - 1 day)",
                           QString("date_sub(date_sub(date(%1), interval dayofmonth(%1) - 1 day), interval "
                                   "mod(month(%1) - 1, 3) month)"),
                           "date_sub(date(%1), interval dayofyear(%1) - 1 day)"}[index]
            .arg(time);
    if (m_platform == "bigquery")
        return QString("date_trunc(date(%1), %2)")
            .arg(time, grain == Grain::Week ? "isoweek" : enumName(grain));
    return QString("cast(date_trunc('%1', %2) as date)").arg(enumName(grain), time);
}

QString DateSql::shifted(const QString &date, Grain grain, int count) const
{
    const bool isOfMonths = monthsIn(grain) > 0;
    const QString number = QString::number(count * (isOfMonths ? monthsIn(grain) : daysIn(grain)));
    const QString unit = isOfMonths ? "month" : "day";
    if (m_platform == "sqlite")
        return QString("date(%1, '%2 %3s')").arg(date, number, unit);
    if (isMySql() || m_platform == "bigquery")
        return QString("date_add(%1, interval %2 %3)").arg(date, number, unit);
    return QString("cast(%1 + interval '%2 %3' as date)").arg(date, number, unit);
}

QString DateSql::ofAnyTime(const QString &time) const
{
    return m_platform == "sqlite" ? "date(" + time + ", 'auto')" : QString();
}

QString DateSql::ofDayNumber(const QString &number) const
{
    if (m_platform == "sqlite")
        return "date((" + number + ") * 86400, 'unixepoch')";
    if (isMySql())
        return "from_days(" + number + " + 719528)";
    if (m_platform == "bigquery" || m_platform == "databricks")
        return "date_from_unix_date(cast(" + number + " as integer))";
    return "(cast('1970-01-01' as date) + cast(" + number + " as integer))";
}

} // namespace plumbline
