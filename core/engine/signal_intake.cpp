#include "engine/signal_intake.h"

#include "approve/authority.h"
#include "diagnose/grouping.h"

namespace plumbline {

bool opensIncidents(const History &history, const Asset &asset)
{
    return levelOf(history.policy(), asset.names()) >= Level::Observe;
}

Asset assetOfSignal(const Signal &signal, const Graph &graph)
{
    const QString &source = signal.metric.source;
    const Asset *asset = graph.asset(signal.asset);
    return asset ? *asset
                 : Asset{.id = "pushed:" + source, .kind = "metric", .name = source, .label = source};
}

Result<QStringList> takeInSignals(Ledger &ledger, QList<Signal> signals, const Graph &graph)
{
    sortByPrecedence(signals, graph);
    QStringList opened;
    const auto takeIn = [&](const Signal &signal) -> Result<> {
        const History &history = ledger.history();
        const Asset asset = assetOfSignal(signal, graph);
        const Placement placement = placeSignal(signal, history.incidents(), graph);
        if (placement.kind == Placement::Kind::Known || !opensIncidents(history, asset))
            return {};
        if (placement.kind != Placement::Kind::NewIncident)
            return ledger.record(placement.incident,
                                 record::Signalled{signal, placement.kind == Placement::Kind::CatchUp});
        opened << QString("INC-%1").arg(history.incidents().size() + 1);
        return ledger.record(opened.last(), record::IncidentOpened{asset, signal});
    };
    TRY(ledger.write([&]() -> Result<> {
        for (const Signal &signal : std::as_const(signals))
            TRY(takeIn(signal));
        return {};
    }));
    return opened;
}

} // namespace plumbline
