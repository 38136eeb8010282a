#pragma once

#include "lifecycle/review/code_review.h"
#include "lifecycle/review/revised_project.h"

namespace plumbline {

struct DbtAlterations : Alterations
{
    QHash<QString, QStringList> formerColumns; ///< By unique id.
    QStringList changedModels;                 ///< Unique ids of those that are on both sides.
};

/// What a change does to the models, seeds, macros and properties of one project. `graph` is the workspace's.
DbtAlterations reviewDbtProject(const RevisedProject &revised, const CodeChange &change, const Graph &graph);

} // namespace plumbline
