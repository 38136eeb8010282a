#pragma once

#include "engine/engine.h"
#include "ui/session/worker.h"

#include <memory>
#include <type_traits>

namespace plumbline {

/// An Engine in a thread of its own. It is opened by the first call, and by each call after a failure to
/// open.
class EngineWorker
{
public:
    using Opener = std::function<Result<std::unique_ptr<Engine>>()>;

    explicit EngineWorker(Opener opener);
    ~EngineWorker();

    /// Calls `done(work(engine))`; `work` returns a Result.
    template <typename Work, typename Done>
    void call(QObject *receiver, Work work, Done done)
    {
        const auto withEngine = [this, work]() -> std::invoke_result_t<Work, Engine &> {
            if (!m_engine)
                TRY(open());
            return work(*m_engine);
        };
        m_worker.run(receiver, withEngine, done);
    }

    void finish();
    Worker &worker() { return m_worker; }

private:
    Result<> open();

    Opener m_opener;
    std::unique_ptr<Engine> m_engine; ///< Belongs to the worker's thread.
    Worker m_worker;                  ///< Last, so that its thread ends before the rest goes.
};

} // namespace plumbline
