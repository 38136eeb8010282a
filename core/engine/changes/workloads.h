#pragma once

#include "lifecycle/waves/inventory_file.h"

namespace plumbline {

class Workspace;

/// A workload that is to move.
struct WorkloadRequest
{
    static constexpr qsizetype mostInWave = 1000;

    QString name;
    QString from; ///< A connection or an offline side, as is `to`.
    QString to;
    QString inventory; ///< A CSV file; empty for the graph.
    QStringList
        schemas; ///< Each `source`, or `source=target`. Of the graph, only these move; by default all.
    QStringList ignored; ///< Patterns of columns.
    qsizetype size = 25;
    Seconds freshFor = WavePlan().freshFor;
    QString tolerance = WavePlan().tolerance;
    QString by;
};

struct WorkloadPlan
{
    QList<Change> waves; ///< With the ids that they have, or would get.
    QStringList notices;
};

/// With each object's target.
Result<InventoryFile> inventoryOf(Workspace &workspace, const WorkloadRequest &request);

/// Plans what the workload's completed waves have not moved.
Result<WorkloadPlan> planWorkload(Workspace &workspace, const WorkloadRequest &request);
/// Records that plan too, in place of the workload's open waves.
Result<WorkloadPlan> recordWorkload(Workspace &workspace, const WorkloadRequest &request);

/// Refuses what is no share of a float's size that Plumbline can keep to.
Result<double> toleranceWritten(const QString &text);

} // namespace plumbline
