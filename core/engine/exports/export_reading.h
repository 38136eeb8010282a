#pragma once

#include "engine/exports/exports.h"
#include "lineage/estate.h"
#include "store/store.h"

namespace plumbline {

/// An export that has verified, taken into memory.
struct LoadedExport
{
    ExportLabel label;
    History history;
    Settings settings; ///< With no connection, project or monitor: nothing that could be reached.
    Estate estate;
    std::unique_ptr<Store> store;
};

Result<LoadedExport> loadExport(const QString &path);

} // namespace plumbline
