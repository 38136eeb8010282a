#pragma once

#include "model/incident.h"

namespace plumbline {

/// A detail of a cause whose fix leaves the origin's rows as they are, and mends what reads them.
inline const QString originStays = QStringLiteral("origin_stays");

/// Starts the `monitor` of a signal that no monitor will measure again. Its `query` is a check.
inline const QString lookoutPrefix = QStringLiteral("lookout:");

/// Likewise, for what may be so by design: a dismissal holds for as long as the table is watched.
inline const QString designPrefix = QStringLiteral("lookout:design:");

inline bool isOfLookout(const Signal &signal)
{
    return signal.monitor.startsWith(lookoutPrefix);
}

/// The diagnosis's checks prove it over, and not its monitor.
inline bool isProvenByChecks(const Signal &signal, const Diagnosis &diagnosis)
{
    return isOfLookout(signal) ||
           (diagnosis.cause.details.contains(originStays) && signal.asset == diagnosis.origin);
}

} // namespace plumbline
