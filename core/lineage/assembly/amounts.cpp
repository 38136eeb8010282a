#include "config/amount.h"
#include "lineage/assembly/assembly.h"

namespace plumbline {

void addAmounts(Assembly &assembly)
{
    Graph &graph = assembly.graph();
    // The first word on an asset stands: plumbline.yml's, then that of the project which builds it.
    const auto declare = [&](const QString &id, const DeclaredAmount &amount, const QString &origin) {
        if (const int index = graph.indexOf(id); index >= 0 && !amount.sql.isEmpty())
            graph.describe(index, {.amount = amount.sql, .currency = amount.currency}, origin);
    };
    for (const MonitorSettings &monitor : assembly.settings.monitors) {
        if (monitor.amount.isEmpty())
            continue;
        if (const auto asset = monitoredAsset(monitor, assembly.settings, graph))
            declare(asset->id, {monitor.amount, monitor.currency}, settingsFileName);
    }
    for (const bool sources : {false, true}) {
        for (const Project &project : std::as_const(assembly.estate.projects)) {
            for (const DbtNode &node : project.dbt.nodes) {
                const DeclaredAmount written{node.hints.amount, node.hints.currency};
                if ((node.resourceType == "source") != sources ||
                    (written.sql.isEmpty() && written.currency.isEmpty()))
                    continue;
                if (const auto amount = amountFromMeta(written, node.place()))
                    declare(assetIdOf(node, project), *amount, originOf(project));
                else
                    assembly.estate.notices << amount.error().message;
            }
        }
    }
}

} // namespace plumbline
