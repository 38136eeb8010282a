#pragma once

#include "detect/band/forecaster.h"
#include "detect/band/local_calendar.h"
#include "detect/band/novelty.h"
#include "detect/band/spread.h"
#include "detect/band/stuck_rule.h"
#include "model/point.h"

namespace plumbline {

struct BandOptions
{
    QTimeZone zone = QTimeZone::utc(); ///< Whose hours and weekdays the metric follows.
};

struct Judgement
{
    Point point;
    double score = 0; ///< From 0 to 1: how new the point is against the whole history.
};

/// Judges each point of a metric, in time order, by the points before it. Pure, with bounded state and a
/// constant cost a point. docs/monitors.md gives the method.
class BandDetector
{
public:
    static constexpr int pointsToLearn = 10;

    explicit BandDetector(const BandOptions &options) : m_calendar(options.zone) {}

    Judgement judge(qint64 at, double value);

private:
    /// A run of points outside the band, on one side and of about one size.
    struct Departure
    {
        qint64 since = 0;
        int length = 0;
        double total = 0;
    };

    struct DayError
    {
        qint64 day = -1;
        double error = 0;
    };

    /// A point as it was judged.
    struct Seen
    {
        double value = 0;
        double error = 0;
        double deviation = 0;
        bool isOutside = false; ///< Even if last year's holiday excuses it.
        bool isFlagged = false;
    };

    /// A series of only 0 and 1 may as well be a share.
    bool isCount() const { return m_isWhole && m_largest > 1; }
    double leastKnee(double value) const;
    Band bandOf(const Forecast &forecast, double deviation) const;
    bool isZeroUnheardOf(const LocalTime &when, const Forecast &forecast, double deviation) const;
    bool recursYearly(qint64 day, double error) const;
    void followDeparture(const LocalTime &when, double error, double deviation);

    void learn(const LocalTime &when, const Forecast &forecast, const Seen &seen);

    LocalCalendar m_calendar;
    Forecaster m_forecaster;
    Spread m_spread;
    StuckRule m_stuckRule;
    Novelty m_novelty;
    Departure m_departure;
    std::array<Average, hoursPerWeek> m_zerosByHour;
    Average m_zeros;
    std::array<DayError, 384> m_lastYear;
    qint64 m_points = 0;
    double m_largest = 0;
    bool m_isWhole = true;
    bool m_hasBeenNegative = false;
};

} // namespace plumbline
