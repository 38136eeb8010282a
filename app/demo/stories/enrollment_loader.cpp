#include "demo/stories/enrollment_loader.h"

#include "demo/sqlite_writer.h"

#include <array>
#include <cmath>
#include <numbers>

namespace plumbline::demo {
namespace {

constexpr int instructors = 212;
constexpr int rowsOfTheBadBuild = 571;
constexpr int partnerEnrollments = 4860;
constexpr int partnerDays = 24;
constexpr int partnerRoyaltyCents = 4'130'000;
constexpr double royaltyShare = 0.30;
constexpr int secondsPerHour = 3600;

double busynessOf(const QDateTime &hour)
{
    return 1 + 0.5 * std::cos((hour.time().hour() - 18) * std::numbers::pi / 12);
}

} // namespace

EnrollmentLoader::EnrollmentLoader(QString database, const QDateTime &start, QDateTime importAt,
                                   QDateTime badBuildAt)
    : m_database(std::move(database)),
      m_nextLoad(start),
      m_importAt(std::move(importAt)),
      m_badBuildAt(std::move(badBuildAt))
{
}

Result<> EnrollmentLoader::loadUntil(const QDateTime &time)
{
    QStringList statements = {"create table if not exists raw_enrollments (enrollment_id integer primary "
                              "key, instructor_id integer, "
                              "channel text, price real, created_at text, _dlt_load_id text)"};
    for (; m_nextLoad <= time; m_nextLoad = m_nextLoad.addSecs(secondsPerHour)) {
        const QStringList rows =
            hourlyRows(m_nextLoad) + (m_nextLoad == m_importAt ? partnerRows() : QStringList());
        statements << "insert into raw_enrollments values " + rows.join(", ");
    }
    return writeToDatabase(m_database, statements);
}

int EnrollmentLoader::enrollmentsIn(const QDateTime &hour)
{
    constexpr std::array weekdayShare = {1.07, 1.09, 1.06, 1.02, 0.96, 0.88, 0.92};
    const qint64 hoursToBadBuild = hour.secsTo(m_badBuildAt) / secondsPerHour;
    const double noise = 0.8 + 0.4 * m_random.generateDouble();
    if (hoursToBadBuild <= 0 || hoursToBadBuild > 24)
        return qRound(600 * weekdayShare.at(hour.date().dayOfWeek() - 1) / 24 * busynessOf(hour) * noise);

    // Each hour takes its share of what is left, so that the day has its total and no hour is left empty.
    double busynessLeft = 0;
    for (qint64 later = 0; later < hoursToBadBuild; ++later)
        busynessLeft += busynessOf(hour.addSecs(later * secondsPerHour));
    const double share = hoursToBadBuild == 1 ? 1 : busynessOf(hour) / busynessLeft * noise;
    const int count = qRound((rowsOfTheBadBuild - m_rowsForBadBuild) * share);
    m_rowsForBadBuild += count;
    return count;
}

QString EnrollmentLoader::row(const QString &channel, double price, const QDateTime &createdAt,
                              const QDateTime &loadedAt)
{
    return QString("(%1, %2, '%3', %4, '%5', '%6.104729')")
        .arg(QString::number(++m_lastId), QString::number(1 + m_random.bounded(instructors)), channel,
             QString::number(price, 'f', 2), createdAt.toString("yyyy-MM-dd HH:mm:ss"),
             QString::number(loadedAt.toSecsSinceEpoch()));
}

QStringList EnrollmentLoader::hourlyRows(const QDateTime &loadedAt)
{
    constexpr std::array prices = {19.0, 29.0, 29.0, 39.0};
    const QDateTime hour = loadedAt.addSecs(-secondsPerHour);
    const int count = enrollmentsIn(hour);
    QStringList rows;
    for (int index = 0; index < count; ++index) {
        const QString channel = m_random.bounded(3) == 0 ? "app" : "web";
        rows << row(channel, prices.at(m_random.bounded(4)),
                    hour.addSecs(1 + index * (secondsPerHour - 1) / count), loadedAt);
    }
    return rows;
}

/// Dated over the weeks before the last good build, at prices whose royalties come to a round sum.
QStringList EnrollmentLoader::partnerRows()
{
    const QDateTime newest = m_badBuildAt.addDays(-1).addSecs(-secondsPerHour);
    constexpr qint64 spacing = 24LL * secondsPerHour * partnerDays / partnerEnrollments;
    QStringList rows;
    int centsLeft = partnerRoyaltyCents;
    for (int left = partnerEnrollments; left > 0; --left) {
        const int listed = centsLeft / left >= 850 ? 870 : 570;
        const int cents = left == 1 ? centsLeft : listed;
        centsLeft -= cents;
        rows << row("partner", cents / 100.0 / royaltyShare, newest.addSecs(-spacing * left), m_importAt);
    }
    return rows;
}

} // namespace plumbline::demo
