#include "base/cron.h"

#include "base/tr.h"

#include <QHash>
#include <QRegularExpression>

namespace plumbline {
namespace {

struct CronRange
{
    int first;
    int last;
    QStringList names;
};

std::optional<int> cronValue(const QString &text, const CronRange &range)
{
    if (const auto index = range.names.indexOf(text); index >= 0)
        return range.first + static_cast<int>(index);
    bool isNumber = false;
    const int value = text.toInt(&isNumber);
    if (!isNumber || value < range.first || value > range.last)
        return std::nullopt;
    return value;
}

std::optional<std::bitset<60>> cronField(const QString &text, const CronRange &range)
{
    static const QRegularExpression item(R"(^(?:\*|(\w+)(?:-(\w+))?)(?:/([1-9]\d?))?$)");
    std::bitset<60> allowed;
    for (const QString &part : text.split(',')) {
        const auto match = item.match(part);
        if (!match.hasMatch())
            return std::nullopt;
        const auto first = match.hasCaptured(1) ? cronValue(match.captured(1), range) : range.first;
        auto last = match.hasCaptured(1) && !match.hasCaptured(3) ? first : range.last;
        if (match.hasCaptured(2))
            last = cronValue(match.captured(2), range);
        if (!first || !last || *first > *last)
            return std::nullopt;
        const int step = match.hasCaptured(3) ? match.captured(3).toInt() : 1;
        for (int value = *first; value <= *last; value += step)
            allowed.set(value);
    }
    return allowed;
}

} // namespace

Result<Cron> Cron::parse(const QString &text)
{
    static const QHash<QString, QString> shorthands = {{"@hourly", "0 * * * *"},
                                                       {"@daily", "0 0 * * *"},
                                                       {"@weekly", "0 0 * * 0"},
                                                       {"@monthly", "0 0 1 * *"},
                                                       {"@yearly", "0 0 1 1 *"}};
    static const std::array<CronRange, FieldCount> ranges = {
        {{0, 59, {}},
         {0, 23, {}},
         {1, 31, {}},
         {1, 12, {"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"}},
         {0, 7, {"sun", "mon", "tue", "wed", "thu", "fri", "sat"}}}};

    const QString plain = text.simplified().toLower();
    const QStringList fields = shorthands.value(plain, plain).split(' ');
    if (fields.size() != FieldCount) {
        return Error{Tr::tr("'%1' is not a schedule. Give five cron fields (minute, hour, day, month, "
                            "weekday), such as \"0 3 * * *\".")
                         .arg(text)};
    }
    Cron cron;
    for (int field = 0; field < FieldCount; ++field) {
        const auto allowed = cronField(fields[field], ranges[field]);
        if (!allowed) {
            return Error{Tr::tr("'%1' in the schedule '%2' is not valid. That field takes %3 to %4.")
                             .arg(fields[field], text, QString::number(ranges[field].first),
                                  QString::number(ranges[field].last))};
        }
        cron.m_allowed[field] = *allowed;
    }
    cron.m_eitherDayField = !fields[Day].startsWith('*') && !fields[Weekday].startsWith('*');
    return cron;
}

bool Cron::runsOn(QDate date) const
{
    const bool day = m_allowed[Day][date.day()];
    const bool weekday = m_allowed[Weekday][date.dayOfWeek()] || m_allowed[Weekday][date.dayOfWeek() % 7];
    return m_allowed[Month][date.month()] && (m_eitherDayField ? day || weekday : day && weekday);
}

QDateTime Cron::nextAfter(const QDateTime &time, const QTimeZone &zone) const
{
    constexpr int daysBetweenLeapDays = 8 * 366;
    const QDateTime local = time.toTimeZone(zone);
    for (int ahead = 0; ahead <= daysBetweenLeapDays; ++ahead) {
        const QDate date = local.date().addDays(ahead);
        if (!runsOn(date))
            continue;
        for (int minute = ahead == 0 ? local.time().hour() * 60 : 0; minute < 24 * 60; ++minute) {
            if (!m_allowed[Hour][minute / 60] || !m_allowed[Minute][minute % 60])
                continue;
            const QTime wallTime(minute / 60, minute % 60);
            QDateTime candidate(date, wallTime, zone);
            if (!candidate.isValid()) // The clocks skipped it: the job runs an hour later by them.
                candidate = QDateTime(date, wallTime.addSecs(3600), zone);
            if (candidate.isValid() && candidate > time)
                return candidate.toUTC();
        }
    }
    return {};
}

} // namespace plumbline
