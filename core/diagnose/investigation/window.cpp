#include "diagnose/investigation/window.h"

#include "detect/buckets.h"
#include "diagnose/proof.h"
#include "store/store.h"
#include <cmath>

namespace plumbline {

namespace {

QList<Point> pointsAround(const Signal &signal, const Surroundings &around)
{
    constexpr int mostPoints = 5000;
    const auto points =
        around.store->pointsFrom(signal.metric, signal.onset().addDays(-2).toMSecsSinceEpoch(), mostPoints);
    return points ? *points : QList<Point>();
}

/// Invalid unless calm points have followed it.
QDateTime endOfDeparture(const Signal &signal, const Surroundings &around)
{
    QDateTime end;
    bool wasFlagged = false;
    const double expected = signal.figures.value("expected", signal.value).toDouble();
    for (const Point &point : pointsAround(signal, around)) {
        wasFlagged |= point.flagged;
        // A band takes a lasting departure for the new level.
        const bool isStillOff = !signal.isVolume && std::abs(point.value - signal.value.toDouble()) <
                                                        std::abs(point.value - expected) / 3;
        if (point.flagged || isStillOff)
            end = {};
        else if (!end.isValid() && point.at > signal.at.toMSecsSinceEpoch())
            end = utcFromMSecs(point.at);
    }
    // Of a departure that only a lookout has seen, the band says nothing.
    return wasFlagged ? end : QDateTime();
}

/// A reading speaks of the rows since the one before.
QDateTime lastCalmReading(const Signal &signal, const Surroundings &around)
{
    QDateTime calm = signal.onset().addDays(-1);
    for (const Point &point : pointsAround(signal, around)) {
        if (point.at < signal.onset().toMSecsSinceEpoch())
            calm = utcFromMSecs(point.at);
    }
    return calm;
}

} // namespace

const Signal &leadingSignal(const Incident &incident)
{
    const auto latest =
        std::find_if(incident.signals.crbegin(), incident.signals.crend(),
                     [](const Signal &signal) { return signal.kind == SignalKind::Completeness; });
    if (latest != incident.signals.crend())
        return *latest;
    const auto onRoot = std::ranges::find(incident.signals, incident.asset.id, &Signal::asset);
    return onRoot == incident.signals.end() ? incident.signals.first() : *onRoot;
}

Window windowOf(const Incident &incident, const ProbedTable *table, const Surroundings &around)
{
    const Signal &leading = leadingSignal(incident);
    QList<Signal> dated = incident.signals;
    dated.removeIf([&](const Signal &signal) {
        return signal.asset != leading.asset || (!signal.isPoint() && signal.kind != SignalKind::Freshness);
    });
    if (std::ranges::count(dated, Grounds::None, &Signal::grounds) < dated.size())
        dated.removeIf([](const Signal &signal) { return signal.grounds == Grounds::None; });

    Window window;
    bool hasEnded = !dated.isEmpty();
    for (const Signal &signal : std::as_const(dated)) {
        const QDateTime from = signal.kind == SignalKind::Reading
                                   ? lastCalmReading(signal, around)
                                   : signal.onset().addSecs(signal.kind == SignalKind::Freshness ? 1 : 0);
        const QDateTime until =
            signal.isPoint() && !isOfLookout(signal) ? endOfDeparture(signal, around) : QDateTime();
        window.damaged.from = window.damaged.from.isValid() ? std::min(window.damaged.from, from) : from;
        window.damaged.until = std::max(window.damaged.until, until);
        hasEnded &= until.isValid();
    }
    if (!hasEnded)
        window.damaged.until = {};
    // A failing key, test or comparison says only when it was found, and the last build's rows are older.
    if (dated.isEmpty()) {
        const Buckets days(std::chrono::days(1), around.settings->timezone, around.now);
        window.damaged.from = days.start(days.indexAt(leading.onset()) - 1);
    }

    const QDateTime closedUntil = table ? table->state.buckets.closedUntil : QDateTime();
    const bool isSilent = std::ranges::count(dated, SignalKind::Freshness, &Signal::kind) > 0;
    window.settledUntil =
        hasEnded ? window.damaged.until : (closedUntil.isValid() && !isSilent ? closedUntil : around.now);
    return window;
}

} // namespace plumbline
