#pragma once

#include "diagnose/moved_field/pipeline_load.h"

namespace plumbline::moved_field {

/// Where a pipeline must start again to reload all since some time.
struct ReplayOffsets
{
    QMap<int, qint64> byPartition; ///< Empty if nothing tells.
    QDateTime from;                ///< Rows from then on are loaded again; invalid for all that is kept.
    QString explanation;
    QString warning;

    /// What follows SET OFFSETS.
    QString sql() const;
};

/// From Kafka by time, or else from the cursors that scans have recorded.
ReplayOffsets offsetsBefore(const Case &subject, const PipelineLoad &pipeline, const QDateTime &time);

} // namespace plumbline::moved_field
