#pragma once

#include "lifecycle/review/code_review.h"
#include "lineage/fragment.h"
#include "lineage/graph.h"
#include "lineage/readers/project_folder.h"
#include "lineage/readers/singlestore/definitions.h"

namespace plumbline {

/// A folder of SingleStore's pipelines, on both sides of a change.
class RevisedPipelines
{
public:
    static Result<RevisedPipelines> read(const ProjectFolder &before, const ProjectFolder &after);

    /// That of the base, so that what a pipeline stops loading is still linked; but its views read what they
    /// will.
    Fragment lineage() const;
    /// `graph` holds that lineage, and `folder` runs from the repository's root.
    Alterations review(const Graph &graph, const QString &folder) const;

private:
    struct State
    {
        Fragment fragment;
        singlestore::Definitions definitions;
    };

    static Result<State> readState(const ProjectFolder &project);

    QString m_path;
    State m_before;
    State m_after;
};

} // namespace plumbline
