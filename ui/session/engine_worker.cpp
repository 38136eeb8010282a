#include "ui/session/engine_worker.h"

#include <tuple>
#include <utility>

namespace plumbline {

EngineWorker::EngineWorker(Opener open) : m_open(std::move(open)) {}

EngineWorker::~EngineWorker()
{
    finish();
}

void EngineWorker::reopen()
{
    m_worker.post([this] { std::ignore = reopenNow(); });
}

void EngineWorker::finish()
{
    m_worker.post([this] { m_engine.reset(); });
    m_worker.finish();
}

Result<> EngineWorker::reopenNow()
{
    TRY_LET(engine, m_open());
    m_engine = std::move(engine);
    return {};
}

} // namespace plumbline
