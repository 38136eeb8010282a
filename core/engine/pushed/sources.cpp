#include "engine/pushed/sources.h"

#include "base/json.h"
#include "base/text.h"
#include "engine/documents.h"
#include "engine/signal_intake.h"
#include "lineage/privacy.h"

namespace plumbline {

QString PushedSource::assetOrOwnId() const
{
    return asset.isEmpty() ? pushedAsset(name).id : asset;
}

void PushedSource::placeIn(const Graph &graph)
{
    QList<Asset> matches = graph.named(name);
    if (matches.size() > 1)
        matches.removeIf([&](const Asset &match) { return match.name != name; });
    asset = matches.size() == 1 ? matches.first().id : QString();
    ancestors = graph.ancestors(asset).values();
    ancestors.sort();
}

QString pushedMetricKey(const Metric &metric)
{
    return QString::fromUtf8(canonicalJson(QJsonArray{metric.source, metric.name}));
}

Result<bool> wasPushed(Store &store, const Metric &metric)
{
    TRY_LET(json, store.document(document::pushedMetric, pushedMetricKey(metric)));
    return json.has_value();
}

Result<> refusePersonalSegment(Workspace &workspace, const PushedSource &source, const QString &series)
{
    if (!series.contains('{'))
        return {};
    TRY_LET(estate, workspace.estate());
    const Asset *asset = estate->graph.asset(source.asset);
    const PersonalColumns personal(asset ? *asset : pushedAsset(source.name), estate->graph,
                                   workspace.settings().privacy);
    if (const QString tag = personal.tagOf(series); !tag.isEmpty())
        return Error{Tr::tr("'%1' of '%2' has the tag '%3', which is personal, and a segment's labels "
                            "are kept for good. Leave it out, or list it under `privacy.not_personal`.")
                         .arg(baseMetric(series), source.name, tag)};
    return {};
}

Result<> addPushedSeries(Store &store, const PushedSource &source, const QString &series)
{
    constexpr qint64 mostSegments = 1000;
    const Metric metric{source.name, baseMetric(series)};
    const QString key = pushedMetricKey(metric);
    TRY_LET(known, store.document(document::pushedMetric, key));
    const qint64 segments =
        (known ? known->value("segments").toInteger() : 0) + (metric.name != series ? 1 : 0);
    if (segments > mostSegments)
        return Error{Tr::tr("'%1' of '%2' would be a segment past the %3 that a metric may have. Leave out a "
                            "tag that has many values, such as an id.")
                         .arg(series, source.name, groupedText(mostSegments))};
    if (!known)
        TRY(store.putDocument(document::pushedSource, source.name, toJson(source).toObject()));
    QJsonObject body = toJson(metric).toObject();
    body["segments"] = segments;
    return store.putDocument(document::pushedMetric, key, body);
}

Result<PushedSource> loadPushedSource(Workspace &workspace, const QString &name)
{
    TRY_LET(json, workspace.store().document(document::pushedSource, name));
    if (json)
        return fromJson<PushedSource>(*json);
    TRY_LET(estate, workspace.estate());
    PushedSource source{.name = name};
    source.placeIn(estate->graph);
    return source;
}

Result<> placePushedSources(Store &store, const Graph &graph)
{
    TRY_LET(sources, loadDocuments<PushedSource>(store, document::pushedSource));
    for (PushedSource &source : sources)
        source.placeIn(graph);
    return replaceDocuments(store, document::pushedSource, sources);
}

} // namespace plumbline
