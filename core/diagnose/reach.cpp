#include "diagnose/reach.h"

namespace plumbline {
namespace {

/// One signal that is not confined to columns, however weak, puts the whole asset in doubt.
Fault faultOn(const QString &asset, const QList<Signal> &signals)
{
    Fault fault{asset};
    for (const Signal &signal : signals) {
        if (signal.asset != asset)
            continue;
        if (signal.columns.isEmpty())
            return {asset};
        fault.columns += signal.columns;
    }
    fault.columns.removeDuplicates();
    return fault;
}

} // namespace

QStringList damagedAssets(const Incident &incident)
{
    QStringList assets = {incident.asset.id};
    for (const Signal &signal : incident.signals) {
        if (signal.grounds != Grounds::None && !signal.asset.isEmpty())
            assets << signal.asset;
    }
    assets.removeDuplicates();
    return assets;
}

BlastRadius blastRadiusOf(const Incident &incident, const Graph &graph, const QDateTime &now,
                          const QTimeZone &zone)
{
    QDateTime since = incident.diagnosis.onset.isValid() ? incident.diagnosis.onset : now;
    for (const Signal &signal : incident.signals)
        since = std::min(since, signal.onset());
    QList<Fault> faults;
    if (const QString &origin = incident.diagnosis.origin;
        graph.asset(origin) && !damagedAssets(incident).contains(origin))
        faults << Fault{origin, incident.diagnosis.columns};
    for (const QString &asset : damagedAssets(incident))
        faults << faultOn(asset, incident.signals);
    return {graph, faults, {now, zone, since}};
}

} // namespace plumbline
