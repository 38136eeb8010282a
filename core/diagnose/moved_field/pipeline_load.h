#pragma once

#include "diagnose/case.h"
#include "lineage/readers/singlestore/pipeline.h"

namespace plumbline::moved_field {

/// The SingleStore pipeline that loads a table.
struct PipelineLoad
{
    Asset asset;
    ProjectSettings project;
    QString file; ///< From the project's folder.
    singlestore::Pipeline definition;

    /// The paths of the fields that a column is made from.
    QStringList pathsOf(const QString &column) const;
    /// Null unless a field goes straight into that column or variable.
    const singlestore::Mapping *mappingInto(const QString &target) const;
};

/// As the project's folder has it. None if no pipeline loads the origin, or several do.
std::optional<PipelineLoad> pipelineOf(const Case &subject);

/// The name of the one Kafka topic from which the origin is loaded; else empty.
QString topicOf(const Case &subject);

} // namespace plumbline::moved_field
