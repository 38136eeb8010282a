#include "diagnose/case.h"

#include "base/tr.h"

#include <algorithm>

namespace plumbline {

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

Result<Case> openCase(const Incident &incident, const Estate &estate, const WarehouseFinder &warehouses)
{
    const Signal &signal = leadingSignal(incident);
    if (signal.kind != SignalKind::Completeness)
        return Case{incident, std::nullopt};
    for (const Project &project : estate.projects) {
        for (const DbtNode &node : project.dbt.nodes) {
            if (!node.incremental || assetIdOf(node, project) != signal.asset)
                continue;
            TRY_LET(warehouse, warehouses(project.settings.connection));
            TRY_LET(comparison, planComparison(node, project.dbt, *warehouse));
            DamagedModel model{&project,     &node,    *node.incremental, comparison, Gaps{signal.figures},
                               signal.query, warehouse};
            if (signal.monitor.startsWith("next_build:"))
                model.staging.emplace(node, project.dbt, [](const DbtNode &) { return true; });
            return Case{incident, model};
        }
    }
    return Error{Tr::tr("%1 is no longer an incremental model of any project.").arg(incident.asset.name)};
}

} // namespace plumbline
