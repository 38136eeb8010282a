#pragma once

#include "ui/session/engine_worker.h"

#include <QTimer>

#include <optional>
#include <stop_token>

namespace plumbline {

/// An open workspace, for the GUI thread: no call blocks. One engine scans and advances; another answers
/// questions and takes decisions, so that Stop and Approve never wait for a scan; a third sends the queries
/// that a person asks for.
class Session : public QObject
{
    Q_OBJECT

public:
    template <typename T = void>
    using Reply = std::function<void(const Result<T> &)>;

    Session(const QString &folder, const std::function<OpenOptions(const QString &)> &optionsFor,
            QObject *parent);
    ~Session() override;

    const QString &folder() const { return m_folder; }
    const std::function<OpenOptions(const QString &)> &optionsFor() const { return m_optionsFor; }
    /// It is an export, which is read once: nothing scans or advances.
    bool isReadOnly() const { return m_isReadOnly; }
    /// None until the workspace has been opened.
    const std::optional<Overview> &overview() const { return m_overview; }
    bool isScanning() const { return m_isScanning; }
    /// A change is under way, behind which the next would wait.
    bool isChanging() const { return m_changesUnderWay > 0; }
    const QString &scanStep() const { return m_scanStep; }
    /// Why opening, scanning or advancing last failed; each is cleared when it next works.
    QStringList failures() const;
    /// Of the last scan that ran to its end.
    const ScanReport &report() const { return m_report; }

    void scan();
    void advance();

    /// Calls `reply(work(engine))`. A reply is dropped if its `receiver` is gone.
    template <typename Work, typename Done>
    void read(Work work, QObject *receiver, Done reply)
    {
        m_server.call(receiver, work, reply);
    }
    /// For a decision, a stop and the like: the overview is fresh by the reply, and the incidents advance.
    void change(const std::function<Result<>(Engine &)> &work, QObject *receiver, const Reply<> &reply);

    /// As `change`, for work that waits for a warehouse. Closing cancels its query.
    void investigate(const std::function<Result<>(Engine &)> &work, QObject *receiver, const Reply<> &reply);

    /// Cancels a scan and ends the threads, without waiting for them.
    void close();

Q_SIGNALS:
    /// Any of the above may be new.
    void changed();
    void closed();

private:
    void refresh(const std::function<void()> &then = {});
    void finishScan(const Result<ScanReport> &report);
    void tick();
    void setPace(bool jobsRunning);

    QString m_folder;
    std::function<OpenOptions(const QString &)> m_optionsFor;
    bool m_isReadOnly;
    std::optional<Overview> m_overview;
    ScanReport m_report;
    QString m_scanStep;
    QString m_overviewFailure;
    QString m_scanFailure;
    QString m_advanceFailure;
    bool m_isScanning = false;
    int m_advancesUnderWay = 0;
    int m_changesUnderWay = 0;
    int m_refreshesUnderWay = 0;
    int m_threadsRunning = 3;
    std::stop_source m_cancellation;
    QTimer m_scanTimer;
    QTimer m_tickTimer;
    QTimer m_stepTimer;
    EngineWorker m_scanner;
    EngineWorker m_server;
    EngineWorker m_prober;
};

} // namespace plumbline
