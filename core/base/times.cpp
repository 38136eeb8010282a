#include "base/times.h"

#include "base/tr.h"

#include <QHash>
#include <QRegularExpression>
#include <cmath>

namespace plumbline {

QDateTime utcFromMSecs(qint64 msecs)
{
    return QDateTime::fromMSecsSinceEpoch(msecs, Qt::UTC);
}

QDateTime utcFromSeconds(double seconds)
{
    constexpr double farthest = 1e15;
    return std::abs(seconds) < farthest ? utcFromMSecs(qRound64(seconds * 1000)) : QDateTime();
}

QString toRfc3339(const QDateTime &time)
{
    return time.toUTC().toString(Qt::ISODateWithMs);
}

QDateTime parseTime(const QString &text)
{
    static const QRegularExpression shape(
        R"(^(\d{4}-\d\d-\d\d)(?:[Tt ](\d\d:\d\d(?::\d\d(?:\.\d{1,3})?)?)\d*)? ?([Zz]|[+-]\d\d(?::?\d\d)?)?$)");
    const auto match = shape.match(text.trimmed());
    if (!match.hasMatch())
        return {};
    const QString time = match.hasCaptured(2) ? match.captured(2) : "00:00";
    const QString offset = match.hasCaptured(3) ? match.captured(3).toUpper() : "Z";
    return QDateTime::fromString(match.captured(1) + 'T' + time + offset, Qt::ISODateWithMs).toUTC();
}

QDate parseDay(const QString &text)
{
    static const QRegularExpression day(
        R"(\A(\d{4})(?|[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d))(?:[T ]00:00(?::00)?Z?)?\z)");
    const auto match = day.match(text.trimmed());
    return {match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()};
}

QString minuteText(const QDateTime &time)
{
    return time.toUTC().toString("yyyy-MM-dd HH:mm") + " UTC";
}

QString storedValueText(const QString &value)
{
    const QDateTime time = value.contains(':') ? parseTime(value) : QDateTime();
    return time.isValid() ? minuteText(time) : value;
}

std::optional<Seconds> parseDuration(const QString &text)
{
    static const QRegularExpression part(R"(\G\s*(\d{1,6})\s*([a-z]+?)s?(?![a-z])\s*)");
    static const QHash<QString, qint64> unitSeconds = {
        {"s", 1},       {"sec", 1},    {"second", 1},   {"m", 60},      {"min", 60},
        {"minute", 60}, {"h", 3600},   {"hr", 3600},    {"hour", 3600}, {"d", 86400},
        {"day", 86400}, {"w", 604800}, {"week", 604800}};
    const QString lower = text.toLower();
    qint64 total = 0;
    qsizetype end = 0;
    for (const auto &match : part.globalMatch(lower)) {
        if (!unitSeconds.contains(match.captured(2)) || match.captured().trimmed().endsWith("ms"))
            return std::nullopt;
        total += match.captured(1).toLongLong() * unitSeconds[match.captured(2)];
        end = match.capturedEnd();
    }
    if (end == 0 || end != lower.size())
        return std::nullopt;
    return Seconds(total);
}

QString durationText(Seconds duration)
{
    const auto seconds = static_cast<double>(duration.count());
    if (seconds < 60)
        return Tr::tr("%1 s").arg(duration.count());
    if (seconds < 90 * 60)
        return Tr::tr("%1 min").arg(qRound64(seconds / 60));
    if (seconds < 48 * 3600)
        return Tr::tr("%1 h").arg(qRound64(seconds / 3600));
    return Tr::tr("%1 d").arg(qRound64(seconds / 86400));
}

} // namespace plumbline
