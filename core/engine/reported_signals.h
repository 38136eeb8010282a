#pragma once

#include "engine/workspace.h"

namespace plumbline {

/// A departure that a client says it has seen.
struct ReportedSignal
{
    Metric metric;
    double value = 0;
    double expected = 0;
    std::optional<qint64> at;
};

struct PlacedReport
{
    std::optional<Point> judged; ///< Plumbline's own point of that metric and time, if it has a band for it.
    bool isDeparture = false;    ///< By that band or, with none, by the client's word.
    QString incident;            ///< Empty if it belongs to none.
    QString reason;              ///< Why not.
};

/// Finds the incident that each belongs to, or opens one, which says that it stands on a client's word.
/// Plumbline's own judgement of the same point outweighs that word. No point is stored, so no band learns
/// from it.
Result<QList<PlacedReport>> placeReports(Workspace &workspace, const QList<ReportedSignal> &reports);

} // namespace plumbline
