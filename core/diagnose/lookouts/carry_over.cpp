#include "diagnose/lookouts/lookouts.h"

#include "base/text.h"
#include "diagnose/investigation/inflow.h"
#include "diagnose/investigation/inputs.h"
#include "diagnose/investigation/shifts.h"

#include <cmath>

namespace plumbline {

namespace {

constexpr int daysCompared = 21;
constexpr qsizetype daysInDoubt = 7;
constexpr qsizetype fewestUsualDays = 7;

struct CarriedDay
{
    QDateTime start;
    double held = 0;    ///< By the model, when its monitor last counted them.
    double offered = 0; ///< By its input, now.
    QList<Point> points;
};

QList<CarriedDay> carriedDays(const Lookout &lookout, const Inflow &inflow)
{
    const QTimeZone &zone = lookout.table.zone;
    QList<CarriedDay> days;
    for (const Point &point : lookout.closedCounts(daysCompared)) {
        const QDateTime at = utcFromMSecs(point.at);
        const QDateTime start = at.toTimeZone(zone).date().startOfDay(zone);
        if (days.isEmpty() || days.last().start != start)
            days << CarriedDay{start};
        days.last().held += point.value;
        days.last().offered += inflow.rowsIn(
            {at, std::min(at.addSecs(lookout.table.state.plan.every.count()), start.addDays(1))});
        days.last().points << point;
    }
    return days;
}

std::optional<Signal> signalOfOtherShare(const Lookout &lookout, const Input &input, const Inflow &inflow)
{
    const QList<CarriedDay> days = carriedDays(lookout, inflow);
    const qsizetype usualDays = std::max(fewestUsualDays, days.size() - daysInDoubt);
    CarriedDay usual;
    for (const CarriedDay &day : days.mid(0, usualDays)) {
        usual.held += day.held;
        usual.offered += day.offered;
    }
    // An aggregate's rows do not follow its input's.
    const double share = usual.held / std::max(usual.offered, 1.0);
    if (days.size() <= usualDays || share < 0.2)
        return std::nullopt;
    const auto sideOf = [&](const CarriedDay &day) {
        const double expected = share * day.offered;
        const double allowed =
            std::max({2.0, 0.01 * expected, 4 * std::sqrt(expected * std::abs(1 - share))});
        return day.held > expected + allowed ? 1 : (day.held < expected - allowed ? -1 : 0);
    };
    qsizetype last = days.size() - 1;
    while (last > days.size() - 3 && sideOf(days[last]) == 0)
        --last;
    qsizetype first = last;
    while (first > usualDays && sideOf(days[first - 1]) == sideOf(days[last]))
        --first;
    if (sideOf(days[last]) == 0 || std::any_of(days.begin() + 1, days.begin() + usualDays, sideOf))
        return std::nullopt;

    const CarriedDay &day = days[last];
    const Point fullest = std::ranges::max(day.points, {}, &Point::value);
    Signal signal = lookout.signalAt(fullest, day.held > 0 ? fullest.value * share * day.offered / day.held
                                                           : share * day.offered /
                                                                 static_cast<double>(day.points.size()));
    signal.since = days[first].start.toUTC();
    signal.title = Tr::tr("%1 holds another share of the rows of %2")
                       .arg(lookout.table.asset.name, input.table.asset.name);
    signal.summary = Tr::tr("On %1 it holds %2 for the %3 of its input, where it used to hold %4 of them.")
                         .arg(day.start.date().toString(Qt::ISODate), rowsText(qRound64(day.held)),
                              groupedText(qRound64(day.offered)), shareText(share));
    return signal;
}

/// Its input has had a load that is over, as a nightly one is by the morning, and the model lacks a good part
/// of a day.
std::optional<Signal> signalOfBacklog(const Lookout &lookout, const Input &input, const Inflow &inflow)
{
    constexpr qint64 shortestPause = 3LL * 3600;
    const TableState &state = lookout.table.state;
    const QDateTime &now = lookout.around.now;
    const QDateTime newest = state.freshness.newest;
    if (!newest.isValid() || state.plan.loadTime || inflow.rowsIn({now.addSecs(-shortestPause), {}}) > 0)
        return std::nullopt;
    // Rows that have only just landed, whenever they happened, are waiting for the next build.
    const QDateTime builtAt = lookout.around.builds.value(lookout.table.asset.id).endedAt;
    const QDateTime landedAt = input.table.loadTime ? input.table.state.freshness.newest : QDateTime();
    if (!builtAt.isValid() ||
        std::max(builtAt, landedAt.isValid() ? landedAt : builtAt).addSecs(shortestPause) > now)
        return std::nullopt;
    const double lacking = inflow.rowsIn({newest.addSecs(900), {}});
    if (lacking < std::max(10.0, inflow.rowsIn({newest.addDays(-7), newest}) / 7 / 5))
        return std::nullopt;
    Signal signal{.kind = SignalKind::Freshness,
                  .grounds = Grounds::None,
                  .asset = lookout.table.asset.id,
                  .metric = {state.buckets.source, "age_hours"},
                  .at = newest,
                  .since = newest,
                  .value = decimalText(static_cast<double>(newest.secsTo(now)) / 3600),
                  .isVolume = true,
                  .title = Tr::tr("%1 is behind %2").arg(lookout.table.asset.name, input.table.asset.name),
                  .summary = Tr::tr("Its newest row is of %1, and its input holds about %2 that are newer.")
                                 .arg(minuteText(newest), rowsText(qRound64(lacking)))};
    for (const MonitorStatus &status : lookout.around.statuses({signal.asset})) {
        if (status.kind == "freshness") {
            signal.monitor = status.id;
            signal.query = status.query;
        }
    }
    return signal;
}

} // namespace

Result<std::optional<Signal>> lookAtCarryOver(const Lookout &lookout)
{
    if (lookout.table.asset.kind != "model" || !lookout.table.time)
        return std::nullopt;
    TRY_LET(inputs, inputsOf(lookout.table, lookout.around, [&](const Asset &asset) -> Result<ProbedTable> {
                TRY_LET(warehouse, lookout.probes.warehouse(asset.connection));
                return openTable(asset, *warehouse, lookout.around);
            }));
    inputs.removeIf([](const Input &input) { return !input.isAligned || input.reconciliation; });
    if (inputs.size() != 1)
        return std::nullopt;
    TRY_LET(inflow, Inflow::measure(inputs.first().table, lookout.around.now));
    const auto signal = signalOfOtherShare(lookout, inputs.first(), inflow);
    return signal ? signal : signalOfBacklog(lookout, inputs.first(), inflow);
}

} // namespace plumbline
