#include "detect/band/forecaster.h"

#include <limits>
#include <utility>

namespace plumbline {
namespace {

constexpr double kneePerTypicalSize = 0.3;
constexpr std::array levelSpeeds = {0.05, 0.3, 0.8};
constexpr double weekProfileRate = 0.09;
constexpr double dayProfileRate = 0.05;
constexpr int weeksToBecomeAHabit = 3;
constexpr double leastMonthEndEffect = 0.15;

} // namespace

int Forecaster::hourOfDay(const LocalTime &when)
{
    constexpr int saturday = 5;
    return when.hour + (when.weekday >= saturday ? hoursPerDay : 0);
}

void Forecaster::moveKnee(double knee)
{
    const auto moved = [&](double scaled) { return std::asinh(std::sinh(scaled) * m_knee / knee); };
    const double reference = moved(m_reference.mean);
    const auto moveProfile = [&](double &profile) {
        profile = moved(m_reference.mean + profile) - reference;
    };
    for (HourOfWeek &slot : m_week) {
        moveProfile(slot.profile.mean);
        moveProfile(slot.flaggedProfile);
    }
    for (Average &slot : m_day)
        moveProfile(slot.mean);
    for (auto &models : m_models) {
        for (Model &model : models)
            model.level.mean = moved(model.level.mean);
    }
    m_reference.mean = reference;
    m_knee = knee;
}

/// The middle one of the last three, so it takes two month ends to make a habit, and two to break it.
double Forecaster::monthEndEffect() const
{
    const auto [first, second, third] = m_monthEndErrors;
    const double middle = std::clamp(first, std::min(second, third), std::max(second, third));
    return std::abs(middle) >= leastMonthEndEffect ? middle : 0;
}

Forecast Forecaster::forecast(const LocalTime &when, double leastKnee)
{
    if (const double knee = std::max(kneePerTypicalSize * m_typicalSize.mean, leastKnee);
        std::abs(knee / m_knee - 1) > 0.1)
        moveKnee(knee);

    // Without this, a quiet Sunday that was flagged before Sundays were known would never be learned.
    HourOfWeek &slot = m_week[when.hourOfWeek()];
    if (slot.flaggedDay != when.day &&
        slot.flaggedWeeks >= (slot.profile.count == 0 ? 1 : weeksToBecomeAHabit))
        slot = {.profile = {slot.flaggedProfile, 1}};

    const Average &daily = m_day[hourOfDay(when)].count > 0 ? m_day[hourOfDay(when)] : m_day[when.hour];
    Forecast forecast{.knee = m_knee,
                      .profiles = {0, daily.mean, slot.profile.count > 0 ? slot.profile.mean : daily.mean}};

    constexpr double noLoss = 1e-9;
    double bestLoss = std::numeric_limits<double>::max();
    for (const auto &models : m_models) {
        for (const Model &model : models)
            bestLoss = std::min(bestLoss, model.loss.mean);
    }
    double weights = 0;
    for (int profile = 0; profile < Forecast::profileCount; ++profile) {
        for (const Model &model : m_models[profile]) {
            double weight = (bestLoss + noLoss) / (model.loss.mean + noLoss);
            for (int squarings = 0; squarings < 3; ++squarings)
                weight *= weight;
            weights += weight;
            forecast.mean += weight * (model.level.mean + forecast.profiles[profile]);
        }
    }
    forecast.monthEnd = when.isMonthEnd && when.isDaily ? monthEndEffect() : 0;
    forecast.mean = forecast.mean / weights + forecast.monthEnd;
    forecast.expected = forecast.unscaled(forecast.mean);
    return forecast;
}

void Forecaster::noteMonthEnd(const LocalTime &when, const Forecast &forecast, double value)
{
    if (when.isMonthEnd && when.isDaily && m_reference.count > 0)
        m_monthEndErrors = {forecast.scaled(value) - (forecast.mean - forecast.monthEnd), m_monthEndErrors[0],
                            m_monthEndErrors[1]};
}

void Forecaster::scoreModels(const LocalTime &when, const Forecast &forecast, double scaled)
{
    for (int profile = 0; profile < Forecast::profileCount; ++profile) {
        for (Model &model : m_models[profile])
            model.loss.add(std::abs(scaled - forecast.profiles[profile] - model.level.mean),
                           when.rate(0.02, 0.003));
    }
}

void Forecaster::learn(const LocalTime &when, const Forecast &forecast, double value, double scaled)
{
    noteMonthEnd(when, forecast, value);
    if (forecast.monthEnd != 0)
        return;
    if (m_reference.count > 0)
        scoreModels(when, forecast, scaled);
    const bool isNewHour = !when.isDaily && m_reference.count > 0 && m_day[when.hour].count == 0;
    for (int profile = 0; profile < (isNewHour ? 1 : Forecast::profileCount); ++profile) {
        const double level = scaled - forecast.profiles[profile];
        for (int speed = 0; speed < Forecast::speedCount; ++speed) {
            m_models[profile][speed].level.add(level, levelSpeeds[speed]);
        }
    }
    // An hour that is met for the first time tells its own profile, and nothing about the level.
    if (when.isDaily || knows(when) || m_reference.count == 0)
        m_reference.add(scaled - forecast.profiles.back(), when.rate(0.2, 0.08));
    HourOfWeek &slot = m_week[when.hourOfWeek()];
    slot.profile.add(scaled - m_reference.mean, weekProfileRate);
    slot.flaggedWeeks = 0;
    m_day[hourOfDay(when)].add(scaled - m_reference.mean, dayProfileRate);
    m_typicalSize.add(std::abs(value), when.rate(0.03, 0.005));
}

void Forecaster::noteFlagged(const LocalTime &when, const Forecast &forecast, double value)
{
    noteMonthEnd(when, forecast, value);
    HourOfWeek &slot = m_week[when.hourOfWeek()];
    const double scaled = forecast.scaled(value);
    slot.flaggedProfile = scaled - m_reference.mean;
    // If the weekly profile foresaw it, the blend was at fault, and must come to trust that profile.
    if (std::abs(slot.flaggedProfile - forecast.profiles.back()) < std::abs(scaled - forecast.mean) / 3)
        scoreModels(when, forecast, scaled);
    if (std::exchange(slot.flaggedDay, when.day) != when.day)
        ++slot.flaggedWeeks;
}

void Forecaster::shift(double by)
{
    const double before = std::cosh(m_reference.mean);
    m_reference.mean += by;
    m_typicalSize.mean = std::max(m_typicalSize.mean * std::cosh(m_reference.mean) / before,
                                  m_knee * std::abs(std::sinh(m_reference.mean)) / 2);
    for (auto &models : m_models) {
        for (Model &model : models)
            model.level.mean += by;
    }
    for (HourOfWeek &slot : m_week)
        slot.flaggedWeeks = 0;
}

} // namespace plumbline
