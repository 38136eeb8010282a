#include "base/times.h"
#include "detect/band.h"
#include "detect/buckets.h"

#include <QRandomGenerator>
#include <QTest>

#include <cmath>
#include <functional>

using namespace plumbline;

namespace {

constexpr qint64 hour = 3'600'000;
constexpr qint64 day = 24 * hour;

/// The positions that are flagged. By default the series starts on a Monday.
QList<int> flaggedIn(const QList<double> &values, qint64 step, const QString &start = "2026-01-05",
                     const BandOptions &options = {})
{
    BandDetector detector(options);
    QList<int> flagged;
    for (int index = 0; index < values.size(); ++index) {
        if (detector.judge(parseTime(start).toMSecsSinceEpoch() + index * step, values[index]).point.flagged)
            flagged << index;
    }
    return flagged;
}

/// `count` values within 5% of what `level` gives for each position.
QList<double> noisy(int count, const std::function<double(int)> &level)
{
    QRandomGenerator random(3);
    QList<double> values;
    for (int index = 0; index < count; ++index)
        values << level(index) * (0.95 + 0.1 * random.generateDouble());
    return values;
}

QList<int> from(int first, QList<int> positions)
{
    positions.removeIf([&](int position) { return position < first; });
    return positions;
}

} // namespace

class TestBand : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void nothingIsJudgedBeforeTenPoints()
    {
        BandDetector detector({});
        for (int index = 0; index < BandDetector::pointsToLearn; ++index)
            QVERIFY(!detector.judge(index * hour, 100 + index % 2).point.band);
        QVERIFY(detector.judge(10 * hour, 10).point.flagged);
    }

    void aZeroIsFlaggedInsideAWideBand()
    {
        QCOMPARE(flaggedIn({9, 40, 12, 35, 15, 38, 10, 31, 22, 40, 9, 28, 14, 36, 0}, day), QList<int>{14});
    }

    void anOutageDoesNotTeachTheBand()
    {
        const QList<double> values = {1000, 1010, 990,  1005, 995,  1000, 1002, 0,
                                      0,    0,    1010, 990,  1005, 995,  1000, 0};
        QCOMPARE(flaggedIn(values, day), (QList<int>{7, 8, 9, 15}));
    }

    void aQuietSundayIsNormalOnSundaysAlone()
    {
        QList<double> values;
        for (int index = 0; index < 42; ++index)
            values << (index % 7 == 6 ? 0 : 500 + index % 5 * 10);
        values[38] = 0;
        QCOMPARE(flaggedIn(values, day), QList<int>{38});
    }

    void hoursOfTheWeekAreLearned()
    {
        QList<double> values = noisy(6 * 168, [](int index) {
            return (index % 24 >= 8 && index % 24 < 20 ? 900 : 100) * (index / 24 % 7 >= 5 ? 0.3 : 1);
        });
        const int wednesdayNoon = 5 * 168 + 2 * 24 + 12;
        values[wednesdayNoon] = 270; // Ordinary for a Saturday.
        QCOMPARE(from(4 * 168, flaggedIn(values, hour)), QList<int>{wednesdayNoon});
    }

    void officeHoursMoveWithTheClocks()
    {
        const QTimeZone chicago("America/Chicago");
        const QDateTime start = parseTime("2026-02-02 06:00");
        const QList<double> values = noisy(7 * 168, [&](int index) {
            const int localHour = start.addMSecs(index * hour).toTimeZone(chicago).time().hour();
            return localHour >= 9 && localHour < 17 ? 900 : 100;
        });
        QCOMPARE(from(4 * 168, flaggedIn(values, hour, toRfc3339(start), {chicago})), QList<int>());
        QVERIFY(!from(4 * 168, flaggedIn(values, hour, toRfc3339(start))).isEmpty());
    }

    void aMonthEndIsExpectedAndItsAbsenceIsFlagged()
    {
        const QDate first(2025, 9, 1);
        const int february28 = static_cast<int>(first.daysTo({2026, 2, 28}));
        const int march31 = static_cast<int>(first.daysTo({2026, 3, 31}));
        const QList<double> values = noisy(march31 + 2, [&](int index) {
            return first.addDays(index + 1).day() == 1 && index != march31 ? 5000 : 200;
        });
        QCOMPARE(from(february28 - 40, flaggedIn(values, day, "2025-09-01")), QList<int>{march31});
    }

    void steadyGrowthIsFollowed()
    {
        QList<double> values = noisy(200, [](int index) { return 1000 * std::pow(1.02, index); });
        values[180] /= 2;
        QCOMPARE(flaggedIn(values, day), QList<int>{180});
    }

    void aLastingChangeIsFlaggedAndThenBecomesTheLevel()
    {
        const QList<double> values = noisy(80, [](int index) { return index < 50 ? 1000 : 400; });
        QCOMPARE(flaggedIn(values, day), (QList<int>{50, 51, 52, 53, 54}));
    }

    void aStuckValueIsFlaggedUnlessTheSeriesRepeatsByItself()
    {
        QList<double> values = noisy(60, [](int) { return 24; });
        std::fill(values.begin() + 51, values.begin() + 55, values[50]);
        QCOMPARE(flaggedIn(values, day), (QList<int>{52, 53, 54}));
        for (double &value : values)
            value = std::round(value);
        QCOMPARE(flaggedIn(values, day), QList<int>());
    }

    void sharesAndNegativeValuesHaveBands()
    {
        QList<double> zeroShare(20, 0);
        QCOMPARE(flaggedIn(zeroShare << 1 << 1, hour), (QList<int>{20, 21}));
        QList<double> rare = noisy(60, [](int index) { return index % 3 == 0 ? 0.001 : 0; });
        QCOMPARE(from(30, flaggedIn(rare << 1, hour / 3)), QList<int>{60});
        QList<double> refunds = noisy(40, [](int) { return -500; });
        QCOMPARE(flaggedIn(refunds << 500, day), QList<int>{40});
    }

    void theScoreRanksWhatIsNewAndFallsOnceItIsUnderWay()
    {
        BandDetector detector({});
        qint64 at = 0;
        for (const double value : noisy(300, [](int) { return 100; }))
            detector.judge(at += hour, value);
        QVERIFY(detector.judge(at += hour, 100).score < 0.01);
        QVERIFY(detector.judge(at += hour, 300).score > 0.9);
        QCOMPARE(detector.judge(at += hour, 320).score, 0);
    }

    void anyFiniteSeriesGivesFiniteOrderedBands()
    {
        QRandomGenerator random(11);
        const QList<double> oddities = {0, 1, -1, 1e-300, 1e300, -1e300, 0.5, 7, 1e9};
        for (int series = 0; series < 300; ++series) {
            BandDetector detector({});
            qint64 at = -day * random.bounded(20'000);
            double value = 0;
            for (int index = 0; index < 200; ++index) {
                if (random.bounded(1 + series % 30) == 0)
                    value = oddities[random.bounded(oddities.size())];
                const Judgement judgement =
                    detector.judge(at += random.bounded(3) * (series % 2 == 0 ? day : hour), value);
                const Band band = judgement.point.band.value_or(Band());
                QVERIFY2(std::isfinite(band.low) && std::isfinite(band.high) &&
                             std::isfinite(band.expected) && band.low <= band.high,
                         qPrintable(QString("series %1, point %2").arg(series).arg(index)));
                QVERIFY(judgement.score >= 0 && judgement.score <= 1);
            }
        }
    }

    void daysFollowTheClocksOfTheirZone()
    {
        const QDateTime noon = parseTime("2026-03-08 18:00");
        const Buckets days(std::chrono::days(1), QTimeZone("America/Chicago"), noon);
        const qint64 index = days.indexAt(noon);
        QCOMPARE(days.start(index), parseTime("2026-03-08 06:00"));
        QCOMPARE(days.start(index).secsTo(days.start(index + 1)), 23 * 3600);
    }
};

QTEST_GUILESS_MAIN(TestBand)
#include "tst_band.moc"
