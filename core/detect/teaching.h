#pragma once

#include "base/times.h"
#include "detect/band.h"
#include "model/incident.h"
#include "model/schema_change.h"

#include <QHash>

namespace plumbline {

/// What incidents and people have taught the monitors.
struct Teaching
{
    QHash<Metric, QList<Lesson>> lessons;
    QHash<QString, QList<Lesson>> quietByAsset;
    QHash<Metric, Sensitivity> sensitivities;
    /// The dismissed failures that are no points, by their monitor and the time at which they began.
    QHash<std::pair<QString, qint64>, Dismissal> dismissals;

    /// By asset: what its approved migrations do, which is no news.
    QHash<QString, QList<SchemaChange>> migrations;

    /// Adds what is known of one series to `options`. Each of its points stands for `span` of time.
    BandOptions appliedTo(BandOptions options, const Metric &metric, const QString &asset,
                          Seconds span) const;
    std::optional<Dismissal> dismissalOf(const MonitorStatus &status) const;
};

} // namespace plumbline
