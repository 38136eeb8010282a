#include "diagnose/grouping.h"
#include "diagnose/likeness.h"
#include "model/observation.h"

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
    // What was foreseen has happened.
    if (earlier.isAhead && !signal.isAhead && incident.isOpen())
        return false;
    const double growth = incident.isOpen() && std::ranges::count(incident.signals, signal.kind,
                                                                  &Signal::kind) >= signalsOfAnyGrowth
                              ? notableGrowth
                              : 1;
    return signal.value.toDouble() <= earlier.value.toDouble() * growth &&
           (incident.isOpen() || signal.figures.value("damaged_to") == earlier.figures.value("damaged_to"));
}

bool repeats(const Signal &signal, const Signal &earlier, const Incident &incident)
{
    // A model has one gap, whether it is seen before its staging tables are built or after.
    const bool isOfOneMetric = earlier.metric == signal.metric || signal.kind == SignalKind::Completeness;
    if (earlier.kind != signal.kind || !isOfOneMetric || earlier.asset != signal.asset)
        return false;
    // A repair's own rows stay in their bucket, and a load that was missed stays missed.
    if (incident.state == IncidentState::Resolved)
        return signal.at == earlier.at && signal.isPoint() &&
               (signal.kind == SignalKind::Reading ||
                (signal.isVolume && (signal.isAbove || signal.isByLoadTime)));
    if (signal.kind == SignalKind::Completeness)
        return repeatsGap(signal, earlier, incident);
    // An incident holds for as long as its departure lasts, and so does its dismissal.
    const bool isSameDeparture = signal.isPoint() && signal.isAbove == earlier.isAbove &&
                                 signal.onset() <= earlier.at && signal.at >= earlier.onset();
    const bool gainsGrounds = earlier.grounds == Grounds::None && signal.grounds != Grounds::None;
    return (signal.at == earlier.at || isSameDeparture) && !gainsGrounds;
}

/// A rise soon after a repair. Once a reading has been excused, it stays so only if the repaired rows
/// or their amount can account for it.
Placement::Kind placeAfterRepair(const Signal &signal, const Incident &incident)
{
    const Damage &damage = incident.diagnosis.damage;
    const bool isRise =
        signal.isAbove && (signal.kind == SignalKind::Bucket || signal.kind == SignalKind::Reading);
    if (!isRise || !damage.rows || damage.harm == Harm::Surplus ||
        signal.at > incident.closedAt.addSecs(catchUpSeconds))
        return Placement::Kind::NewIncident;
    if (std::ranges::count(incident.signals, signal.metric, &Signal::metric) == 0)
        return Placement::Kind::CatchUp;
    const double repaired = std::max(static_cast<double>(*damage.rows),
                                     std::abs(damage.money.value_or(Money()).amount.toDouble()));
    const double rise = signal.value.toDouble() - signal.figures.value("expected").toDouble();
    return signal.kind == SignalKind::Bucket || rise <= 2 * repaired ? Placement::Kind::Known
                                                                     : Placement::Kind::NewIncident;
}

/// It has a fix or a check of its own asset, so it can be neither moved nor merged.
bool isPinned(const Incident &incident)
{
    return !incident.proposals.isEmpty() ||
           std::ranges::count(incident.signals, SignalKind::Completeness, &Signal::kind) > 0;
}

/// Wrong values stop no load, but a change of schema or a failing test can.
bool canGoWithSilence(const Signal &signal)
{
    return signal.isVolume ? !signal.isAbove : !signal.isPoint() && signal.kind != SignalKind::Completeness;
}

/// How a signal stands to an open incident, from the loosest tie to the closest.
enum class Tie { None, Alongside, Cause, Symptom };

class Placer
{
public:
    Placer(const Signal &signal, const Graph &graph)
        : m_signal(signal), m_graph(graph), m_feeding({signal.asset})
    {
        // A model's own filter is its own fault, whatever is wrong upstream.
        if (signal.kind != SignalKind::Completeness)
            m_feeding += graph.ancestors(signal.asset);
    }

    bool isAtOrBelow(const Incident &incident) const
    {
        return m_signal.asset.isEmpty() ? incident.signals.first().metric.source == m_signal.metric.source
                                        : m_feeding.contains(incident.asset.id);
    }

    Tie tieTo(const Incident &incident) const
    {
        // Rows that a model goes on skipping damage one period after another.
        const bool isSilence = m_signal.kind == SignalKind::Freshness;
        if (isAtOrBelow(incident) && isPinned(incident) && !isSilence)
            return Tie::Symptom;
        // A table's last rows may be days older than the failure that is seen of its build.
        const auto isOfBuild = [](const Signal &signal) {
            return signal.monitor.startsWith(Observation::ofFailedBuild);
        };
        if (isAtOrBelow(incident) && canGoWithSilence(m_signal) &&
            std::ranges::any_of(incident.signals, [&](const Signal &other) {
                return canGoWithSilence(other) &&
                       (isOfBuild(other) || (isOfBuild(m_signal) && other.asset == m_signal.asset));
            }))
            return Tie::Symptom;
        QList<Signal> near = incident.signals;
        near.removeIf([&](const Signal &other) {
            return !sharesOnset(m_signal, other) || (isSilence && !canGoWithSilence(other));
        });
        if (near.isEmpty())
            return Tie::None;
        if (isAtOrBelow(incident))
            return Tie::Symptom;
        if (m_signal.asset.isEmpty() || m_signal.kind == SignalKind::Completeness || isPinned(incident))
            return Tie::None;
        const auto isAlike = [&](const Signal &other) { return looksAlike(m_signal, other); };
        if (m_graph.ancestors(incident.asset.id).contains(m_signal.asset))
            return m_signal.grounds != Grounds::None || std::ranges::any_of(near, isAlike) ? Tie::Cause
                                                                                           : Tie::Alongside;
        const bool isAlongside = std::ranges::any_of(near, [&](const Signal &other) {
            return other.grounds != Grounds::None &&
                   (m_feeding.contains(other.asset) ||
                    (isAlike(other) && m_graph.ancestors(other.asset).intersects(m_feeding)));
        });
        return isAlongside ? Tie::Alongside : Tie::None;
    }

private:
    const Signal &m_signal;
    const Graph &m_graph;
    QSet<QString> m_feeding;
};

bool knows(const Incident &incident, const Signal &signal)
{
    if (incident.handling.dismissal == Dismissal::Merged)
        return false;
    return std::ranges::any_of(incident.signals,
                               [&](const Signal &earlier) { return repeats(signal, earlier, incident); });
}

bool hasNoRoomFor(const Incident &incident, const Signal &signal)
{
    return incident.signals.size() >= mostSignalsOfAnIncident && signal.kind != SignalKind::Completeness &&
           (signal.grounds == Grounds::None ||
            std::ranges::count(incident.signals, signal.asset, &Signal::asset) > 0);
}

/// A sum or a mean moves with the rows and the nulls, which say more.
bool isDerivative(const Signal &signal)
{
    return signal.metric.name.startsWith("sum(") || signal.metric.name.startsWith("mean(");
}

} // namespace

Placement placeSignal(const Signal &signal, const QList<Incident> &incidents, const Graph &graph)
{
    const Placer placer(signal, graph);
    Placement placement;
    const Incident *joined = nullptr;
    Tie closest = Tie::None;
    QStringList symptoms;
    for (const Incident &incident : incidents) {
        if (knows(incident, signal))
            return {Placement::Kind::Known, incident.id};
        if (incident.state == IncidentState::Resolved && placer.isAtOrBelow(incident) &&
            placement.kind == Placement::Kind::NewIncident)
            placement = {placeAfterRepair(signal, incident), incident.id};
        const Tie tie = incident.isOpen() ? placer.tieTo(incident) : Tie::None;
        if (tie == Tie::Cause)
            symptoms << incident.id;
        if (tie > closest || tie == Tie::Symptom) {
            closest = tie;
            joined = &incident;
        }
    }
    if (!joined)
        return placement;
    if (symptoms.isEmpty() && hasNoRoomFor(*joined, signal))
        return {Placement::Kind::Known, joined->id};
    symptoms.removeAll(joined->id);
    return {Placement::Kind::Joins, joined->id, closest == Tie::Cause, symptoms};
}

void sortByPrecedence(QList<Signal> &signals, const Graph &graph)
{
    // An asset has fewer ancestors than anything that reads it.
    QHash<QString, qsizetype> ancestors;
    for (const Signal &signal : std::as_const(signals)) {
        if (!ancestors.contains(signal.asset))
            ancestors.insert(signal.asset, graph.ancestors(signal.asset).size());
    }
    std::ranges::stable_sort(signals, {}, [&](const Signal &signal) {
        return std::tuple(signal.grounds == Grounds::None, ancestors[signal.asset],
                          signal.kind != SignalKind::Completeness, signal.isPoint(), isDerivative(signal));
    });
}

} // namespace plumbline
