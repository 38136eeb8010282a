#include "ui/session/worker.h"

namespace plumbline {

Worker::Worker(QObject *parent) : QObject(parent)
{
    connect(&m_thread, &QThread::finished, this, &Worker::finished);
    m_inThread.moveToThread(&m_thread);
    m_thread.start();
}

Worker::~Worker()
{
    finish();
    m_thread.wait();
}

void Worker::post(const std::function<void()> &work)
{
    if (m_isFinishing)
        return;
    // Work may wait in an event loop of its own, which must not start the next piece inside it.
    QMetaObject::invokeMethod(&m_inThread, [this, work] {
        m_queue.push_back(work);
        drain();
    });
}

void Worker::drain()
{
    if (m_queue.size() > 1)
        return;
    for (; !m_queue.empty(); m_queue.pop_front())
        m_queue.front()();
}

std::function<bool(const QString &)> Worker::progress()
{
    return [this](const QString &step) {
        QMetaObject::invokeMethod(this, [this, step] {
            if (!m_isFinishing)
                Q_EMIT stepped(step);
        });
        return !m_isFinishing;
    };
}

void Worker::finish()
{
    post([this] { m_thread.quit(); });
    m_isFinishing = true;
}

} // namespace plumbline
