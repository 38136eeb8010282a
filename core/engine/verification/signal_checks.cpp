#include "approve/records.h"
#include "detect/dbt_results/dbt_results.h"
#include "detect/departure.h"
#include "detect/recovery.h"
#include "diagnose/proof.h"
#include "diagnose/reach.h"
#include "engine/documents.h"
#include "engine/monitoring.h"
#include "engine/scan/stored_monitors.h"
#include "engine/signal_intake.h"
#include "engine/verification/verification.h"
#include "lineage/privacy.h"

#include <algorithm>

namespace plumbline {
namespace {

/// Less the rises that the repair's own rows have caused since.
QList<Signal> signalsToProve(const Incident &incident, const QDateTime &repairedAt)
{
    const auto earlier = std::ranges::count_if(incident.entries, [&](const Entry &entry) {
        return (entry.kind == record::IncidentOpened::kind || entry.kind == record::Signalled::kind) &&
               (!repairedAt.isValid() || entry.at < repairedAt);
    });
    // A client may report a signal of a metric that has no points here, and never will.
    const auto isOnWord = [](const Signal &signal) {
        return signal.kind == SignalKind::Reading && !signal.figures.contains("edge");
    };
    const bool hasOtherProof = !incident.diagnosis.checks.isEmpty() ||
                               std::ranges::any_of(incident.signals, [&](const Signal &signal) {
                                   return signal.grounds != Grounds::None && !isOnWord(signal);
                               });
    QList<Signal> signals;
    for (qsizetype index = 0; index < incident.signals.size(); ++index) {
        const Signal &signal = incident.signals[index];
        const bool isCatchUp = index > 0 && index >= earlier && signal.isVolume && signal.isAbove;
        if (signal.grounds != Grounds::None && !isCatchUp && !(hasOtherProof && isOnWord(signal)) &&
            !isProvenByChecks(signal, incident.diagnosis))
            signals << signal;
    }
    return signals;
}

/// Holds what `recheckSignal` found to what has been measured since a repair, and tells a failure from a
/// wait.
class AfterRepair
{
public:
    AfterRepair(Workspace &workspace, const Signal &signal, const QDateTime &repairedAt, CheckResult &result)
        : m_workspace(workspace), m_signal(signal), m_repairedAt(repairedAt), m_result(result)
    {
    }

    Result<> judge(const MonitorStatus &monitor)
    {
        if (m_signal.kind == SignalKind::Reading)
            return judgeReadings();
        const bool isBlind = monitor.outcome == Outcome::NotEvaluated &&
                             !(monitor.isLearning && m_signal.kind == SignalKind::Bucket);
        if (isBlind)
            return wait(monitor.id.isEmpty() ? Tr::tr("Its monitor no longer runs.") : monitor.summary);
        TRY_LET(measuredAt, timeOfResult(monitor));
        if (!measuredAt.isValid() || measuredAt < m_repairedAt)
            return wait(Tr::tr("It waits for a result from after %1.").arg(minuteText(m_repairedAt)));
        m_result.at = measuredAt;
        if (m_result.outcome == Outcome::Passed)
            return {};
        return m_signal.kind == SignalKind::Bucket ? judgeBucket() : fail(monitor.summary);
    }

private:
    Result<> wait(const QString &why)
    {
        m_result.outcome = Outcome::NotEvaluated;
        m_result.summary = why;
        return {};
    }

    Result<> fail(const QString &finding)
    {
        m_result.outcome = Outcome::Failed;
        m_result.summary = finding;
        return {};
    }

    Result<> failAt(const Point &point)
    {
        return fail(Tr::tr("At %1: %2.").arg(minuteText(utcFromMSecs(point.at)), pointSummary(point)));
    }

    Result<> judgeReadings()
    {
        TRY_LET(points, m_workspace.store().points(m_signal.metric, calmReadings,
                                                   endOfThePresent(m_workspace.now())));
        points.removeIf([&](const Point &point) { return point.at < m_repairedAt.toMSecsSinceEpoch(); });
        const bool areCalm = points.size() == calmReadings && std::ranges::none_of(points, &Point::flagged);
        if (!areCalm && (points.isEmpty() || !points.last().flagged))
            return wait(Tr::tr("It waits for %1 calm points in a row from after %2.")
                            .arg(QString::number(calmReadings), minuteText(m_repairedAt)));
        m_result.at = utcFromMSecs(points.last().at);
        return areCalm && m_result.outcome == Outcome::Passed ? Result<>() : failAt(points.last());
    }

    Result<> judgeBucket()
    {
        TRY_LET(points, m_workspace.store().pointsFrom(m_signal.metric, m_signal.onset().toMSecsSinceEpoch(),
                                                       replayedPoints));
        const auto signalled = std::ranges::find(points, m_signal.at.toMSecsSinceEpoch(), &Point::at);
        if (signalled == points.end())
            return wait(Tr::tr("Its bucket is no longer measured."));
        const QDateTime closedUntil =
            utcFromMSecs(points.last().at).addSecs(m_signal.at.secsTo(m_signal.until));
        if (m_signal.isVolume && m_signal.isByLoadTime && !m_signal.isAbove && closedUntil <= m_repairedAt)
            return wait(Tr::tr("It waits for the end of the bucket in which the repair's rows were loaded."));
        const auto flagged = std::ranges::find_if(points, &Point::flagged);
        return failAt(signalled->flagged || flagged == points.end() ? *signalled : *flagged);
    }

    /// dbt's tests and pushed points are only read by a scan, and may be much older.
    Result<QDateTime> timeOfResult(const MonitorStatus &monitor)
    {
        if (m_signal.kind == SignalKind::Test)
            return timeOfTest();
        if (m_signal.kind != SignalKind::Reconciliation || !monitor.query.isEmpty())
            return monitor.measuredAt;
        TRY_LET(last, m_workspace.store().points(m_signal.metric, 1, endOfThePresent(m_workspace.now())));
        return last.isEmpty() ? QDateTime() : utcFromMSecs(last.first().at);
    }

    Result<QDateTime> timeOfTest()
    {
        TRY_LET(estate, m_workspace.estate());
        TRY_LET(results, loadDocuments<DbtResults>(m_workspace.store(), document::dbtResults));
        const QString name = m_signal.metric.name.section(':', 1);
        for (const Project &project : estate->projects) {
            for (const DbtTest &test : project.dbt.tests) {
                const DbtNode *node =
                    test.name == name || test.id == name ? project.dbt.node(test.node) : nullptr;
                if (node && assetIdOf(*node, project) == m_signal.asset)
                    return results[project.settings.path].tests.value(test.id).at;
            }
        }
        return QDateTime();
    }

    Workspace &m_workspace;
    const Signal &m_signal;
    const QDateTime &m_repairedAt;
    CheckResult &m_result;
};

/// A model below the root cannot show a repair before it is built again.
Result<> excuseIfNotBuilt(Workspace &workspace, const Incident &incident, const Signal &signal,
                          const QDateTime &repairedAt, CheckResult &result)
{
    TRY_LET(estate, workspace.estate());
    const Asset *asset = estate->graph.asset(signal.asset);
    if (result.outcome != Outcome::Failed || !asset || asset->kind != "model" ||
        !estate->graph.ancestors(asset->id).intersects({incident.asset.id, incident.diagnosis.origin}))
        return {};
    if (const auto build = buildAfter(workspace, incident.id, *asset, repairedAt);
        build && (!build->exists() || result.at < build->endedAt)) {
        result.outcome = Outcome::NotEvaluated;
        result.summary += ' ' + Tr::tr("It waits for a build of %1.").arg(asset->name);
    }
    return {};
}

} // namespace

Result<QList<CheckResult>> recheckSignals(Workspace &workspace, const Incident &incident,
                                          const QDateTime &repairedAt)
{
    QStringList assets = damagedAssets(incident);
    for (const Signal &signal : incident.signals) {
        if (signal.asset.isEmpty() && !signal.isPoint())
            assets << pushedAsset(signal.metric.source).id;
    }
    TRY_LET(monitors, loadStatusesOf(workspace.store(), assets));
    QList<CheckResult> results;
    for (const Signal &signal : signalsToProve(incident, repairedAt)) {
        TRY_LET(result, recheckSignal(workspace.store(), signal, monitors, workspace.now()));
        if (repairedAt.isValid()) {
            TRY(AfterRepair(workspace, signal, repairedAt, result).judge(monitors.value(signal.monitor)));
            TRY(excuseIfNotBuilt(workspace, incident, signal, repairedAt, result));
        }
        results << result;
    }
    return results;
}

Result<QStringList> noticesOfStrandedIncidents(Workspace &workspace)
{
    TRY_LET(estate, workspace.estate());
    QStringList notices;
    for (const Incident &incident : workspace.history().incidents()) {
        for (const Signal &signal : incident.isOpen() ? incident.signals : QList<Signal>()) {
            const Asset *asset = estate->graph.asset(signal.asset);
            TRY_LET(monitors, signal.kind == SignalKind::Drift
                                  ? loadStatusesOf(workspace.store(), {signal.asset})
                                  : MonitorStatuses());
            if ((signal.kind == SignalKind::Drift && !monitors.contains(signal.monitor)) ||
                (signal.kind == SignalKind::Bucket && asset &&
                 !PersonalColumns(*asset, estate->graph, workspace.settings().privacy)
                      .tagOf(signal.metric.name)
                      .isEmpty()))
                notices << Tr::tr("%1 cannot resolve by itself, as a feature or a segment that it is about "
                                  "is no longer measured. Dismiss it when it is over.")
                               .arg(incident.id);
        }
    }
    notices.removeDuplicates();
    return notices;
}

Result<QList<CheckResult>> remeasureSignals(Workspace &workspace, const QString &incident,
                                            const QDateTime &repairedAt)
{
    TRY_LET(before, findIncident(workspace.ledger(), incident));
    TRY_LET(estate, workspace.estate());
    ScanScope scope{.notBefore = workspace.now()};
    for (const Signal &signal : signalsToProve(before, repairedAt)) {
        const Asset *asset = estate->graph.asset(signal.asset);
        // Pushed points and dbt's tests have no query: they are not Plumbline's to measure.
        const bool isMeasured =
            !signal.query.isEmpty() || signal.kind == SignalKind::Schema || signal.kind == SignalKind::Size;
        if (!asset || !isMeasured)
            continue;
        scope.assets << asset->id;
        if (const Result<> isCurrent = requireReplicated(workspace, asset->connection, repairedAt);
            !isCurrent)
            return QList<CheckResult>{{.name = Tr::tr("%1 is measured again").arg(asset->name),
                                       .summary = isCurrent.error().message,
                                       .at = workspace.now()}};
    }
    if (!scope.assets.isEmpty())
        TRY(measurePart(workspace, scope));
    // What that has found counts too: a cleanup may have emptied the table.
    TRY_LET(current, findIncident(workspace.ledger(), incident));
    return recheckSignals(workspace, current, repairedAt);
}

} // namespace plumbline
