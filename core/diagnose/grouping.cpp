#include "diagnose/grouping.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// Tables downstream take the repaired rows at their own next build, commonly a day later.
constexpr qint64 catchUpSeconds = 26LL * 3600;

// The ledger is for good, so an incident that goes on is recorded ever more coarsely.
constexpr qsizetype mostSignalsOfAnIncident = 200;
constexpr qsizetype signalsOfAnyGrowth = 10;
constexpr double notableGrowth = 1.1;

bool repeatsGap(const Signal &signal, const Signal &earlier, const Incident &incident)
{
    const double growth = incident.isOpen() && std::ranges::count(incident.signals, signal.kind,
                                                                  &Signal::kind) >= signalsOfAnyGrowth
                              ? notableGrowth
                              : 1;
    return signal.value.toDouble() <= earlier.value.toDouble() * growth &&
           (incident.isOpen() || signal.figures.value("damaged_to") == earlier.figures.value("damaged_to"));
}

bool repeats(const Signal &signal, const Signal &earlier, const Incident &incident)
{
    if (earlier.kind != signal.kind || earlier.metric != signal.metric || earlier.asset != signal.asset)
        return false;
    if (incident.state == IncidentState::Resolved)
        return signal.at == earlier.at &&
               (signal.kind == SignalKind::Reading || (signal.kind == SignalKind::Bucket && signal.isAbove));
    if (signal.kind == SignalKind::Completeness)
        return repeatsGap(signal, earlier, incident);
    // Readings can come every second, and a dismissal holds for as long as its departure lasts.
    const bool isSameDeparture =
        signal.isAbove == earlier.isAbove && signal.since.isValid() && signal.since <= earlier.at;
    const bool speaksForItself = signal.kind == SignalKind::Bucket && incident.isOpen();
    return signal.at == earlier.at || (isSameDeparture && !speaksForItself);
}

/// A rise soon after a repair. Once a reading has been excused, it stays so only if the repaired rows
/// or their amount can account for it.
Placement::Kind placeAfterRepair(const Signal &signal, const Incident &incident)
{
    const Damage &damage = incident.diagnosis.damage;
    const bool isRise =
        signal.isAbove && (signal.kind == SignalKind::Bucket || signal.kind == SignalKind::Reading);
    if (!isRise || !damage.rows || signal.at > incident.closedAt.addSecs(catchUpSeconds))
        return Placement::Kind::NewIncident;
    if (std::ranges::count(incident.signals, signal.metric, &Signal::metric) == 0)
        return Placement::Kind::CatchUp;
    const double repaired = std::max(static_cast<double>(*damage.rows),
                                     std::abs(damage.money.value_or(Money()).amount.toDouble()));
    const double rise = signal.value.toDouble() - signal.figures.value("expected").toDouble();
    return signal.kind == SignalKind::Bucket || rise <= 2 * repaired ? Placement::Kind::Known
                                                                     : Placement::Kind::NewIncident;
}

} // namespace

Placement placeSignal(const Signal &signal, const QList<Incident> &incidents, const Graph &graph)
{
    // A model's own filter is its own fault, whatever is wrong upstream.
    const bool isGap = signal.kind == SignalKind::Completeness;
    QSet<QString> roots = {signal.asset};
    for (const Reach &input : isGap ? QList<Reach>() : graph.upstream(signal.asset))
        roots << input.asset.id;

    Placement placement;
    for (const Incident &incident : incidents) {
        const Signal &first = incident.signals.first();
        if (signal.asset.isEmpty() ? first.metric.source != signal.metric.source
                                   : !roots.contains(incident.asset.id))
            continue;
        const bool isFull = incident.isOpen() && !isGap && incident.signals.size() >= mostSignalsOfAnIncident;
        if (isFull || std::ranges::any_of(incident.signals, [&](const Signal &earlier) {
                return repeats(signal, earlier, incident);
            }))
            return {Placement::Kind::Known, incident.id};
        if (incident.isOpen())
            placement = {Placement::Kind::Joins, incident.id};
        else if (incident.state == IncidentState::Resolved && placement.kind == Placement::Kind::NewIncident)
            placement = {placeAfterRepair(signal, incident), incident.id};
    }
    return placement;
}

void sortByPrecedence(QList<Signal> &signals, const Graph &graph)
{
    // An asset has fewer ancestors than anything that reads it.
    QHash<QString, qsizetype> ancestors;
    for (const Signal &signal : std::as_const(signals)) {
        if (!ancestors.contains(signal.asset))
            ancestors.insert(signal.asset, graph.upstream(signal.asset).size());
    }
    std::ranges::stable_sort(signals, {}, [&](const Signal &signal) {
        return std::pair(ancestors[signal.asset], signal.kind != SignalKind::Completeness);
    });
}

} // namespace plumbline
