#include "detect/picks/time_column.h"

#include "base/numbers.h"
#include "base/times.h"
#include "base/tr.h"
#include "detect/picks/column_names.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace plumbline {
namespace {

bool isTimeTyped(const Column &column)
{
    return column.kind == ColumnKind::Date || column.kind == ColumnKind::Timestamp ||
           column.kind == ColumnKind::TimestampWithZone;
}

/// Not the time of the row: a birthday, a deadline, a build's constant, or a stamp that moves.
bool isMisleadingTime(const Column &column)
{
    static const QRegularExpression name(
        "birth|(^|_)(dob|due|last|next|first|run)(_|$)|valid|expir|effective|"
        "updat|modif|chang|delet|cancel|refund|schedul|deadline|renew|planned");
    return wordsOfName(column.name).contains(name) || isBookkeeping(column);
}

/// The lower, the likelier it is when the row's event happened.
std::optional<int> eventTimeRank(const Column &column)
{
    static const QRegularExpression created(
        "(^|_)(created|creation|inserted|occurred|event)|^(timestamp|ts)$");
    static const QRegularExpression timely("(^|_)(at|on|ts|time|timestamp|date|datetime|day)$");
    static const QRegularExpression stamp("(^|_)(at|ts|timestamp)$");
    static const QRegularExpression epoch(
        "^((date|time)_)?(created|creation|inserted|occurred)(_(on|time|utc|epoch|ms))*$|^event_time$");
    static const QRegularExpression dateKey("(^|_)((?<!to_)date(_?(key|id|sk))?|day_(key|id|sk))$");
    const QString name = wordsOfName(column.name);
    const bool mayHoldTimes = isTimeTyped(column) || name.contains(epoch) ||
                              name.contains(column.isNumber() ? stamp : timely) ||
                              (column.isNumber() && name.contains(dateKey));
    if (!mayHoldTimes || isMisleadingTime(column))
        return std::nullopt;
    return (name.contains(created) ? 0 : 3) +
           (!isTimeTyped(column) ? 2 : int(column.kind == ColumnKind::Date));
}

/// Counts days in years that begin in March, which puts the leap day last. Engines share no date functions.
QString epochSecondsOfDateKey(const QString &key, const Dialect &dialect)
{
    const auto over = [&](const QString &number, int divisor) {
        return dialect.floor('(' + number + ") / " + QString::number(divisor) + ".0");
    };
    const QString year = over(key + " - 300", 10'000);
    const QString month = QString("%1 - 88 * %2 - 12 * %3 - 3").arg(over(key, 100), over(key, 10'000), year);
    const QString day = key + " - 100 * " + over(key, 100);
    return QString("(86400.0 * (365 * %1 + %2 - %3 + %4 + %5 + %6 - 719469))")
        .arg(year, over(year, 4), over(year, 100), over(year, 400), over("153 * (" + month + ") + 2", 5),
             day);
}

} // namespace

QList<Pick> timeCandidates(const TableInfo &table, const ColumnHints &hints)
{
    QList<Pick> candidates;
    const auto nominate = [&](const QString &name, const char *role, const QString &reason) {
        const auto column = table.column(name);
        if (column && !column->isPersonal && std::ranges::count(candidates, column->name, &Pick::column) == 0)
            candidates << Pick{role, column->name, true, reason};
    };
    const auto loader = [&](const QString &name) {
        return std::ranges::any_of(loaderColumnNames(), [&](const LoaderColumnName &known) {
            return name.compare(QLatin1StringView(known.name), Qt::CaseInsensitive) == 0;
        });
    };
    // Teams also put an event's time there, which rows reach only later.
    static const QRegularExpression loading("load|sync|ingest|extract|insert|batch|receiv|etl",
                                            QRegularExpression::CaseInsensitiveOption);
    nominate(hints.loadedAtField, hints.loadedAtField.contains(loading) ? "load_time" : "time",
             Tr::tr("It is the source's `loaded_at_field`."));
    nominate(hints.eventTime, loader(hints.eventTime) ? "load_time" : "time",
             Tr::tr("It is the `event_time`."));
    nominate(hints.partitionBy, loader(hints.partitionBy) ? "load_time" : "time",
             Tr::tr("The table is partitioned by it."));
    QHash<QString, QString> namesByWords;
    for (const Column &column : table.columns)
        namesByWords.insert(wordsOfName(column.name), column.name);
    for (const LoaderColumnName &known : loaderColumnNames())
        nominate(namesByWords.value(known.name, known.name), "load_time",
                 Tr::tr("It is named as a loader's stamp."));

    QList<Column> columns = table.columns;
    columns.removeIf([](const Column &column) { return !eventTimeRank(column); });
    std::ranges::stable_sort(columns, {}, eventTimeRank);
    for (const Column &column : std::as_const(columns)) {
        if (column.isStampedOnInsert)
            nominate(column.name, "load_time", Tr::tr("Its default is the clock."));
    }
    for (const Column &column : std::as_const(columns))
        nominate(column.name, "time", Tr::tr("Its name and type suggest when a row happened."));
    return candidates;
}

QList<Column> columnsThatMaySpellTimes(const TableInfo &table)
{
    QList<Column> columns = table.columns;
    // SQLite gives a copied timestamp the type NUM, and a computed one none.
    columns.removeIf([](const Column &column) {
        return (column.kind != ColumnKind::Text && column.type != "NUM" && !column.type.isEmpty()) ||
               isMisleadingTime(column);
    });
    return columns;
}

QList<Pick> changeTimeCandidates(const TableInfo &table)
{
    static const QRegularExpression changed(
        "((^|_)(last)?(updated?|modified|modification|modstamp)|^(last_)?(changed|edited))"
        "(_?(at|on|ts|time|timestamp|date|datetime|utc))*$");
    QList<Column> columns = table.columns;
    columns.removeIf([](const Column &column) {
        return isBookkeeping(column) || !wordsOfName(column.name).contains(changed);
    });
    // `updated_at` is the row's own, and `address_updated_at` only a part's.
    std::ranges::stable_sort(columns, {}, [](const Column &column) {
        return std::pair(!isTimeTyped(column), column.name.size());
    });
    QList<Pick> candidates;
    for (const Column &column : std::as_const(columns))
        candidates << Pick{"load_time", column.name, true,
                           Tr::tr("It is named as when a row last changed, which tells freshness.")};
    return candidates;
}

TimeColumn TimeColumn::ofDateKeys(Column column, const Dialect &dialect)
{
    TimeColumn time(std::move(column), dialect);
    time.m_isDateKey = true;
    return time;
}

QString TimeColumn::epochSeconds() const
{
    if (m_isDateKey)
        return epochSecondsOfDateKey(m_dialect->identifier(m_column.name), *m_dialect);
    const QString ticks = m_dialect->epochSeconds(m_column);
    return m_ticksPerSecond == 1 ? ticks
                                 : QString("(%1 / %2.0)").arg(ticks, QString::number(m_ticksPerSecond));
}

QString TimeColumn::atOrAfter(const QDateTime &time) const
{
    if (m_isDateKey)
        return m_dialect->identifier(m_column.name) + " > " +
               time.toUTC().addMSecs(-1).date().toString("yyyyMMdd");
    if (m_ticksPerSecond == 1)
        return m_dialect->atOrAfter(m_column, time);
    return (m_column.isNumber() ? m_dialect->identifier(m_column.name) : m_dialect->epochSeconds(m_column)) +
           " >= " + QString::number(time.toSecsSinceEpoch() * m_ticksPerSecond);
}

QString TimeColumn::isFuture(const QDateTime &now, const QTimeZone &zone) const
{
    constexpr int clockSkewSeconds = 300;
    return atOrAfter(holdsDates() ? now.toTimeZone(zone).date().addDays(1).startOfDay(Qt::UTC)
                                  : now.addSecs(clockSkewSeconds));
}

QDateTime TimeColumn::momentOf(const QString &epochSeconds, const QTimeZone &zone) const
{
    bool isNumber = false;
    const double seconds = numberOf(epochSeconds, &isNumber);
    return isNumber ? momentOf(seconds, zone) : QDateTime();
}

QDateTime TimeColumn::momentOf(double epochSeconds, const QTimeZone &zone) const
{
    constexpr double mostSeconds = 1e12;
    if (!(std::abs(epochSeconds) < mostSeconds))
        return {};
    const QDateTime time = utcFromMSecs(qRound64(epochSeconds * 1000));
    return holdsDates() ? time.date().startOfDay(zone).toUTC() : time;
}

} // namespace plumbline
