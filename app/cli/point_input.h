#pragma once

#include "command.h"
#include "detect/point_files/point_file.h"

namespace plumbline::cli {

/// `FILE`, and the options that settle what is ambiguous in it.
QList<Parameter> pointFileParameters(const QString &columns);

/// None, after saying why, if an option has a value that it does not take.
std::optional<PointFileOptions> pointFileOptions(const Invocation &invocation);

Result<QList<FilePoint>> readPoints(const Invocation &invocation, const PointFileOptions &options);

} // namespace plumbline::cli
