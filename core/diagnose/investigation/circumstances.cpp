#include "diagnose/investigation/circumstances.h"

namespace plumbline {

namespace {

/// What was noticed of the asset, and of what it reads, from a week before.
QList<Event> eventsAround(const Incident &incident, const Graph &graph,
                          const QList<Observation> &observations)
{
    constexpr qsizetype mostEvents = 20;
    QSet<QString> feeding = graph.ancestors(incident.asset.id);
    feeding << incident.asset.id;
    QList<Event> events;
    for (const Observation &observation : observations) {
        if (feeding.contains(observation.asset) && observation.at > incident.openedAt.addDays(-7))
            events << Event{observation.at, observation.summary};
    }
    return events.last(std::min(events.size(), mostEvents));
}

} // namespace

void addCircumstances(Diagnosis &diagnosis, Case &subject)
{
    diagnosis.events =
        eventsAround(subject.incident, subject.graph(), subject.around.observations) + diagnosis.events;
}

} // namespace plumbline
