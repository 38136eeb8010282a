#include "lineage/selectors/default_selection.h"

#include "base/tr.h"
#include "config/dbt/selector.h"
#include "model/holding_table.h"

#include <algorithm>

namespace plumbline {
namespace {

/// What the projects make of each asset. Where one is several nodes, it has the traits of them all.
struct AssetTraits
{
    explicit AssetTraits(const AssetIndex &index)
        : source(index.none()),
          built(source),
          incremental(source),
          view(source),
          elementary(source),
          readByModel(source),
          readOutside(source)
    {
        for (const AssetIndex::Node &node : index.nodes)
            note(*node.dbt, node.asset);
        AssetSet readers = index.none();
        AssetSet stored = index.none();
        for (qsizetype asset = 0; asset < index.assets.size(); ++asset) {
            readers[asset] = index.assets[asset].isReader;
            stored[asset] = !index.assets[asset].relation.table.isEmpty() && !view.testBit(asset) &&
                            index.assets[asset].kind != "view";
            readByModel[asset] = std::ranges::any_of(index.children[asset], [&](qsizetype child) {
                return built.testBit(child) && !elementary.testBit(child);
            });
        }
        readOutside = withReached(readers, index.parents, Criterion::anyDepth, stored);
    }

    void note(const DbtNode &node, qsizetype asset)
    {
        source[asset] = source[asset] || node.resourceType == "source";
        built[asset] = built[asset] || node.resourceType == "model" || node.resourceType == "snapshot";
        incremental[asset] = incremental[asset] || node.materialized == "incremental";
        view[asset] = view[asset] || node.materialized == "view";
        elementary[asset] = elementary[asset] || node.package == "elementary";
    }

    AssetSet source;
    AssetSet built; ///< A model or a snapshot.
    AssetSet incremental;
    AssetSet view;
    AssetSet elementary;
    AssetSet readByModel;
    AssetSet readOutside; ///< By an exposure or another reader, with no table in between.
};

Selected catalogueDefault(const Asset &table, const QStringList &watchedConnections)
{
    if (isHoldingTableName(table.relation.table))
        return {Depth::None, Tr::tr("It holds the rows that a repair saved.")};
    if (watchedConnections.contains(table.connection))
        return {Depth::Rows, Tr::tr("It is in the catalogue of the connection '%1'.").arg(table.connection)};
    return {Depth::None,
            Tr::tr("It is in no project. To watch all such tables, add '%1' to `watch.connections`.")
                .arg(table.connection)};
}

Selected projectDefault(const AssetTraits &is, qsizetype number, const Asset &asset)
{
    const auto lesser = [&](Depth depth, const QString &cause) {
        return Selected{depth,
                        Tr::tr("%1 To watch its rows, add `%2` to `watch.include`.").arg(cause, asset.name)};
    };
    if (is.elementary[number])
        return {Depth::None, Tr::tr("Elementary keeps its own records in it.")};
    if (is.view[number])
        return lesser(Depth::Metadata, Tr::tr("It is a view, so measuring it would run its SQL."));
    if (is.incremental[number])
        return {Depth::Rows, Tr::tr("It is an incremental model.")};
    if (is.source[number] && is.readByModel[number])
        return {Depth::Rows, Tr::tr("It is a source that a model reads.")};
    if (asset.kind == "seed")
        return lesser(Depth::Metadata, Tr::tr("It is a seed, which changes only with its file."));
    if (is.readOutside[number])
        return {Depth::Rows, Tr::tr("An exposure or another reader reads it, directly or through views.")};
    if (!is.built[number])
        return lesser(Depth::None, Tr::tr("It is a source that no model reads."));
    if (!is.readByModel[number])
        return {Depth::Rows, Tr::tr("It is a final table: no other model reads it.")};
    return lesser(Depth::Metadata, Tr::tr("It is a step on the way to other models."));
}

} // namespace

QList<Selected> defaultSelection(const AssetIndex &index, const QStringList &watchedConnections)
{
    const AssetTraits traits(index);
    QList<Selected> selection;
    for (qsizetype number = 0; number < index.assets.size(); ++number) {
        const Asset &asset = index.assets[number];
        selection << (asset.isPlainTable() ? catalogueDefault(asset, watchedConnections)
                                           : projectDefault(traits, number, asset));
    }
    return selection;
}

} // namespace plumbline
