#include "lifecycle/review/revised_folder.h"

#include "base/tr.h"

#include <QFileInfo>

namespace plumbline {

Result<RevisedFolder> RevisedFolder::write(const ProjectFolder &project, const CodeChange &change,
                                           Revision revision)
{
    TRY_LET(files,
            change.contentOf(project.folder, revision, {".sql", ".lkml", ".lookml", ".md", ".yml", ".yaml"}));
    RevisedFolder revised{project, std::make_shared<QTemporaryDir>()};
    revised.project.folder = revised.copy->path();
    for (const auto &[path, bytes] : files.asKeyValueRange()) {
        QFile file(revised.copy->filePath(path));
        if (!revised.copy->isValid() || !QFileInfo(file).dir().mkpath(".") ||
            !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            return Error{Tr::tr("No temporary copy of %1 could be written.").arg(path)};
    }
    return revised;
}

} // namespace plumbline
