#include "engine/engine.h"

#include "base/text.h"
#include "connectors/cancellation.h"
#include "engine/advancer.h"
#include "engine/alerts/blindness.h"
#include "engine/alerts/courier.h"
#include "engine/clock_check.h"
#include "engine/cost/bills.h"
#include "engine/documents.h"
#include "engine/lineage/estate_reader.h"
#include "engine/monitoring.h"
#include "engine/overview.h"
#include "engine/receipts.h"
#include "engine/scan/dry_run.h"
#include "engine/scan/load_watch.h"
#include "engine/scan/second_look.h"
#include "engine/shared_reads.h"
#include "engine/steps/steps.h"
#include "engine/stop.h"
#include "engine/systems/system_reads.h"
#include "engine/trust.h"
#include "engine/verification/verification.h"
#include "engine/watch/scan_requests.h"
#include "engine/watch/workers.h"

#include <QScopeGuard>
#include <QThread>

namespace plumbline {
namespace {

/// Between scans, a warehouse that could not be reached is tried again after this.
constexpr Seconds pauseBeforeReconnecting(60);

Result<ScanReport> reportOfOthers(Workspace &workspace)
{
    TRY_LET(problems, lastScanProblems(workspace.store()));
    return ScanReport{trustNotices(workspace), problems};
}

/// A keychain can be slow to answer, so it is not asked where there is nothing to mask.
QString maskedReason(Workspace &workspace, const QString &reason)
{
    return reason.isEmpty() ? reason : withoutSecrets(reason, workspace.secrets());
}

/// Runs `measure` so that its queries end when the process is to.
auto untilClosing(const Workspace &workspace, const auto &measure)
{
    const std::stop_token &closing = workspace.options().closing;
    const auto restore = qScopeGuard([before = threadCancellation] { threadCancellation = before; });
    if (closing.stop_possible())
        threadCancellation = closing;
    return measure();
}

} // namespace

Engine::Engine(std::unique_ptr<Workspace> workspace)
    : m_workspace(std::move(workspace)), m_advancer(std::make_unique<Advancer>(*m_workspace))
{
}

Engine::~Engine() = default;

Result<std::unique_ptr<Engine>> Engine::open(const QString &folder, const OpenOptions &options)
{
    TRY_LET(workspace, Workspace::open(folder, options));
    return std::unique_ptr<Engine>(new Engine(std::move(workspace)));
}

Result<ScanReport> Engine::scan(const Progress &progress)
{
    TRY(m_workspace->reloadSettings());
    return scanAsLastRead(progress);
}

Result<ScanReport> Engine::scanRegardless(const Progress &progress)
{
    std::ignore = m_workspace->reloadSettings();
    return scanAsLastRead(progress);
}

Result<std::optional<ScanReport>> Engine::scanIf(const std::function<Result<bool>()> &isDue,
                                                 const Progress &progress)
{
    TRY_LET(lease, m_workspace->store().takeLease(Seconds(0)));
    TRY_LET(goesAhead, lease ? isDue() : false);
    if (!goesAhead)
        return std::nullopt;
    TRY_LET(report, scanUnderLease(progress));
    return report;
}

Result<ScanReport> Engine::scanAsLastRead(const Progress &progress)
{
    TRY_LET(isLeft, leavesWorkToWorkers(*m_workspace));
    if (isLeft)
        return reportOfOthers(*m_workspace);
    TRY_LET(byWorkers, haveWorkersScan());
    if (byWorkers)
        return *byWorkers;
    for (;;) {
        TRY_LET(lease, m_workspace->store().takeLease(std::chrono::seconds(1)));
        if (lease)
            return scanUnderLease(progress);
        if (progress && !progress(Tr::tr("Waiting for another scan of this workspace")))
            return Error{Tr::tr("The scan was cancelled.")};
    }
}

Result<std::optional<ScanReport>> Engine::haveWorkersScan()
{
    Store &store = m_workspace->store();
    const QDateTime since = m_workspace->now();
    for (qint64 asked = 0; store.isShared(); QThread::msleep(100)) {
        TRY_LET(workers, liveWorkers(store));
        if (workers.isEmpty())
            break;
        if (asked == 0)
            TRY(requestScan(store));
        TRY_LET(request, loadWorkspaceDocument<ScanRequest>(store));
        asked = asked == 0 ? request.askedByPerson : asked;
        if (isScanOverdue(since, m_workspace->settings().serve.scanEvery, m_workspace->now()))
            return Error{
                Tr::tr("Workers are running, but no scan has ended for a long time. Look at their logs.")};
        if (request.answered < asked)
            continue;
        TRY(catchUp());
        TRY_LET(report, reportOfOthers(*m_workspace));
        report.notices << Tr::tr("A worker made the scan, with its own files.");
        return report;
    }
    return std::nullopt;
}

Result<ScanReport> Engine::scanUnderLease(const Progress &progress)
{
    TRY_LET(request, loadWorkspaceDocument<ScanRequest>(m_workspace->store()));
    const std::stop_token cancellation = threadCancellation;
    Result<ScanReport> report = measureAndAdvance(progress);
    if (!report && cancellation.stop_requested())
        return report;
    // Unattended, a scan that fails outright is the worst blindness, and no one reads its error.
    if (!report && m_workspace->options().role != EngineRole::Command)
        std::ignore = noteScanProblems(*m_workspace, {report.error().message});
    const Result<> answered = answerScanRequest(m_workspace->store(), request);
    return report && !answered ? answered.error() : report;
}

Result<ScanReport> Engine::measureAndAdvance(const Progress &progress)
{
    const Result<> settings = isWorker() ? m_workspace->reloadSettings() : Result<>();
    const auto hangUp = qScopeGuard([&] { m_workspace->disconnect(); });
    m_workspace->forgetConnectionFailures();
    TRY(m_workspace->ledger().refresh());
    TRY(followClock(*m_workspace));
    // Diagnosis gains by what outside systems say, but a slow one must not keep an alert waiting.
    const Seconds queryTimeout = m_workspace->settings().limits.queryTimeout;
    const QDeadlineTimer patience(std::min(Seconds(10), queryTimeout));
    SystemReads systems(*m_workspace);
    TRY(systems.start(systemReaders(*m_workspace)));
    if (!systems.awaitFeeders(patience, QDeadlineTimer(queryTimeout), progress))
        return Error{Tr::tr("The scan was cancelled.")};
    QList<Signal> signals;
    TRY_LET(report, runMonitors(*m_workspace, progress, signals));
    if (!settings)
        report.problems << settings.error().message;
    // What follows is recorded or sent, so no query or request of it is cut short.
    threadCancellation = {};
    const QDeadlineTimer timeLimit(2 * queryTimeout);
    TRY_LET(graphReaders, graphSystemReaders(*m_workspace));
    TRY(systems.start(graphReaders));
    TRY(systems.forgetOthers());
    TRY_LET(goesOn, systems.collect(patience, report, progress));

    report.notices += trustNotices(*m_workspace);
    TRY(m_advancer->advance(Advancer::Occasion::AfterScan));
    report.problems += m_advancer->problems();
    TRY_LET(unsent, sendAlerts(*m_workspace, Retries::Now, Sender::LeaseHolder));
    // Only now, so that it keeps no alert waiting.
    const qint64 length = m_workspace->history().length();
    if (const Result<> looked = goesOn ? takeSecondLook(*m_workspace, signals) : Result<>(); !looked)
        report.problems << looked.error().message;
    TRY_LET(unbilled, goesOn ? readBills(*m_workspace) : QStringList());
    TRY_LET(stranded, noticesOfStrandedIncidents(*m_workspace));
    report.notices += unbilled + stranded;
    if (m_workspace->history().length() > length)
        TRY(m_advancer->advance(Advancer::Occasion::BetweenScans));
    TRY_LET(hasWaited, goesOn ? systems.collect(timeLimit, report, progress) : false);
    if (hasWaited)
        TRY(systems.giveUp(report));
    TRY(noteScanProblems(*m_workspace, report.problems));
    TRY_LET(unsentSince, sendAlerts(*m_workspace, Retries::WhenDue, Sender::LeaseHolder));
    witnessLedger(*m_workspace);
    report.problems += unsent + unsentSince;
    report.problems.removeDuplicates();
    TRY_LET(runsJobs, mayRunJobs(*m_workspace));
    if (!runsJobs && !isWorker())
        report.notices << Tr::tr("In a team, approved jobs run only on the workers of `plumb serve`.");
    report.jobsRunning = runsJobs && m_advancer->awaitsJobs();
    return report;
}

Result<QList<PlannedQuery>> Engine::dryRun()
{
    TRY(m_workspace->requireLive());
    const auto hangUp = qScopeGuard([&] { m_workspace->disconnect(); });
    TRY(m_workspace->reloadSettings());
    TRY(m_workspace->ledger().refresh());
    m_workspace->forgetConnectionFailures();
    return plannedQueries(*m_workspace);
}

Result<bool> Engine::advance(const Progress &progress)
{
    TRY(catchUp());
    TRY_LET(isLeft, leavesWorkToWorkers(*m_workspace));
    if (isLeft) {
        // This may be the only machine that has the workspace's own key.
        std::ignore = refreshReceipts(*m_workspace);
        return false;
    }
    TRY_LET(lease, m_workspace->store().takeLease(Seconds(0)));
    if (lease)
        TRY(advanceUnderLease(progress));
    return m_advancer->awaitsJobs();
}

Result<> Engine::advanceUnderLease(const Progress &progress)
{
    const auto hangUp = qScopeGuard([&] { m_workspace->disconnect(); });
    if (const Result<> likely = requireLikelyTime(*m_workspace); !likely) {
        // People are still told that scans fail.
        TRY(sendAlerts(*m_workspace, Retries::WhenDue, Sender::LeaseHolder));
        return likely.error();
    }
    if (m_nextReconnection.hasExpired()) {
        m_nextReconnection.setRemainingTime(pauseBeforeReconnecting);
        m_workspace->forgetConnectionFailures();
    }
    TRY_LET(mayMeasure, hasNewestSettings(*m_workspace));
    // What keeps a load from being checked must keep no incident waiting; the next scan reports it.
    const Result<bool> hasMeasured =
        m_advancer->awaitsJobs() || !mayMeasure
            ? false
            : untilClosing(*m_workspace, [&] { return checkLandedLoads(*m_workspace); });
    TRY_LET(resolved, m_advancer->advance(hasMeasured && *hasMeasured ? Advancer::Occasion::AfterScan
                                                                      : Advancer::Occasion::BetweenScans));
    TRY(sendAlerts(*m_workspace, Retries::WhenDue, Sender::LeaseHolder));
    // The monitors still show the damage that has been proven gone. A running job is rewriting the manifest.
    m_rescanIsDue |= !resolved.isEmpty();
    if (m_advancer->awaitsJobs() || !std::exchange(m_rescanIsDue, false))
        return {};
    if (isWorker() || !mayMeasure)
        return requestScan(m_workspace->store(), Tr::tr("An incident has been resolved."));
    TRY(scanUnderLease(progress));
    return {};
}

bool Engine::isWorker() const
{
    return m_workspace->options().role == EngineRole::Worker;
}

QString Engine::estateVersion() const
{
    return estateVersionOf(m_seenScan, m_seenGraphRevision);
}

Result<> Engine::catchUp()
{
    const QString before = estateVersion();
    TRY_LET(lastScan, loadWorkspaceDocument<LastScan>(m_workspace->store()));
    // That scan read a sound plumbline.yml; if it has been broken since, the next scan says so.
    if (std::exchange(m_seenScan, lastScan.at) != lastScan.at) {
        std::ignore = m_workspace->reloadSettings();
        if (isWorker())
            m_advancer->forgetFailures();
    }
    const auto renewEstate = qScopeGuard([&] {
        if (const auto &shared = m_workspace->options().shared; estateVersion() != before)
            m_workspace->setEstate(shared ? shared->estate(estateVersion()) : std::nullopt);
    });
    TRY(m_workspace->ledger().refresh());
    TRY_LET(revision, graphRevisionOf(*m_workspace));
    m_seenGraphRevision = revision;
    return {};
}

Result<QString> Engine::revision()
{
    TRY_LET(mark, m_workspace->store().changeMark());
    if (m_workspace->isReadOnly())
        return toRfc3339(m_workspace->now());
    if (m_workspace->options().isGlance)
        return QString(m_workspace->estateIfRead() ? "glance" : "first glance");
    // A worker's death writes nothing.
    TRY_LET(workers, liveWorkers(m_workspace->store()));
    return mark + ' ' + QString::number(workers.size());
}

Result<Overview> Engine::overview()
{
    // First, so that what is written meanwhile is read again.
    TRY_LET(current, revision());
    TRY(catchUp());
    TRY_LET(overview, overviewOf(*m_workspace,
                                 current == m_monitorsRevision ? std::optional(m_monitors) : std::nullopt));
    m_monitors = overview.monitors;
    overview.revision = m_monitorsRevision = current;
    if (const OpenOptions &options = m_workspace->options(); options.shared)
        options.shared->offer(m_workspace->settings(), options.isGlance ? History() : m_workspace->history(),
                              estateVersion(), m_workspace->estateIfRead());
    return std::move(overview);
}

Result<IncidentDetail> Engine::detail(const QString &incident)
{
    TRY(catchUp());
    return detailOf(*m_workspace, incident);
}

Result<QByteArray> Engine::receipt(const QString &incident)
{
    TRY(catchUp());
    return receiptOf(*m_workspace, incident);
}

Result<> Engine::decide(const QString &proposal, Verdict verdict, const Signer &signer, const QString &reason)
{
    return signDecision(*m_workspace, proposal, verdict, signer,
                        maskedReason(*m_workspace, reason.trimmed()));
}

Result<> Engine::signPolicy(const Signer &signer, const std::optional<SeenPolicies> &seen)
{
    return signPolicyOf(*m_workspace, signer, SealKey::Keep, seen);
}

Result<> Engine::stop(const QString &reason)
{
    TRY(recordStop(m_workspace->ledger(), maskedReason(*m_workspace, reason)));
    witnessLedger(*m_workspace);
    return {};
}

Result<> Engine::resume(const Signer &admin)
{
    return signResume(*m_workspace, admin);
}

} // namespace plumbline
