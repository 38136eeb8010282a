#pragma once

#include "lineage/blast_radius.h"
#include "model/change.h"

#include <functional>

namespace plumbline {

/// The SQL of the dbt model that an asset is; empty for any other asset.
using ModelCode = std::function<QString(const QString &asset)>;

struct Consequences
{
    QList<Consequence> all; ///< In the order of a blast radius.
    QStringList gaps;       ///< Why there may be more.

    /// Something fails, or a reader is reached.
    bool breakSomething() const;
};

/// What becomes of a fault's columns, or of its whole asset. dbt's own models follow a table that has moved.
enum class Fate { Wrong, Gone, Moved };

Consequences consequencesOf(const Graph &graph, const Fault &fault, Fate fate, const ModelCode &codeOf,
                            const RadiusOptions &options);

/// The names and words of SQL with Jinja, outside its comments; in lower case.
QSet<QString> wordsOfCode(const QString &code);

} // namespace plumbline
