#include "engine/scan/watch_list.h"

#include "base/tr.h"
#include "lineage/selection.h"

namespace plumbline {
namespace {

class WatchedBuilder
{
public:
    WatchedBuilder(const Estate &estate, const Settings &settings)
        : m_graph(estate.graph), m_settings(settings)
    {
        for (const Project &project : estate.projects) {
            for (const DbtNode &node : project.dbt.nodes)
                m_nodes[assetIdOf(node, project)] << &node;
        }
    }

    void addDeclared(const MonitorSettings &declared)
    {
        const auto asset = monitoredAsset(declared, m_settings, m_graph);
        if (!asset)
            return addUnplaced("volume", declared.table, asset.error());
        const int number = ++m_declarations[asset->id];
        TableMonitor monitor =
            monitorOf(*asset, {Depth::Rows, Tr::tr("It is declared (%1).").arg(declared.place), true});
        monitor.settings = declared;
        monitor.suffix = number == 1 ? QString() : QString(" (%1)").arg(number);
        monitor.isDeclared = true;
        monitor.picksColumns = number == 1 && m_settings.watch.derives;
        watched.tables << monitor;
    }

    void addDerived(const Asset &asset, const Selected &selected)
    {
        if (m_declarations.contains(asset.id))
            return;
        TableMonitor monitor = monitorOf(asset, selected);
        for (const DbtNode *node : m_nodes.value(asset.id)) {
            if (node->monitor.isEmpty() || selected.depth == Depth::None)
                continue;
            if (const auto declared = monitorFromMeta(node->monitor, node->place(), m_settings)) {
                monitor.settings = *declared;
                monitor.isDeclared = true;
            } else {
                addUnplaced("meta", asset.relation, declared.error());
                watched.unplaced.last().asset = asset.id;
            }
        }
        watched.tables << monitor;
    }

    /// A feature's table is measured by its rows, whatever else would have been.
    void addFeature(const ReaderSettings &model, const TrainingWindow &training, const QString &name,
                    const QString &input)
    {
        const Result<Asset> asset = m_graph.find(input.section('.', 0, -2));
        if (!asset || asset->connection.isEmpty() || asset->relation.table.isEmpty())
            return addUnplaced(
                "drift", {.table = input},
                Error{Tr::tr("The feature '%1' is not monitored: %2 is no column of a connection's table.")
                          .arg(name, input)}
                    .at(model.place));
        auto monitor = std::ranges::find(watched.tables, asset->id,
                                         [](const TableMonitor &one) { return one.asset.id; });
        if (monitor == watched.tables.end())
            monitor = watched.tables.insert(watched.tables.cend(), monitorOf(*asset, {Depth::None}));
        if (monitor->depth != Depth::Rows)
            monitor->reason = Tr::tr("The ML model %1 has features in it.").arg(model.name);
        monitor->depth = Depth::Rows;
        monitor->readsView = true;
        monitor->features << WatchedFeature{model.name, name, input.section('.', -1), training, model.place};
    }

    void addReconciliation(const ReconcileSettings &pair)
    {
        const auto copy = comparedAsset(pair.copy, pair.place, m_settings, m_graph);
        const auto source = comparedAsset(pair.source, pair.place, m_settings, m_graph);
        if (copy && source)
            watched.reconciliations << Reconciliation{pair, uniquelyNamed(*copy), uniquelyNamed(*source),
                                                      !comparesPersonal(pair.copy, *copy) &&
                                                          !comparesPersonal(pair.source, *source)};
        else
            addUnplaced("reconciliation", pair.copy.table, (copy ? source : copy).error());
    }

    Watched watched;

private:
    bool comparesPersonal(const ComparedTable &table, const Asset &asset) const
    {
        const PersonalColumns personal(asset, m_graph, m_settings.privacy);
        return std::ranges::any_of(table.key + table.sums,
                                   [&](const QString &column) { return personal.has(column); });
    }

    Asset uniquelyNamed(Asset asset) const
    {
        asset.name = m_graph.uniqueName(asset);
        return asset;
    }

    TableMonitor monitorOf(const Asset &asset, const Selected &selected) const
    {
        TableMonitor monitor{.settings = {.tuning = m_settings.watch.tuning},
                             .asset = uniquelyNamed(asset),
                             .depth = selected.depth,
                             .reason = selected.reason,
                             .readsView = selected.isByName,
                             .personal = {asset, m_graph, m_settings.privacy}};
        // Where one project builds what another takes for a source, the builder knows best.
        for (const DbtNode *node : m_nodes.value(asset.id)) {
            if (node->resourceType == asset.kind) {
                monitor.hints = node->hints;
                monitor.mergesOnKey = node->incremental && !node->incremental->uniqueKey.isEmpty();
            }
        }
        return monitor;
    }

    void addUnplaced(const QString &kind, const Relation &table, const Error &reason)
    {
        watched.unplaced << MonitorStatus{.id = QString("unplaced:%1").arg(watched.unplaced.size() + 1),
                                          .kind = kind,
                                          .assetName = table.dotted(),
                                          .summary = reason.message,
                                          .isDeclared = true};
        watched.notices << reason.message;
    }

    const Graph &m_graph;
    const Settings &m_settings;
    QHash<QString, QList<const DbtNode *>> m_nodes;
    QHash<QString, int> m_declarations;
};

} // namespace

Watched watchedOf(const Estate &estate, const Settings &settings)
{
    WatchedBuilder builder(estate, settings);
    const Selection selection = selectWatched(estate, settings.watch);
    builder.watched.notices = selection.notices;
    for (const MonitorSettings &declared : settings.monitors)
        builder.addDeclared(declared);
    for (auto selected = selection.assets.begin(); selected != selection.assets.end(); ++selected)
        builder.addDerived(*estate.graph.asset(selected.key()), *selected);
    for (const ReaderSettings &reader : settings.readers) {
        for (auto feature = reader.features.begin(); reader.training && feature != reader.features.end();
             ++feature) {
            for (const QString &input : *feature)
                builder.addFeature(reader, *reader.training, feature.key(), input);
        }
    }
    for (const ReconcileSettings &pair : settings.reconciliations)
        builder.addReconciliation(pair);
    return builder.watched;
}

} // namespace plumbline
