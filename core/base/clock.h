#pragma once

#include <QDateTime>

#include <functional>

namespace plumbline {

/// Tells the time. Tests and the demo's history pass their own.
using Clock = std::function<QDateTime()>;

inline Clock systemClock()
{
    return [] { return QDateTime::currentDateTimeUtc(); };
}

} // namespace plumbline
