#include "ui/session/session.h"

#include "connectors/cancellation.h"
#include "engine/exports/exports.h"
#include "engine/workspace.h"

#include <QScopeGuard>

#include <chrono>

namespace plumbline {
namespace {

constexpr std::chrono::minutes scanInterval(5);
constexpr std::chrono::milliseconds tickAtRest(3000);
constexpr std::chrono::milliseconds tickWhileJobRuns(300);
constexpr std::chrono::milliseconds betweenStepsShown(250);

template <typename T>
QString failureOf(const Result<T> &result)
{
    return result ? QString() : result.error().message;
}

EngineWorker::Opener openerFor(const QString &folder,
                               const std::function<OpenOptions(const QString &)> &optionsFor)
{
    return [=] { return Engine::open(folder, optionsFor(folder)); };
}

} // namespace

Session::Session(const QString &folder, const std::function<OpenOptions(const QString &)> &optionsFor,
                 QObject *parent)
    : QObject(parent),
      m_folder(folder),
      m_optionsFor(optionsFor),
      m_isReadOnly(isExport(folder)),
      m_scanner(openerFor(folder, optionsFor)),
      m_server(openerFor(folder, optionsFor)),
      m_prober(openerFor(folder, optionsFor))
{
    connect(&m_scanner.worker(), &Worker::stepped, this, [this](const QString &step) {
        m_scanStep = step;
        // A scan has a step for each table, far more than can be read or are worth drawing.
        if (!m_stepTimer.isActive())
            m_stepTimer.start(betweenStepsShown);
    });
    m_stepTimer.setSingleShot(true);
    connect(&m_stepTimer, &QTimer::timeout, this, &Session::changed);
    for (EngineWorker *engine : {&m_scanner, &m_server, &m_prober}) {
        connect(&engine->worker(), &Worker::finished, this, [this] {
            if (--m_threadsRunning == 0)
                Q_EMIT closed();
        });
    }
    if (m_isReadOnly) {
        refresh();
        return;
    }
    connect(&m_scanTimer, &QTimer::timeout, this, &Session::scan);
    connect(&m_tickTimer, &QTimer::timeout, this, &Session::tick);
    m_tickTimer.start(tickAtRest);
    scan();
}

Session::~Session()
{
    close();
}

QStringList Session::failures() const
{
    QStringList all = {m_overviewFailure, m_scanFailure, m_advanceFailure};
    all.removeAll(QString());
    all.removeDuplicates();
    return all;
}

void Session::scan()
{
    if (m_isScanning || m_isReadOnly)
        return;
    m_isScanning = true;
    m_scanStep.clear();
    Q_EMIT changed();
    // What is stored shows first, and a new store is made by one engine rather than two at once.
    refresh([this] {
        m_scanner.call(
            this,
            [progress = m_scanner.worker().progress()](Engine &engine) { return engine.scan(progress); },
            [this](const Result<ScanReport> &report) { finishScan(report); });
    });
}

void Session::finishScan(const Result<ScanReport> &report)
{
    m_scanTimer.start(scanInterval);
    if (report)
        setPace(report->jobsRunning);
    refresh([this, report] {
        m_isScanning = false;
        m_scanFailure = failureOf(report);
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
    m_scanner.call(
        this, [progress = m_scanner.worker().progress()](Engine &engine) { return engine.advance(progress); },
        [this](const Result<bool> &jobsRunning) {
            --m_advancesUnderWay;
            m_advanceFailure = failureOf(jobsRunning);
            setPace(jobsRunning && *jobsRunning);
            refresh();
        });
}

void Session::tick()
{
    if (!m_overview || m_refreshesUnderWay > 0)
        return;
    if (m_isScanning || m_advancesUnderWay > 0)
        refresh();
    else
        advance();
}

void Session::setPace(bool jobsRunning)
{
    m_tickTimer.setInterval(jobsRunning ? tickWhileJobRuns : tickAtRest);
}

void Session::refresh(const std::function<void()> &then)
{
    ++m_refreshesUnderWay;
    m_server.call(
        this, [](Engine &engine) { return engine.overview(); },
        [this, then](const Result<Overview> &overview) {
            --m_refreshesUnderWay;
            m_overviewFailure = failureOf(overview);
            if (overview)
                m_overview = *overview;
            if (then)
                then();
            Q_EMIT changed();
        });
}

void Session::change(const std::function<Result<>(Engine &)> &work, QObject *receiver, const Reply<> &reply)
{
    ++m_changesUnderWay;
    m_server.call(this, work, [this, receiver = QPointer(receiver), reply](const Result<> &result) {
        --m_changesUnderWay;
        refresh([=] {
            if (receiver)
                reply(result);
        });
        if (result)
            advance();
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
        engine.workspace().forgetConnectionFailures();
        return work(engine);
    };
    m_prober.call(this, probe, [this, receiver = QPointer(receiver), reply](const Result<> &result) {
        refresh([=] {
            if (receiver)
                reply(result);
        });
        if (result)
            advance();
    });
}

void Session::close()
{
    m_scanTimer.stop();
    m_tickTimer.stop();
    m_stepTimer.stop();
    m_scanner.finish();
    m_server.finish();
    m_cancellation.request_stop();
    m_prober.finish();
}

} // namespace plumbline
