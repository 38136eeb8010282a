#include "engine/alerts/courier.h"

#include "engine/alerts/outbox.h"
#include "engine/documents.h"

#include <future>
#include <list>

namespace plumbline {
namespace {

/// No message is begun after it, so that a long queue does not keep the next scan waiting.
constexpr Seconds longestRound(60);

bool isDueToSend(const AlertThread &thread, const QDateTime &now, Retries retries)
{
    return !thread.queue.isEmpty() && !thread.isHeld(now) &&
           (retries == Retries::Now || now >= thread.retryAt);
}

/// Sends to one connection, a message at a time. Only the sending itself is on another thread.
class Courier
{
public:
    Courier(Workspace &workspace, QString connection, QStringList threads, Retries retries, bool hasLease)
        : m_workspace(workspace),
          m_connection(std::move(connection)),
          m_threads(std::move(threads)),
          m_retries(retries),
          m_hasLease(hasLease)
    {
    }

    const QStringList &failures() const { return m_failures; }

    /// Records what has been answered, and begins the next message. False once it has no more to do.
    Result<bool> step(bool mayBegin)
    {
        if (m_answer.valid()) {
            if (m_answer.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready)
                return true;
            TRY(finish(m_answer.get()));
        }
        while (mayBegin && !m_threads.isEmpty() && !m_answer.valid())
            TRY(begin());
        return m_answer.valid();
    }

private:
    Result<> change(const std::function<bool(AlertThread &)> &work)
    {
        Store &store = m_workspace.store();
        return store.write([&]() -> Result<> {
            TRY_LET(json, store.document(document::alertThread, m_threads.first()));
            TRY_LET(thread, fromJson<AlertThread>(json.value_or(QJsonObject())));
            if (thread.queue.isEmpty() || !work(thread))
                return {};
            return store.putDocument(document::alertThread, thread.id(), toJson(thread).toObject());
        });
    }

    Result<> begin()
    {
        const QDateTime now = m_workspace.now();
        std::optional<AlertThread> taken;
        TRY(change([&](AlertThread &thread) {
            if (!isDueToSend(thread, now, m_retries))
                return false;
            taken = thread;
            thread.beginTry(now, m_hasLease);
            return true;
        }));
        if (!taken) {
            m_threads.removeFirst();
            return {};
        }
        m_message = taken->queue.first();
        m_earlier = {taken->tries, taken->mayHaveArrived};
        if (!m_channel) {
            const auto connection =
                resolveConnection(m_workspace.settings().connections[m_connection], m_workspace.vault());
            if (!connection)
                return finish({.answer = connection.error().message, .isDown = true});
            m_channel = openAlertChannel(*connection);
        }
        m_answer = std::async(std::launch::async, &Courier::send, this, taken->place, taken->to.channel);
        return {};
    }

    /// In the subject's `place`; or anew in the address's `channel`, if there is none or it takes no more.
    Delivery send(const AlertPlace &place, const QString &channel) const
    {
        if (!place.handle.isEmpty()) {
            if (Delivery delivery = m_channel->send(m_message, place, m_earlier); !delivery.isThreadLost)
                return delivery;
        }
        return m_channel->send(m_message, {channel}, m_earlier);
    }

    Result<> finish(const Delivery &delivery)
    {
        TRY(change([&](AlertThread &thread) {
            const bool isStillFirst = thread.queue.first().id == m_message.id;
            if (isStillFirst)
                thread.endTry(delivery, m_earlier, m_workspace.now());
            return isStillFirst;
        }));
        if (delivery.isSettled())
            return {};
        m_failures << Tr::tr("%1 Its alerts wait in the outbox.").arg(delivery.answer);
        m_threads.removeFirst();
        return delivery.isDown ? postponeTheRest(delivery) : Result<>();
    }

    /// They would fare no better, and each would be waited for.
    Result<> postponeTheRest(const Delivery &delivery)
    {
        const QDateTime now = m_workspace.now();
        for (; !m_threads.isEmpty(); m_threads.removeFirst()) {
            TRY(change([&](AlertThread &thread) {
                if (thread.isHeld(now))
                    return false;
                thread.endTry({.answer = delivery.answer, .leaveFor = delivery.leaveFor, .isDown = true},
                              {m_earlier.count, thread.mayHaveArrived}, now);
                return true;
            }));
        }
        return {};
    }

    Workspace &m_workspace;
    QString m_connection;
    QStringList m_threads; ///< The ids of those still to be served; the first is under way.
    Retries m_retries;
    bool m_hasLease;
    QStringList m_failures;
    std::unique_ptr<AlertChannel> m_channel;
    Alert m_message;
    EarlierTries m_earlier;
    std::future<Delivery> m_answer; ///< Last, as it waits for its thread, which uses the rest.
};

Result<> releaseAbandoned(Store &store)
{
    TRY_LET(seen, alertThreads(store));
    if (std::ranges::none_of(std::as_const(seen), &AlertThread::isHeldUnderLease))
        return {};
    return store.write([&]() -> Result<> {
        TRY_LET(threads, alertThreads(store));
        for (AlertThread &thread : threads) {
            if (std::exchange(thread.isHeldUnderLease, false))
                thread.heldUntil = {};
        }
        return replaceDocuments(store, document::alertThread, threads);
    });
}

/// By connection, the most severe first. Those that have failed go last, lest one message on which a service
/// breaks keep back all the others.
QMap<QString, QStringList> dueThreads(QList<AlertThread> threads, const QDateTime &now, Retries retries)
{
    threads.removeIf([&](const AlertThread &thread) { return !isDueToSend(thread, now, retries); });
    std::ranges::stable_sort(threads, std::greater{}, [](const AlertThread &thread) {
        return std::pair(-thread.tries, thread.queue.first().severity);
    });
    QMap<QString, QStringList> due;
    for (const AlertThread &thread : std::as_const(threads))
        due[thread.to.connection] << thread.id();
    return due;
}

} // namespace

Result<QStringList> sendAlerts(Workspace &workspace, Retries retries, Sender sender)
{
    TRY(workspace.requireLive());
    const QStringList connections = workspace.settings().connectionsOf(ConnectionFamily::Alerts);
    if (connections.isEmpty())
        return QStringList();
    const bool hasLease = sender == Sender::LeaseHolder;
    if (hasLease)
        TRY(releaseAbandoned(workspace.store()));
    TRY(fillOutbox(workspace));
    TRY_LET(threads, alertThreads(workspace.store()));
    const QMap<QString, QStringList> due = dueThreads(threads.values(), workspace.now(), retries);
    std::list<Courier> couriers;
    for (const QString &connection : connections)
        couriers.emplace_back(workspace, connection, due.value(connection), retries, hasLease);

    const QDeadlineTimer deadline(longestRound);
    for (bool isBusy = true; std::exchange(isBusy, false);) {
        for (Courier &courier : couriers) {
            TRY_LET(goesOn, courier.step(!deadline.hasExpired()));
            isBusy |= goesOn;
        }
    }
    QStringList failures;
    for (const Courier &courier : couriers)
        failures += courier.failures();
    failures.removeDuplicates();
    return failures;
}

} // namespace plumbline
