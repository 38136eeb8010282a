#include "diagnose/grouping.h"

#include <QSet>

#include <algorithm>

namespace plumbline {
namespace {

/// Tables downstream take the repaired rows at their own next build, commonly a day later.
constexpr qint64 catchUpSeconds = 26LL * 3600;

bool repeats(const Signal &signal, const Signal &earlier, const Incident &incident)
{
    if (earlier.kind != signal.kind || earlier.metric != signal.metric || earlier.asset != signal.asset)
        return false;
    switch (signal.kind) {
    case SignalKind::Completeness:
        return incident.state != IncidentState::Resolved &&
               signal.value.toLongLong() <= earlier.value.toLongLong() &&
               (incident.isOpen() ||
                signal.figures.value("damaged_to") == earlier.figures.value("damaged_to"));
    case SignalKind::Freshness:
        return incident.state != IncidentState::Resolved && signal.at == earlier.at;
    case SignalKind::Bucket:
        return signal.at == earlier.at;
    case SignalKind::Reading: // They can come every second; the first one tells the story.
        return signal.at == earlier.at || (incident.isOpen() && signal.isAbove == earlier.isAbove);
    }
    return false;
}

bool isCatchUpOf(const Signal &signal, const Incident &incident)
{
    const bool isRise =
        signal.isAbove && (signal.kind == SignalKind::Bucket || signal.kind == SignalKind::Reading);
    return isRise && incident.state == IncidentState::Resolved && incident.diagnosis.damage.rows &&
           signal.at <= incident.closedAt.addSecs(catchUpSeconds);
}

} // namespace

Placement placeSignal(const Signal &signal, const QList<Incident> &incidents, const Graph &graph)
{
    // A model's own filter is its own fault, whatever is wrong upstream.
    QSet<QString> roots = {signal.asset};
    if (signal.kind != SignalKind::Completeness) {
        for (const Reach &input : graph.upstream(signal.asset))
            roots << input.asset.id;
    }

    Placement placement;
    for (const Incident &incident : incidents) {
        if (std::ranges::any_of(incident.signals,
                                [&](const Signal &earlier) { return repeats(signal, earlier, incident); }))
            return {Placement::Kind::Known, incident.id};
        const Signal &first = incident.signals.first();
        const bool isRelated = signal.asset.isEmpty()
                                   ? first.asset.isEmpty() && first.metric.source == signal.metric.source
                                   : roots.contains(incident.asset.id);
        if (isRelated && incident.isOpen())
            placement = {Placement::Kind::Joins, incident.id};
        else if (isRelated && placement.kind != Placement::Kind::Joins && isCatchUpOf(signal, incident))
            placement = {Placement::Kind::CatchUp, incident.id};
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
