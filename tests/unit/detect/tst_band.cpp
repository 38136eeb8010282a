#include "base/times.h"
#include "detect/band.h"
#include "detect/buckets.h"

#include <QRandomGenerator>
#include <QTest>

using namespace plumbline;

namespace {

constexpr qint64 hour = 3'600'000;
constexpr qint64 day = 24 * hour;

/// The positions that are flagged, in a series that starts on a Monday.
QList<int> flaggedIn(const QList<double> &values, qint64 step, bool isCount = true)
{
    const qint64 monday = parseTime("2026-01-05").toMSecsSinceEpoch();
    BandDetector detector({.isCount = isCount});
    QList<int> flagged;
    for (int index = 0; index < values.size(); ++index) {
        if (detector.judge(monday + index * step, values[index]).flagged)
            flagged << index;
    }
    return flagged;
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
            QVERIFY(!detector.judge(index * hour, 100 + index % 2).band);
        QVERIFY(detector.judge(10 * hour, 10).flagged);
    }

    void aZeroIsFlaggedInsideAWideBand()
    {
        QCOMPARE(flaggedIn({9, 40, 12, 35, 15, 38, 10, 31, 22, 40, 9, 28, 14, 36, 0}, day), QList<int>{14});
    }

    void anOutageDoesNotTeachTheBand()
    {
        QList<double> values(14, 1000);
        values += {0, 0, 0, 1010, 990, 1005, 995, 1000, 0};
        QCOMPARE(flaggedIn(values, day), (QList<int>{14, 15, 16, 22}));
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
        QRandomGenerator random(3);
        QList<double> values;
        for (int index = 0; index < 6 * 168; ++index) {
            const double level =
                (index % 24 >= 8 && index % 24 < 20 ? 900 : 100) * (index / 24 % 7 >= 5 ? 0.3 : 1);
            values << level * (0.95 + 0.1 * random.generateDouble());
        }
        const int wednesdayNoon = 5 * 168 + 2 * 24 + 12;
        values[wednesdayNoon] = 270; // Ordinary for a Saturday.
        QList<int> flagged = flaggedIn(values, hour);
        flagged.removeIf([](int index) { return index < 4 * 168; });
        QCOMPARE(flagged, QList<int>{wednesdayNoon});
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
