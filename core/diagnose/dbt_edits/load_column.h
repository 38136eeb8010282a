#pragma once

#include "diagnose/case.h"
#include "diagnose/dbt_edits/text_edits.h"
#include "sql/select_reader.h"

namespace plumbline {

/// The column in which a loader records when, or in which load, a row landed.
struct LoadColumn
{
    Column column;
    QString sql;
    QString inputName;         ///< Of the table that has it, as SQL.
    bool marksUpdates = false; ///< Its loader is known to stamp a changed row anew.
};

std::optional<LoadColumn> loadColumnOf(const TableInfo &table, const DbtNode &input, const Dialect &dialect);

/// That of the one table which the model reads, if there is one.
Result<std::optional<LoadColumn>> findLoadColumn(const DamagedModel &model);

/// Edits to `text` that pass the column through each SELECT of `chain` to its output. `compiled` is the
/// same chain with its macros expanded. None if a SELECT gives that name to something else.
std::optional<QList<TextEdit>> carryThrough(const LoadColumn &load, const QString &text,
                                            const QList<SimpleSelect> &chain,
                                            const QList<SimpleSelect> &compiled);

/// When a load happened, from the column's value: a time, or seconds or milliseconds since the epoch.
QDateTime loadTime(const QString &value);

} // namespace plumbline
