#pragma once

#include "model/point.h"

#include <QHash>
#include <QTimeZone>

namespace plumbline {

struct BandOptions
{
    QTimeZone zone = QTimeZone::utc(); ///< Whose hours and weekdays the metric follows.
    bool isCount = false;
};

/// Judges each point of a metric, in time order, by the points before it. Its state is bounded.
///
/// It expects the median of the same hour of the same weekday, or with less history of the same hour of
/// any day, or of the latest points. The band is as wide as its recent errors.
class BandDetector
{
public:
    static constexpr qsizetype pointsToLearn = 10;

    explicit BandDetector(BandOptions options) : m_options(std::move(options)) {}

    Point judge(qint64 at, double value);

private:
    /// One hour of the week, or of the day: a value from each of its latest days.
    struct Slot
    {
        QList<double> values;
        QList<double> flagged; ///< In a row, and so far kept out of `values`.
        qint64 lastDay = -1;

        void learn(double value, bool isFlagged, qint64 day);
    };

    Band bandAround(double expected) const;
    double errorUnit(double expected) const;

    BandOptions m_options;
    QList<double> m_recent;
    QList<double> m_errors; ///< Relative to errorUnit().
    QHash<int, Slot> m_hoursOfWeek;
    QHash<int, Slot> m_hoursOfDay;
};

} // namespace plumbline
