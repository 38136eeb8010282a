#include "detect/dbt_results/dbt_results.h"

#include "base/tr.h"
#include "detect/dbt_results/asset_tests.h"
#include "detect/dbt_results/elementary.h"

#include <QDir>
#include <QHash>

#include <algorithm>

namespace plumbline {
namespace {

constexpr Seconds longestLookBack = std::chrono::days(30);
/// Elementary dates a result when its test runs, but writes it when the whole command ends.
constexpr Seconds longestDbtCommand = std::chrono::days(1);

/// What one scan could read, and why it could not read the rest.
struct ResultsRead
{
    QList<DbtRunResult> results; ///< Oldest first.
    QString testBlindness;
    QString freshnessBlindness;
};

void readArtifact(const Project &project, const QString &name, QList<DbtRunResult> &results,
                  QString &blindness)
{
    if (project.artifactsFolder.isEmpty())
        return;
    if (const auto read = readDbtRunFile(QDir(project.artifactsFolder).filePath(name)))
        results += *read;
    else
        blindness = Tr::tr("dbt's newest results cannot be read. %1").arg(read.error().message);
}

void readElementary(const Project &project, const Result<Warehouse *> &warehouse, QDateTime &newestSeen,
                    const QDateTime &now, ResultsRead &read)
{
    QDateTime from = now.addSecs(-longestLookBack.count());
    if (newestSeen.isValid())
        from = std::max(from, newestSeen.addSecs(-longestDbtCommand.count()));
    const auto results = readElementaryResults(project.dbt, warehouse, from);
    if (!results) {
        read.testBlindness = Tr::tr("Elementary's results cannot be read. %1").arg(results.error().message);
        read.freshnessBlindness = read.testBlindness;
        return;
    }
    read.results += *results;
    for (const DbtRunResult &result : *results) {
        if (!newestSeen.isValid() || result.at > newestSeen)
            newestSeen = std::min(result.at, now);
    }
}

ResultsRead readAllResults(const Project &project, const Result<Warehouse *> &warehouse, DbtResults &known,
                           const QDateTime &now)
{
    ResultsRead read;
    readElementary(project, warehouse, known.newestInElementary, now, read);
    readArtifact(project, "run_results.json", read.results, read.testBlindness);
    readArtifact(project, "sources.json", read.results, read.freshnessBlindness);
    std::ranges::stable_sort(read.results, std::less{}, &DbtRunResult::at);
    return read;
}

/// Those of the tests that the project still has.
QMap<QString, TestRecord> updatedRecords(const QMap<QString, TestRecord> &before, const DbtProject &project,
                                         const QList<DbtRunResult> &results, const QDateTime &now)
{
    QHash<QString, QList<DbtRunResult>> resultsOf;
    for (const DbtRunResult &result : results)
        resultsOf[result.id] << result;
    QMap<QString, TestRecord> records;
    for (const DbtTest &test : project.tests) {
        TestRecord record = before.value(test.id);
        for (const DbtRunResult &result : resultsOf.value(test.id))
            record.take(result, test, now);
        if (record.at.isValid())
            records.insert(test.id, record);
    }
    return records;
}

const Asset *assetOfNode(const QString &id, const Project &project, const Graph &graph)
{
    const DbtNode *node = project.dbt.node(id);
    return node ? graph.asset(assetIdOf(*node, project)) : nullptr;
}

/// By the id of their asset.
QMap<QString, QList<KnownTest>> knownTests(const Project &project, const Graph &graph,
                                           const DbtResults &results, const ResultsRead &read)
{
    QMap<QString, QList<KnownTest>> tests;
    for (const DbtTest &test : project.dbt.tests) {
        KnownTest known{.test = test,
                        .blindness = test.isFreshness() ? read.freshnessBlindness : read.testBlindness};
        if (results.tests.contains(test.id))
            known.record = results.tests[test.id];
        if (const Asset *asset = assetOfNode(test.node, project, graph))
            tests[asset->id] << known;
    }
    return tests;
}

MonitorStatus testsStatusOf(const Asset &asset, const Project &project, const Graph &graph,
                            const QDateTime &now)
{
    // Two projects may test one table: the one that builds it, and one whose source it is.
    const bool isOwn = project.dbt.node(asset.dbtIds.value(0)) != nullptr;
    return {.id = "tests:" + asset.id + (isOwn ? QString() : QString('@' + project.dbt.name)),
            .kind = "tests",
            .asset = asset.id,
            .assetName = graph.uniqueName(asset),
            .metric = "tests",
            .measuredAt = now};
}

std::optional<Observation> failedBuildOf(const DbtRunResult &result, const Project &project,
                                         const Graph &graph)
{
    const bool hasFailed = result.status == "error" || result.status == "partial success";
    const Asset *asset =
        hasFailed && !result.id.startsWith("source.") ? assetOfNode(result.id, project, graph) : nullptr;
    if (!asset)
        return std::nullopt;
    return Observation{asset->id, Observation::ofFailedBuild + toRfc3339(result.at), result.at,
                       Tr::tr("dbt failed to build %1. Its log says why.").arg(asset->name)};
}

bool hasFailedSinceBuilt(const DbtResults &results, const QString &asset)
{
    const Build build = results.builds.value(asset);
    return results.failures.contains(asset) && (!build.exists() || results.failures[asset] > build.endedAt);
}

/// Its orchestrator tells of a failure, and retries it. What stays failed leaves the table behind.
Measurement judgeBuild(const QString &asset, const QString &name, const DbtResults &results,
                       const QDateTime &now)
{
    constexpr Seconds timeToRetry = std::chrono::hours(3);
    const QDateTime failedAt = results.failures[asset];
    MonitorStatus status{.id = Observation::ofFailedBuild + asset,
                         .kind = "build",
                         .asset = asset,
                         .assetName = name,
                         .metric = "build",
                         .outcome = Outcome::Passed,
                         .summary =
                             Tr::tr("It has been built since it failed at %1.").arg(minuteText(failedAt)),
                         .measuredAt = now};
    if (!hasFailedSinceBuilt(results, asset))
        return {.statuses = {status}};
    status.outcome = Outcome::Failed;
    status.failingSince = failedAt;
    status.summary =
        Tr::tr("dbt failed to build it at %1, and has not built it since.").arg(minuteText(failedAt));
    if (Seconds(failedAt.secsTo(now)) < timeToRetry)
        return {.statuses = {status}};
    return {.statuses = {status},
            .signals = {{.kind = SignalKind::Freshness,
                         .monitor = status.id,
                         .asset = asset,
                         .metric = {name, status.metric},
                         .at = failedAt,
                         .isVolume = true,
                         .title = Tr::tr("%1 has not been built since it failed").arg(name),
                         .summary = status.summary}}};
}

} // namespace

QList<Measurement> measureDbtResults(const Project &project, const Graph &graph,
                                     const Result<Warehouse *> &warehouse, DbtResults &results,
                                     const QDateTime &now)
{
    const ResultsRead read = readAllResults(project, warehouse, results, now);
    results.tests = updatedRecords(results.tests, project.dbt, read.results, now);

    QMap<QString, Measurement> byAsset;
    const auto testsByAsset = knownTests(project, graph, results, read);
    for (const auto &[asset, tests] : testsByAsset.asKeyValueRange()) {
        if (std::ranges::any_of(
                tests, [](const KnownTest &known) { return known.record || !known.blindness.isEmpty(); }))
            byAsset.insert(asset, judgeTests(testsStatusOf(*graph.asset(asset), project, graph, now), tests));
    }
    for (const DbtRunResult &result : read.results) {
        if (const auto failure = failedBuildOf(result, project, graph)) {
            byAsset[failure->asset].observations << *failure;
            if (!hasFailedSinceBuilt(results, failure->asset))
                results.failures[failure->asset] = result.at;
        }
        if (const Asset *built =
                result.status == "success" ? assetOfNode(result.id, project, graph) : nullptr)
            results.builds[built->id] = Build::of(result.startedAt, result.at);
    }
    QList<Measurement> measurements = byAsset.values();
    for (const QString &id : results.failures.keys()) {
        if (const Asset *asset = graph.asset(id))
            measurements << judgeBuild(id, graph.uniqueName(*asset), results, now);
    }
    return measurements;
}

} // namespace plumbline
