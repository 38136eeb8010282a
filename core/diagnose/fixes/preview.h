#pragma once

#include "diagnose/probed_table.h"

namespace plumbline {

/// Compares all of a table with `select`, which gives what it would hold: its rows, and the sums of its
/// amount and of `summed`. What stands in the way is the preview's `problem`.
Preview previewOf(const ProbedTable &table, const QString &select, const QList<Column> &summed = {});

/// The table's rows that meet `kept`, with some columns replaced by SQL, as a SELECT.
QString selectWith(const ProbedTable &table, const QMap<QString, QString> &replaced,
                   const QString &kept = {});

} // namespace plumbline
