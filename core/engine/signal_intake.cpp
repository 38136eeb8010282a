#include "engine/signal_intake.h"

#include "approve/authority.h"
#include "diagnose/grouping.h"
#include "diagnose/paging.h"
#include "engine/steps/steps.h"
#include "engine/teaching.h"

namespace plumbline {

bool opensIncidents(const History &history, const Asset &asset)
{
    return levelOf(history.policy(), asset.names()) >= Level::Observe;
}

Asset pushedAsset(const QString &source)
{
    return {.id = "pushed:" + source, .kind = "metric", .name = source, .label = source};
}

Asset assetOfSignal(const Signal &signal, const Graph &graph)
{
    const Asset *asset = graph.asset(signal.asset);
    return asset ? *asset : pushedAsset(signal.metric.source);
}

Result<QStringList> takeInSignals(Ledger &ledger, QList<Signal> signals, const Graph &graph,
                                  const QDateTime &now)
{
    signals.removeIf([&](const Signal &signal) {
        return std::ranges::any_of(quietPeriodsOver(ledger.history(), graph, assetOfSignal(signal, graph).id),
                                   [&](const QuietPeriod &period) { return silences(period, signal, now); });
    });
    settleGrounds(signals, graph, ledger.history().watchNotes().observations());
    return openOnGrounds(ledger, signals, graph);
}

Result<QStringList> openOnGrounds(Ledger &ledger, QList<Signal> signals, const Graph &graph)
{
    sortByPrecedence(signals, graph);
    QStringList opened;
    const auto takeIn = [&](const Signal &signal) -> Result<> {
        const History &history = ledger.history();
        const Asset asset = assetOfSignal(signal, graph);
        const Placement placement = placeSignal(signal, history.incidents(), graph);
        if (placement.kind == Placement::Kind::Known || !opensIncidents(history, asset))
            return {};
        if (placement.kind == Placement::Kind::NewIncident) {
            if (signal.grounds == Grounds::None)
                return {};
            opened << QString("INC-%1").arg(history.incidents().size() + 1);
            return ledger.record(opened.last(), record::IncidentOpened{asset, signal});
        }
        TRY(ledger.record(placement.incident,
                          record::Signalled{signal, placement.kind == Placement::Kind::CatchUp,
                                            placement.becomesRoot ? std::optional(asset) : std::nullopt}));
        for (const QString &symptom : placement.absorbed)
            TRY(mergeIncident(ledger, symptom, placement.incident, {}));
        return {};
    };
    TRY(ledger.write([&]() -> Result<> {
        for (const Signal &signal : std::as_const(signals))
            TRY(takeIn(signal));
        return {};
    }));
    opened.removeIf([&](const QString &id) { return !ledger.history().incident(id)->isOpen(); });
    return opened;
}

} // namespace plumbline
