#include "ui/session/session.h"

#include "connectors/cancellation.h"
#include "engine/exports/exports.h"
#include "engine/workspace.h"

#include <QElapsedTimer>
#include <QScopeGuard>

#include "base/platform/memory.h"
#include "engine/shared_reads.h"
#include "engine/watch/scan_requests.h"
#include "ui/language/language.h"
#include <algorithm>
#include <chrono>
#include <utility>

namespace plumbline {
namespace {

constexpr std::chrono::milliseconds tickAtRest(3000);
constexpr std::chrono::milliseconds tickWhileJobRuns(300);
constexpr std::chrono::milliseconds betweenStepsShown(250);
// Each open diff is looked for in Git, so with many of them a turn is too dear to take at every tick.
constexpr qint64 restPerEffort = 300;
constexpr qint64 longestRestMSecs = 15'000;

OpenOptions desktopOptions(OpenOptions options, const std::shared_ptr<SharedReads> &shared)
{
    options.shared = shared;
    options.role = EngineRole::Desktop;
    return options;
}

template <typename T>
QString failureOf(const Result<T> &result)
{
    return result ? QString() : result.error().message;
}

} // namespace

Session::Session(const QString &folder, const OptionsFor &optionsFor, QObject *parent)
    : QObject(parent),
      m_folder(folder),
      m_optionsFor(optionsFor),
      m_shared(std::make_shared<SharedReads>()),
      m_isReadOnly(isExport(folder)),
      m_scanner(opener()),
      m_server(opener()),
      m_prober(opener()),
      m_glancer(opener(true))
{
    returnLargeBlocksAtOnce();
    connect(&m_scanner.worker(), &Worker::stepped, this, [this](const QString &step) {
        m_scanStep = step;
        // A scan has a step for each table, far more than can be read or are worth drawing.
        if (!m_stepTimer.isActive())
            m_stepTimer.start(betweenStepsShown);
    });
    m_stepTimer.setSingleShot(true);
    connect(&m_stepTimer, &QTimer::timeout, this, &Session::progressed);
    for (EngineWorker *engine : {&m_scanner, &m_server, &m_prober, &m_glancer}) {
        ++m_threadsRunning;
        connect(&engine->worker(), &Worker::finished, this, [this] {
            if (--m_threadsRunning == 0)
                Q_EMIT closed();
        });
    }
    if (m_isReadOnly) {
        refresh();
        return;
    }
    connect(&m_scanTimer, &QTimer::timeout, this, &Session::scanHere);
    connect(&m_tickTimer, &QTimer::timeout, this, &Session::tick);
    m_tickTimer.start(tickAtRest);
    glance();
}

Session::~Session()
{
    close();
}

EngineWorker::Opener Session::opener(bool isGlance)
{
    return [this, isGlance] {
        OpenOptions options = desktopOptions(m_optionsFor(m_folder), m_shared);
        options.isGlance = isGlance;
        options.countTables = [this](int done, int total) {
            m_tablesDone = done;
            m_tables = total;
        };
        return Engine::open(m_folder, options);
    };
}

EngineWorker::Opener Session::sideOpener() const
{
    return [folder = m_folder, optionsFor = m_optionsFor, shared = m_shared] {
        return Engine::open(folder, desktopOptions(optionsFor(folder), shared));
    };
}

/// It fails for a ledger that is short enough to be checked whole at once.
void Session::glance()
{
    m_isScanning = true;
    m_glancer.call(
        this, [](Engine &engine) { return readingOf(engine, {}); },
        [this](const Result<SessionReading> &reading) {
            if (reading)
                take(reading);
            m_isScanning = false;
            scanHere();
            if (reading)
                glanceAtGraph();
        });
}

void Session::glanceAtGraph()
{
    const auto work = [](Engine &engine) -> Result<SessionReading> {
        TRY(engine.workspace().estate());
        return readingOf(engine, {});
    };
    m_glancer.call(this, work, [this](const Result<SessionReading> &reading) {
        if (reading && m_overview && m_overview->isGlance && take(reading))
            Q_EMIT changed();
    });
}

ScanProgress Session::scanProgress() const
{
    return {engineText(m_scanStep), m_tablesDone, m_tables, m_scanCancellation.stop_requested()};
}

QStringList Session::failures() const
{
    // All else fails for that one reason.
    if (!m_lostConnection.isEmpty())
        return {};
    QStringList all = {m_overviewFailure, m_settingsProblem, m_scanFailure, m_advanceFailure};
    all.removeAll(QString());
    all.removeDuplicates();
    return all;
}

QString Session::unlessShown(const QString &failure) const
{
    return failures().contains(failure) ? QString() : failure;
}

void Session::scan()
{
    if (!isLeftToWorkers()) {
        scanHere();
        return;
    }
    const auto ask = [](Engine &engine) { return requestScan(engine.workspace().store()); };
    change(ask, this, [this](const Result<> &asked) {
        m_scanFailure = failureOf(asked);
        Q_EMIT changed();
    });
}

/// Where the work is left to workers, this only looks at the policy and the pin.
void Session::scanHere()
{
    if (m_isScanning || m_isReadOnly)
        return;
    m_isScanning = true;
    m_scanCancellation = {};
    m_tables = 0;
    m_scanStep.clear();
    Q_EMIT changed();
    // What is stored shows first, and a new store is made by one engine rather than two at once.
    refresh([this] { startScanner(); });
}

void Session::startScanner()
{
    m_rescanIsDue = false;
    const auto work = [report = m_scanner.worker().progress(),
                       cancellation = m_scanCancellation.get_token()](Engine &engine) {
        threadCancellation = cancellation;
        const auto forget = qScopeGuard([] { threadCancellation = {}; });
        return engine.scanRegardless(
            [&](const QString &step) { return report(step) && !cancellation.stop_requested(); });
    };
    m_scanner.call(this, work, [this](const Result<ScanReport> &report) { finishScan(report); });
}

void Session::cancelScan()
{
    if (m_isScanning)
        m_scanCancellation.request_stop();
    Q_EMIT progressed();
}

void Session::finishScan(const Result<ScanReport> &report)
{
    m_scanTimer.start(m_overview ? m_overview->watch.scanEvery : ServeSettings().scanEvery);
    if (report)
        setPace(report->jobsRunning);
    refresh([this, report] {
        m_scanner.worker().post(returnFreedMemory);
        m_isScanning = false;
        m_scanFailure = m_scanCancellation.stop_requested() ? QString() : failureOf(report);
        if (report) {
            m_report = *report;
            m_advanceFailure.clear();
        }
    });
}

void Session::advance()
{
    if (m_isReadOnly)
        return;
    ++m_advancesUnderWay;
    QElapsedTimer effort;
    effort.start();
    m_scanner.call(
        this, [progress = m_scanner.worker().progress()](Engine &engine) { return engine.advance(progress); },
        [this, effort](const Result<bool> &jobsRunning) {
            --m_advancesUnderWay;
            m_restUntil.setRemainingTime(jobsRunning && *jobsRunning
                                             ? 0
                                             : std::min(effort.elapsed() * restPerEffort, longestRestMSecs));
            if (const QString failure = failureOf(jobsRunning);
                std::exchange(m_advanceFailure, failure) != failure)
                Q_EMIT changed();
            setPace(jobsRunning && *jobsRunning);
            refresh();
        });
}

void Session::tick()
{
    if (m_refreshesUnderWay > 0)
        return;
    if (!m_overview)
        retryIfMended();
    else if (m_isScanning || m_advancesUnderWay > 0 || !m_restUntil.hasExpired() ||
             !m_lostConnection.isEmpty())
        refresh();
    else
        advance();
}

void Session::retryIfMended()
{
    if (m_isScanning)
        return;
    m_server.worker().run(
        this,
        [folder = m_folder] {
            // A server may come back though nothing is changed here.
            const Result<Settings> settings = loadSettings(folder);
            return settings && !settings->store.isEmpty() ? QString() : markOfSettings(folder);
        },
        [this](const QString &mark) {
            if (std::exchange(m_unopenedSettings, mark) != mark || mark.isEmpty())
                scanHere();
        });
}

void Session::setPace(bool jobsRunning)
{
    m_tickTimer.setInterval(jobsRunning ? tickWhileJobRuns : tickAtRest);
}

void Session::rewind(const QDateTime &moment)
{
    // A slider asks for many, of which only the last matters.
    if (std::exchange(m_wantedMoment, moment))
        return;
    m_server.call(
        this, [moment](Engine &engine) { return engine.workspace().rewind(moment); },
        [this, moment](const Result<> &done) {
            m_scanFailure = failureOf(done);
            refresh([this, moment] {
                ++m_era;
                if (const QDateTime next = *std::exchange(m_wantedMoment, std::nullopt); next != moment)
                    rewind(next);
            });
        });
}

void Session::reword()
{
    m_mark.state.clear();
    refresh();
}

void Session::refresh(const std::function<void()> &then)
{
    ++m_refreshesUnderWay;
    m_server.call(
        this, [known = m_mark](Engine &engine) { return readingOf(engine, known); },
        [this, then](const Result<SessionReading> &reading) {
            --m_refreshesUnderWay;
            const bool isNew = take(reading);
            if (then)
                then();
            if (!m_isScanning && m_overview)
                m_calmRevision = m_overview->revision;
            if (isNew || then)
                Q_EMIT changed();
            if (m_rescanIsDue)
                scanHere();
        });
}

/// Returns whether anything has changed.
bool Session::take(const Result<SessionReading> &reading)
{
    if (m_overview && m_overview->isGlance) {
        // If the whole ledger does not verify, neither can a part of it be relied on.
        m_overview.reset();
        ++m_era;
        if (!reading || !reading->overview || !reading->overview->isGlance)
            m_glancer.release();
        m_glancer.worker().post(returnFreedMemory);
    }
    const QString lostBefore = std::exchange(m_lostConnection, reading ? reading->lostConnection : QString());
    if (lostBefore != m_lostConnection) {
        // So that the next reading is whole, and every page fetches again what it could not.
        m_mark.state.clear();
        m_scanFailure.clear();
        m_advanceFailure.clear();
        m_era += m_lostConnection.isEmpty() ? 1 : 0;
        // A scan that the loss has cut short may yet report it, and that would show until the next.
        m_rescanIsDue |= m_isScanning && m_lostConnection.isEmpty();
    }
    const bool hadFailed = !m_overviewFailure.isEmpty();
    const bool failsOtherwise = std::exchange(m_overviewFailure, failureOf(reading)) != failureOf(reading);
    if (!reading || !reading->overview)
        return failsOtherwise || lostBefore != m_lostConnection;

    const QString settingsBefore = std::exchange(m_mark, reading->mark).settings;
    if (reading->settingsProblem && settingsBefore != m_mark.settings) {
        m_settingsProblem = *reading->settingsProblem;
        m_rescanIsDue = m_settingsProblem.isEmpty() && (hadFailed || !settingsBefore.isEmpty());
        ++m_era;
    }
    if (m_overview && m_overview->ledgerLength != reading->overview->ledgerLength)
        m_restUntil = {};
    // The watch falls back to this desktop when the last worker beside it has gone.
    m_rescanIsDue |= isLeftToWorkers() && !reading->overview->watch.isLeftToWorkers();
    m_overview = reading->overview;
    m_listing = reading->listing;
    if (isLeftToWorkers())
        m_report.problems = m_overview->watch.problems;
    return true;
}

void Session::change(const std::function<Result<>(Engine &)> &work, QObject *receiver, const Reply<> &reply)
{
    ++m_changesUnderWay;
    m_server.call(this, work, [this, receiver = QPointer(receiver), reply](const Result<> &result) {
        --m_changesUnderWay;
        finishChange(result, receiver, reply);
    });
}

void Session::investigate(const std::function<Result<>(Engine &)> &work, QObject *receiver,
                          const Reply<> &reply)
{
    const auto probe = [work, cancellation = m_cancellation.get_token()](Engine &engine) -> Result<> {
        threadCancellation = cancellation;
        // An open connection can keep a writer out of a database that is a file.
        const auto hangUp = qScopeGuard([&] { engine.workspace().disconnect(); });
        // For what the other engines have read and recorded since.
        TRY(engine.overview());
        // The screens follow plumbline.yml without a scan, and report one that is broken.
        std::ignore = engine.workspace().reloadSettings();
        engine.workspace().forgetConnectionFailures();
        return work(engine);
    };
    m_prober.call(this, probe, [this, receiver = QPointer(receiver), reply](const Result<> &result) {
        finishChange(result, receiver, reply);
    });
}

void Session::finishChange(const Result<> &result, const QPointer<QObject> &receiver, const Reply<> &reply)
{
    refresh([=] {
        if (receiver)
            reply(result);
    });
    if (result)
        advance();
}

void Session::close()
{
    m_scanTimer.stop();
    m_tickTimer.stop();
    m_stepTimer.stop();
    m_scanCancellation.request_stop();
    m_scanner.finish();
    m_server.finish();
    m_glancer.finish();
    m_cancellation.request_stop();
    m_prober.finish();
}

} // namespace plumbline
