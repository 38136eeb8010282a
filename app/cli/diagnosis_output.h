#pragma once

#include "model/incident.h"

namespace plumbline::cli {

enum class Length { Brief, Whole };

/// Labelled rows: where and when it began.
QList<QStringList> originRows(const Incident &incident);
/// The cause, its evidence, what would settle it, and the remedy.
QList<QStringList> causeRows(const Incident &incident);
/// The investigation's findings, and what became of the other causes.
QList<QStringList> investigationRows(const Incident &incident, Length length);

} // namespace plumbline::cli
