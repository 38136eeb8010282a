#include "approve/authority.h"
#include "base/text.h"
#include "diagnose/reach.h"
#include "engine/monitoring.h"
#include "engine/scan/stored_monitors.h"
#include "engine/verification/verification.h"

#include <algorithm>
#include <map>

namespace plumbline {
namespace {

/// Follows the repair down the lineage: a build brings its rows only if each table on the way had them by
/// then.
class BuildOrder
{
public:
    /// `reached` has the ids of what the damage reaches.
    BuildOrder(Workspace &workspace, const Incident &incident, Graph graph, QSet<QString> reached,
               QDateTime wholeSince)
        : m_workspace(workspace),
          m_incident(incident),
          m_graph(std::move(graph)),
          m_reached(std::move(reached)),
          m_wholeSince(std::move(wholeSince))
    {
    }

    /// The end of the asset's last build, if that brought the rows. An error says what is still waited for.
    Result<QDateTime> lastBuildOf(const Asset &asset)
    {
        // Asked before its inputs are, so that its size is noted at the first look.
        TRY_LET(last, buildAfter(m_workspace, m_incident.id, asset, m_wholeSince));
        TRY_LET(readyAt, inputsReadyAt(asset));
        // One run that builds them all keeps their order itself.
        const bool isTooEarly = last.exists() && last.startedAt < readyAt && last.endedAt != readyAt;
        TRY_LET(inOrder, isTooEarly ? buildAfter(m_workspace, m_incident.id, asset, readyAt) : last);
        if (!inOrder.exists())
            return Error{Tr::tr("It waits for a build of %1 after %2.").arg(asset.name, minuteText(readyAt))};
        return inOrder.endedAt;
    }

private:
    Result<QDateTime> inputsReadyAt(const Asset &asset)
    {
        Result<QDateTime> latest = m_wholeSince;
        for (const Asset &parent : m_graph.parents(asset.id)) {
            if (parent.id == m_incident.asset.id || !m_reached.contains(parent.id))
                continue;
            if (!m_passedOn.contains(parent.id)) {
                m_passedOn.emplace(parent.id, m_wholeSince); // Lineage can have cycles.
                m_passedOn.insert_or_assign(parent.id, firstBuildOf(parent));
            }
            if (const Result<QDateTime> &at = m_passedOn.at(parent.id); latest && (!at || *at > *latest))
                latest = at;
        }
        return latest;
    }

    /// The first that was seen, or a table that is built hourly would for ever be newer than a daily one
    /// below it.
    Result<QDateTime> firstBuildOf(const Asset &asset)
    {
        if (!isBuiltTable(asset))
            return inputsReadyAt(asset);
        const QString key = VerificationNotes::keyOf(asset, m_wholeSince);
        TRY_LET(before, VerificationNotes::load(m_workspace.store(), m_incident.id));
        if (before.firstBuilds.contains(key))
            return before.firstBuilds[key];
        TRY_LET(builtAt, lastBuildOf(asset));
        TRY_LET(notes, VerificationNotes::load(m_workspace.store(), m_incident.id));
        notes.firstBuilds.insert(key, builtAt);
        TRY(notes.save(m_workspace.store(), m_incident.id));
        return builtAt;
    }

    static bool isBuiltTable(const Asset &asset)
    {
        return !asset.connection.isEmpty() && !asset.relation.table.isEmpty();
    }

    Workspace &m_workspace;
    const Incident &m_incident;
    Graph m_graph;
    QSet<QString> m_reached;
    QDateTime m_wholeSince;
    std::map<QString, Result<QDateTime>> m_passedOn;
};

/// None for a monitor that has no bearing, or that cannot judge this table.
std::optional<CheckResult> resultOfMonitor(const MonitorStatus &monitor, const QList<Signal> &signals)
{
    const QMap<QString, QString> names = {{"completeness", Tr::tr("No row is missing from %1")},
                                          {"volume", Tr::tr("%1 has its usual rows")},
                                          {"size", Tr::tr("%1 has kept its size")},
                                          {"keys", Tr::tr("The key of %1 is unique")}};
    const bool isUnderived = monitor.kind == "completeness" && monitor.query.isEmpty();
    if (!names.contains(monitor.kind) || monitor.isLearning || isUnderived)
        return std::nullopt;
    CheckResult result{.name = names[monitor.kind].arg(monitor.assetName),
                       .outcome = monitor.outcome,
                       .summary = monitor.summary,
                       .query = monitor.query,
                       .figures = monitor.figures,
                       .at = monitor.measuredAt};
    QList<Signal> own = signals;
    own.removeIf([&](const Signal &signal) { return signal.monitor != monitor.id; });
    if (monitor.kind == "volume" && monitor.outcome == Outcome::Failed && !own.isEmpty() &&
        std::ranges::all_of(own, &Signal::isAbove)) {
        result.outcome = Outcome::Passed;
        result.summary += ' ' + Tr::tr("A rise is taken for the repair's catch-up.");
    }
    return result;
}

/// An error says why it proves nothing yet.
Result<QList<CheckResult>> checkBuild(Workspace &workspace, const Asset &asset, const QDateTime &builtAt,
                                      Seconds catchUp)
{
    TRY(requireReplicated(workspace, asset.connection, builtAt));
    TRY_LET(signals, measurePart(workspace, {.assets = {asset.id}, .notBefore = builtAt}));
    TRY_LET(monitors, loadStatusesOf(workspace.store(), {asset.id}));
    QList<CheckResult> results;
    for (const MonitorStatus &monitor : std::as_const(monitors)) {
        if (const auto result = resultOfMonitor(monitor, signals))
            results << *result;
    }
    if (results.isEmpty())
        return Error{
            Tr::tr("No monitor can judge the rows of %1. Name it in `watch.include`, or under `monitors`.")
                .arg(asset.name)};
    if (std::ranges::count(results, Outcome::Failed, &CheckResult::outcome) == 0) {
        TRY_LET(warehouse, workspace.warehouse(asset.connection));
        TRY_LET(any, warehouse->select("select 1 as present from " +
                                       warehouse->dialect().relation(asset.relation) + " limit 1"));
        if (any.rows.isEmpty())
            return Error{Tr::tr("%1 is empty, which proves nothing.").arg(asset.name)};
    }
    allowCatchUp(results, builtAt, catchUp);
    results.prepend({.name = Tr::tr("%1 is built after the repair").arg(asset.name),
                     .outcome = Outcome::Passed,
                     .summary = Tr::tr("It has followed the repair since %1.").arg(minuteText(builtAt)),
                     .at = workspace.now()});
    return results;
}

} // namespace

Result<QList<CheckResult>> checkLaterBuilds(Workspace &workspace, const Incident &incident,
                                            const QDateTime &wholeSince)
{
    const auto terms = verificationOf(workspace.history().policy(), incident.asset.names());
    QList<CheckResult> results;
    if (terms.afterBuildOf.isEmpty())
        return results;
    TRY_LET(estate, workspace.estate());
    const Graph graph = estate->graph; // Measuring reads the estate again.
    const BlastRadius radius = blastRadiusOf(incident, graph, workspace.now(), workspace.settings().timezone);
    QSet<QString> reached;
    for (const Reach &reach : radius.reaches())
        reached << reach.asset.id;
    BuildOrder order(workspace, incident, graph, reached, wholeSince);

    for (const QString &name : terms.afterBuildOf) {
        const Result<Asset> asset = graph.find(name);
        if (asset && !reached.contains(asset->id))
            continue;
        const Result<QDateTime> builtAt =
            asset ? order.lastBuildOf(*asset) : asset.error().at(Tr::tr("The policy's `after_build_of`"));
        const auto checked =
            builtAt ? checkBuild(workspace, *asset, *builtAt, terms.catchUp) : builtAt.error();
        const qsizetype first = results.size();
        if (checked)
            results += *checked;
        else
            results << CheckResult{
                .name = Tr::tr("%1 is built after the repair, and passes its checks").arg(name),
                .summary = checked.error().message,
                .at = workspace.now()};
        for (qsizetype index = first; index < results.size(); ++index)
            results[index].downstream = asset ? asset->name : name;
    }
    return results;
}

} // namespace plumbline
