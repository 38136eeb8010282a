#include "detect/table/load_lag.h"

#include "detect/band/local_calendar.h"

#include <QSet>

namespace plumbline {
namespace {

using namespace std::chrono_literals;

/// By their stamps: the silences that were incidents, and that no one has called ordinary.
QSet<qint64> outagesIn(const QList<Point> &ages, const QList<Lesson> &lessons)
{
    QSet<qint64> outages;
    QSet<qint64> excused;
    for (const Point &age : ages) {
        if (age.isGross)
            outages << stampOf(age);
        for (const Lesson &lesson : lessons) {
            if (lesson.covers(age.at) && lesson.kind == Lesson::Kind::Excluded)
                outages << stampOf(age);
            else if (lesson.covers(age.at) && lesson.kind != Lesson::Kind::Fault)
                excused << stampOf(age);
        }
    }
    return outages - excused;
}

bool hasScanNear(const QList<Point> &ages, qsizetype index, qsizetype other)
{
    return other >= 0 && other < ages.size() &&
           std::chrono::milliseconds(std::abs(ages[other].at - ages[index].at)) <= 3h;
}

} // namespace

qint64 stampOf(const Point &age)
{
    return age.at / 1000 - qRound64(age.value * 3600);
}

LoadLag loadLagOf(const QList<Point> &ages, const QList<Lesson> &lessons, const Rhythm &rhythm,
                  const QDateTime &newest, const QDateTime &now, const QTimeZone &zone)
{
    QSet<qint64> unfit = outagesIn(ages, lessons);
    unfit << newest.toSecsSinceEpoch();
    LocalCalendar calendar(zone);
    LoadLag lag;
    QMap<qint64, Seconds> byDaysAgo;
    const bool isSeasoned = !ages.isEmpty() && utcFromMSecs(ages.first().at).addDays(10) < now;
    for (qsizetype index = 0; index < ages.size(); ++index) {
        const Point &age = ages[index];
        const qint64 stamp = stampOf(age);
        if (unfit.contains(stamp))
            continue;
        const Seconds wait = rhythm.usualWaitAfter(calendar.hourOfWeek(stamp * 1000));
        const Seconds late = std::max(Seconds(age.at / 1000 - stamp) - wait, 0s);
        lag.longest = std::max(lag.longest, late);

        const Seconds ago(now.toSecsSinceEpoch() - age.at / 1000);
        const auto daysAgo = std::chrono::round<std::chrono::days>(ago);
        const Seconds earlierInTheDay = ago - daysAgo;
        // A batch that had not come some hours before this time may be that much late today.
        const Seconds reach = isSeasoned ? 70min : std::clamp<Seconds>(late / 8, 70min, 3h);
        // A lone scan may have come just after the day's only batch: it shows nothing of the time before it,
        // and the table may only have aged after it.
        const Seconds reachBack = hasScanNear(ages, index, index - 1) ? 70min : 10min;
        const bool mayOnlyAge = late > 3h || !hasScanNear(ages, index, index + 1);
        if (daysAgo.count() > 0 && earlierInTheDay >= -reachBack && earlierInTheDay <= reach) {
            const Seconds byNow = late + (mayOnlyAge ? std::max(earlierInTheDay, 0s) : 0s);
            byDaysAgo[daysAgo.count()] = std::max(byDaysAgo.value(daysAgo.count()), byNow);
        }
    }
    if (!byDaysAgo.isEmpty())
        lag.atThisHour = isSeasoned ? std::ranges::max(byDaysAgo)
                                    : std::max(medianOf(byDaysAgo.values()), byDaysAgo.value(7));
    return lag;
}

} // namespace plumbline
