#pragma once

#include "lifecycle/review/code_review.h"
#include "lineage/blast_radius.h"

namespace plumbline {

struct DiffChange
{
    Fault fault;
    QString type; ///< column_drop, column_rename, column_type_change, table_drop or model_refactor
    QString file;
};

struct DiffChanges
{
    QList<DiffChange> changes;
    /// Changed code that defines no asset, such as a macro, and altered tables that the graph lacks.
    QStringList unmatched;
};

DiffChanges changesInReview(const Graph &graph, const CodeReview &review);

/// From a diff alone, where its files are not at hand.
/// What a unified diff does to the assets that its files define, and to those that its new DDL names. A
/// change is narrowed to a column only where nothing else can differ.
Result<DiffChanges> changesInDiff(const Graph &graph, const QString &diff);

} // namespace plumbline
