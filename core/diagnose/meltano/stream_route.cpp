#include "diagnose/meltano/stream_route.h"

#include "lineage/readers/meltano/fnmatch.h"
#include "lineage/readers/meltano/landing.h"

namespace plumbline {

namespace {

bool landsIn(const Asset &table, const MeltanoPipeline &pipeline, const QList<MeltanoStream> &catalog)
{
    return std::ranges::any_of(meltano::landingsOf(pipeline, catalog, {table.relation}).tables,
                               &meltano::Landing::exists);
}

/// Were it selected, and not removed on the way.
bool wouldLandIn(const Asset &table, MeltanoPipeline pipeline, const MeltanoStream &stream)
{
    pipeline.selection = {};
    for (MeltanoStreamMaps &maps : pipeline.maps) {
        maps.removeIf([](const MeltanoStreamMap &map) {
            return map.kind == MeltanoStreamMap::Kind::Remove ||
                   map.kind == MeltanoStreamMap::Kind::RemoveOthers;
        });
    }
    return landsIn(table, pipeline, {{stream.id, stream.name}});
}

/// The table's name, after whatever stands before the other streams' names: `public-`.
void nameByTable(StreamRoute &route, const Asset &table)
{
    QStringList prefixes;
    bool isLowerCase = true;
    for (const QString &pattern : route.pipeline.selection.streamPatterns()) {
        if (pattern != "*")
            prefixes << pattern.left(pattern.lastIndexOf('-') + 1);
        isLowerCase &= pattern == pattern.toLower();
    }
    prefixes.removeDuplicates();
    const QString own = table.relation.schema + '-';
    route.stream = (prefixes.contains(own) ? own : prefixes.value(0)) + table.relation.table.toLower();
    route.naming = isLowerCase && (prefixes.size() <= 1 || prefixes.contains(own))
                       ? StreamRoute::Naming::ByTable
                       : StreamRoute::Naming::Unclear;
}

std::optional<StreamRoute> routeThrough(StreamRoute route, const Asset &table,
                                        const MeltanoExtractor &extractor, const QStringList &known)
{
    QList<MeltanoStream> streams = extractor.catalog;
    for (const QString &name : streams.isEmpty() ? streamsNamedBy(extractor) + known : QStringList())
        streams << MeltanoStream{name, name, {.selected = true}};
    streams.removeIf(
        [&](const MeltanoStream &stream) { return !wouldLandIn(table, route.pipeline, stream); });
    if (!streams.isEmpty()) {
        route.stream = streams.first().id;
        route.naming = StreamRoute::Naming::Known;
        route.isSelected = landsIn(table, route.pipeline, streams);
        return route;
    }
    nameByTable(route, table);
    route.isSelected = landsIn(table, route.pipeline, {});
    if (!extractor.catalog.isEmpty() ||
        (!route.isSelected && !wouldLandIn(table, route.pipeline, {route.stream, route.stream})))
        return std::nullopt;
    return route;
}

/// Those whose loader writes the table's platform or, if none is known to, all of them.
QList<StreamRoute> waysToPlatformOf(const Asset &table, const MeltanoExtractor &extractor)
{
    QList<StreamRoute> known;
    QList<StreamRoute> assumed;
    for (MeltanoPipeline pipeline : extractor.pipelines.isEmpty()
                                        ? QList{MeltanoPipeline{.selection = extractor.selection}}
                                        : extractor.pipelines) {
        const MeltanoDestination place = pipeline.destination;
        const bool isKnown =
            place.whyUnknown.isEmpty() &&
            (place.platform.isEmpty() ? !place.schema.isEmpty() : place.platform == table.platform);
        if (!isKnown)
            pipeline.destination = {.schema = table.relation.schema};
        (isKnown ? known : assumed) << StreamRoute{.extractor = extractor.name,
                                                   .isPlaceKnown = isKnown,
                                                   .pipeline = pipeline,
                                                   .doubts = extractor.doubts,
                                                   .namedStreams = streamsNamedBy(extractor)};
    }
    return known.isEmpty() ? assumed : known;
}

} // namespace

QStringList streamsNamedBy(const MeltanoExtractor &extractor)
{
    QStringList names = extractor.selection.streamPatterns();
    for (const MeltanoPipeline &pipeline : extractor.pipelines) {
        names += pipeline.selection.streamPatterns();
        for (const MeltanoStreamMap &map : pipeline.maps.value(0))
            names << map.stream;
    }
    for (const MeltanoStream &stream : extractor.catalog)
        names << stream.id;
    names.removeIf([](const QString &name) { return name.isEmpty() || meltano::hasWildcard(name); });
    names.removeDuplicates();
    return names;
}

QList<StreamRoute> routesInto(const Asset &table, const MeltanoProject &project, const KnownStreams &known)
{
    QList<StreamRoute> routes;
    for (const MeltanoExtractor &extractor : project.extractors) {
        std::optional<StreamRoute> best;
        for (const StreamRoute &way : waysToPlatformOf(table, extractor)) {
            const auto route = routeThrough(way, table, extractor, known.value(extractor.name));
            if (route && (!best || route->isSelected > best->isSelected))
                best = route;
        }
        if (best)
            routes << *best;
    }
    return routes;
}

} // namespace plumbline
