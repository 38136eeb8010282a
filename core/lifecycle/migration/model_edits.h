#pragma once

#include "connectors/code/unified_diff.h"
#include "lineage/estate.h"
#include "model/schema_change.h"

namespace plumbline {

/// What dbt's files need, for the models to go on as before a change of one table.
struct ModelEdits
{
    QString project; ///< Its path.
    QList<FileChange> changes;
    QStringList assets; ///< The ids of the edited models.
    QStringList notes;  ///< What the edits do beyond that, and what is left to a person.
    /// The SHA-256 of each model that must change, edited here or not, by its path from the repository's
    /// root.
    QMap<QString, QString> code;
};

/// From the deployed branch of the first project that has such a model.
ModelEdits modelEditsFor(const Estate &estate, const Asset &table, const SchemaChange &change);

/// Empty if the asset is no dbt model, or its file cannot be read.
QString deployedCodeOf(const Estate &estate, const QString &asset);

} // namespace plumbline
