#pragma once

#include "detect/band/local_calendar.h"

#include <array>
#include <cmath>

namespace plumbline {

/// One point's forecast. It works on asinh(value / knee): like a logarithm, so that errors are ratios, but
/// straight near zero, so that zeros and negative values have a place.
struct Forecast
{
    static constexpr int profileCount = 3; ///< None; by hour, weekday or weekend; by hour of the week.
    static constexpr int speedCount = 3;

    double knee = 1;
    double mean = 0;
    double monthEnd = 0; ///< The part of `mean` that the last day of a month adds.
    double expected = 0;
    std::array<double, profileCount> profiles{};

    double scaled(double value) const { return std::asinh(value / knee); }
    double unscaled(double scaledValue) const { return knee * std::sinh(scaledValue); }
};

/// Forecasts a level plus a seasonal profile. Nine such models run side by side, and those that have
/// lately been right count most.
class Forecaster
{
public:
    /// `leastKnee` is the smallest difference that can matter: 1 for a count.
    Forecast forecast(const LocalTime &when, double leastKnee);

    /// Takes in an ordinary point. `scaled` is its value, with any large error cut short.
    void learn(const LocalTime &when, const Forecast &forecast, double value, double scaled);
    /// Notes a flagged point, which counts only if it proves to be a weekly or monthly habit.
    void noteFlagged(const LocalTime &when, const Forecast &forecast, double value);
    /// Moves every level, to take a lasting change as the new normal.
    void shift(double by);

    /// How many points this hour of the week has taught.
    int visits(const LocalTime &when) const { return m_week[when.hourOfWeek()].profile.count; }
    bool knows(const LocalTime &when) const { return visits(when) > 0; }

private:
    struct Model
    {
        Average level;
        Average loss;
    };

    struct HourOfWeek
    {
        Average profile;
        double flaggedProfile = 0;
        qint64 flaggedDay = 0;
        int flaggedWeeks = 0; ///< In a row.
    };

    void moveKnee(double knee);
    void scoreModels(const LocalTime &when, const Forecast &forecast, double scaled);
    void noteMonthEnd(const LocalTime &when, const Forecast &forecast, double value);
    double monthEndEffect() const;
    static int hourOfDay(const LocalTime &when);

    double m_knee = 1;
    Average m_typicalSize;
    Average m_reference; ///< The level that profiles are measured from.
    std::array<std::array<Model, Forecast::speedCount>, Forecast::profileCount> m_models;
    std::array<HourOfWeek, hoursPerWeek> m_week;
    std::array<Average, 2UL * hoursPerDay> m_day;
    std::array<double, 3> m_monthEndErrors{}; ///< The latest first.
};

} // namespace plumbline
