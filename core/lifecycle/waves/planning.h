#pragma once

#include "lifecycle/waves/inventory.h"

namespace plumbline {

struct PlannedWave
{
    QList<MovedObject> objects; ///< Each after its inputs.
    QStringList readers;        ///< All of whose inputs are among them.
    QList<qsizetype> after;     ///< The earlier waves that hold their inputs.
};

/// No object comes before its inputs, and the inputs of one reader share a wave, with all that lies between
/// them. Only for that does a wave get more than `size` objects. What money is paid from goes as late as it
/// can.
QList<PlannedWave> planWaves(const Inventory &inventory, qsizetype size);

} // namespace plumbline
