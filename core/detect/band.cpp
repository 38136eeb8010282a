#include "detect/band.h"

#include "base/tr.h"
#include "detect/band/packing.h"

#include <type_traits>

namespace plumbline {
namespace {

constexpr quint32 learnedVersion = 2;
constexpr int pointsToMissAZero = 7;
/// Beyond this, sums of values overflow.
constexpr double largestValue = 1e150;

Band stretchedTo(double value, const Band &band)
{
    return {std::min(band.low, value), band.expected, std::max(band.high, value)};
}

double justAboveZero(const Band &band, Nature nature)
{
    return nature.isCount ? std::min(band.expected, 1.0) : band.expected / 1e6;
}

bool isOutsideOf(const Band &band, double value)
{
    return value < band.low || value > band.high;
}

} // namespace

QByteArray BandDetector::saved() const
{
    static_assert(std::is_trivially_copyable_v<Learned>);
    return packed(std::as_bytes(std::span(&m_learned, 1)), learnedVersion);
}

bool BandDetector::restore(const QByteArray &bytes)
{
    return unpack(bytes, learnedVersion, std::as_writable_bytes(std::span(&m_learned, 1)));
}

Judgement BandDetector::judge(const Point &point)
{
    using enum Lesson::Kind;
    Trial trial = prepare(point);
    Novelty novelty = m_learned.novelty;
    Judgement judgement{.point = {.at = point.at, .value = point.value, .sample = point.sample},
                        .score = novelty.score(trial.value)};
    Point &judged = judgement.point;
    judgeByHistory(trial, judgement);

    std::optional<Lesson::Kind> lesson = m_lessons.kindAt(point.at);
    const bool isBound = lesson != NewNormal;
    // A value that was accepted is still normal for as long as it lasts.
    if (lesson == NewNormal || m_learned.stuckRule.isAccepted()) {
        lesson = lesson.value_or(NewNormal);
        judged.flagged = judged.isGross = false;
        if (judged.band)
            judged.band = stretchedTo(point.value, *judged.band);
    }
    if (isBound)
        judgeByBounds(trial, judged);

    if (lesson != Excluded && !(lesson == Fault && judged.flagged)) {
        m_learned.novelty = novelty;
        learn(trial, judged, lesson);
    } else {
        m_learned.departure = {};
    }
    return judgement;
}

BandDetector::Trial BandDetector::prepare(const Point &point)
{
    Trial trial{.when = m_calendar.place(point.at, m_learned.pace),
                .value = std::clamp(point.value, -largestValue, largestValue),
                .sample = point.sample};
    const bool isOfRows = m_options.quantity == Quantity::Mean || m_options.quantity == Quantity::FaultShare;
    // A series of only 0 and 1 may as well be a share.
    trial.nature = {.isCount = !isOfRows && m_learned.hasHadFraction == 0 && m_learned.largest > 1 &&
                               trial.value == std::floor(trial.value),
                    .canBeNegative = m_learned.hasBeenNegative != 0};
    if (isOfRows && point.sample > 0)
        trial.widening = std::sqrt(std::max(m_learned.sample.mean / static_cast<double>(point.sample), 1.0));

    trial.ordinary = m_learned.forecaster.forecast(trial.when, leastKnee(trial));
    trial.ordinary.deviation =
        m_learned.spread.deviation(trial.when, trial.ordinary, trial.nature.isCount) * trial.widening;
    trial.ordinary.reaches = m_learned.spread.reaches();
    findLikeDays(trial);
    const bool isLikeDay = trial.likeHour != nullptr && trial.likeHour->isKnown(trial.when);
    trial.forecast = isLikeDay ? trial.likeHour->forecast(trial.ordinary) : trial.ordinary;
    trial.refusesZero = refusesZero(trial);
    m_learned.stuckRule.follow(trial.value);
    return trial;
}

/// A count's is 1. Most other values need only a floor under a history of zeros.
double BandDetector::leastKnee(const Trial &trial) const
{
    constexpr double tiny = 1e-12;
    constexpr double kneeOfAFaultShare = 0.1;
    if (m_options.quantity == Quantity::FaultShare)
        return kneeOfAFaultShare;
    if (trial.nature.isCount)
        return 1;
    return std::max(m_learned.largest > 0 ? m_learned.largest / 1e6 : std::abs(trial.value), tiny);
}

void BandDetector::findLikeDays(Trial &trial)
{
    const QList<Calendar> &calendars = m_options.tuning.calendars;
    for (qsizetype index = 0; index < std::min(calendars.size(), Tuning::mostCalendars); ++index) {
        if (calendars[index].contains(trial.when.date())) {
            trial.calendar = &calendars[index];
            trial.likeHour = &m_learned.calendars[index][trial.when.hour];
            return;
        }
    }
    if (MonthEndHour &monthEnd = m_learned.monthEnds[trial.when.hour];
        trial.when.isMonthEnd && monthEnd.isHabit(trial.when))
        trial.likeHour = &monthEnd.departures;
}

bool BandDetector::refusesZero(const Trial &trial) const
{
    const LocalTime &when = trial.when;
    const bool isKnown =
        m_learned.points >= pointsToLearn ||
        (m_learned.points >= pointsToMissAZero && when.isDaily && m_learned.forecaster.knows(when));
    return isKnown && !trial.nature.canBeNegative && m_options.quantity != Quantity::FaultShare &&
           (trial.likeHour == nullptr || !trial.likeHour->hasHadZero()) &&
           m_learned.zeroRule.isUnheardOf(when, trial.forecast, trial.nature.isCount);
}

Band BandDetector::plainBand(const Trial &trial, const Forecast &forecast) const
{
    const double hourMoreOrLess =
        trial.when.isDaily && trial.when.hasClockChange ? 1.0 / (hoursPerDay - 1) : 0;
    Band band = bandAround(forecast, m_options, trial.nature, trial.sample, hourMoreOrLess);
    if (trial.refusesZero)
        band.low = std::max(band.low, justAboveZero(band, trial.nature));
    return band;
}

/// Stretched for false alarms, last year's holidays and odd rows, but never to a zero.
Band BandDetector::excused(const Trial &trial, Band band) const
{
    const Forecast &forecast = trial.forecast;
    if (const double room = m_learned.sides[0].leeway.at(trial.when); room > 0) {
        const double low = forecast.unscaled(forecast.mean - room);
        if (trial.nature.canBeNegative)
            band = stretchedTo(low, band);
        else
            band.low = std::min(band.low, std::max(low, justAboveZero(band, trial.nature)));
    }
    if (const double room = m_learned.sides[1].leeway.at(trial.when); room > 0)
        band = stretchedTo(forecast.unscaled(forecast.mean + room), band);
    if (trial.isOutside && trial.when.isDaily && !trial.isRefusedZero() &&
        m_learned.lastYear.recurs(trial.when, trial.error()))
        band = stretchedTo(trial.value, band);
    // The share of something rare is zero but for the odd row, and a pushed one does not say of how many.
    constexpr double mostByOddRows = 0.05;
    if (m_options.quantity != Quantity::FaultShare && m_learned.hasHadFraction != 0 &&
        m_learned.largest <= 1 && std::abs(band.expected) < m_learned.largest / 100)
        band.high = std::max(band.high, std::min(mostByOddRows, 10 * m_learned.largest));
    return band;
}

void BandDetector::judgeByHistory(Trial &trial, Judgement &judgement) const
{
    const LocalTime &when = trial.when;
    if (trial.calendar != nullptr && !trial.likeHour->isKnown(when)) {
        judgement.doubt = Tr::tr("No earlier day of the calendar '%1' shows what such a day brings.")
                              .arg(trial.calendar->name());
        return;
    }
    const bool canStick = m_options.canStick && m_options.quantity != Quantity::FaultShare;
    const bool isCapped = canStick && trial.nature.isCount && m_learned.stuckRule.isCapped();
    if (m_learned.points < pointsToLearn && !trial.isRefusedZero() && !isCapped)
        return;

    Band band = plainBand(trial, trial.forecast);
    if (isCapped)
        band = stretchedTo(trial.value, band);
    const double grain = 6 * m_learned.spread.usual(when) * std::hypot(band.expected, trial.forecast.knee);
    trial.isStuck =
        isCapped ||
        (canStick && m_learned.stuckRule.isStuck(trial.nature.isCount ? 1 / std::max(grain, 1.0) : 0));
    trial.isOutside = isOutsideOf(band, trial.value);

    Point &point = judgement.point;
    point.band = excused(trial, band);
    const bool departs = isOutsideOf(*point.band, trial.value);
    point.flagged = departs || trial.isStuck;
    point.isGross = departs && isGross(trial, point);
    if (departs && when.isMonthEnd && trial.calendar == nullptr &&
        m_learned.monthEnds[when.hour].isInDoubt(when)) {
        judgement.doubt = Tr::tr("There is too little history to know what a month end brings. If month ends "
                                 "differ, declare a calendar with 'last day'.");
        // A month end is apt to bring more, but seldom much less.
        point.isGross &= std::abs(trial.value) < std::abs(band.expected);
    }
}

bool BandDetector::isGross(const Trial &trial, const Point &point) const
{
    constexpr double beyondBadDays = 1.6;
    const LocalTime &when = trial.when;
    if (isOfFewRows(point, m_options.quantity) || !m_learned.forecaster.canForesee(when))
        return false;
    if (trial.isRefusedZero())
        return true;
    const double deviation =
        trial.likeHour != nullptr ? trial.forecast.deviation : m_learned.spread.usual(when) * trial.widening;
    if (!isFarOut(point, trial.forecast, m_options, trial.nature, deviation))
        return false;
    return m_options.quantity == Quantity::FaultShare ||
           std::abs(trial.error()) > beyondBadDays * m_learned.sides[sideOf(trial)].badDays.worst(when);
}

void BandDetector::judgeByBounds(const Trial &trial, Point &point) const
{
    const Bounds &bounds = m_options.bounds;
    const bool isBreach =
        point.value < bounds.least.value_or(point.value) || point.value > bounds.most.value_or(point.value);
    if (isBreach && !point.band) {
        const double expected = m_learned.points > 0 ? trial.forecast.expected : point.value;
        point.band = {bounds.least.value_or(expected), expected, bounds.most.value_or(expected)};
    }
    if (point.band)
        point.band = within(bounds, *point.band);
    point.flagged |= isBreach;
    point.isGross |= isBreach;
}

} // namespace plumbline
