#pragma once

#include "base/result.h"
#include "lineage/estate.h"

namespace plumbline {

/// A governed metric, from a dbt project or from plumbline.yml. It must not outlive either.
struct Definition
{
    SemanticMetric metric; ///< One of plumbline.yml has no measure.
    const Project *project = nullptr;
    const DefinitionSettings *declared = nullptr;

    /// For people: `sum(fare) of rentals where ...`.
    QString text() const;
    /// The file that has it.
    QString place() const;
};

/// By their names; plumbline.yml's take the place of dbt's.
QMap<QString, Definition> definitionsOf(const Estate &estate, const Settings &settings);

/// By its name or label, in any case. The error says that nothing defines it, and what is defined.
Result<Definition> findDefinition(const QMap<QString, Definition> &definitions, const QString &name);

} // namespace plumbline
