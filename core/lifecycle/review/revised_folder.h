#pragma once

#include "connectors/code/code_change.h"
#include "lineage/readers/project_folder.h"

#include <QTemporaryDir>

#include <memory>

namespace plumbline {

/// A temporary copy of a project's code on one side of a change, for the readers that take a folder.
struct RevisedFolder
{
    static Result<RevisedFolder> write(const ProjectFolder &project, const CodeChange &change,
                                       Revision revision);

    ProjectFolder project; ///< Its `folder` is the copy.
    std::shared_ptr<QTemporaryDir> copy;
};

} // namespace plumbline
