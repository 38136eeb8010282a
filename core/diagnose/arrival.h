#pragma once

#include "diagnose/case.h"

namespace plumbline {

/// When a model's missing rows landed, by a loader's column.
struct Arrival
{
    QString loadColumn;
    QString query;
    Rows figures; ///< late_rows, which landed after newer ones had; late_loads; first_load.
};

/// None if no input's loader dates the rows.
Result<std::optional<Arrival>> readArrival(const DamagedModel &model, const Column &watermark);

} // namespace plumbline
