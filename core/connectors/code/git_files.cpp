#include "connectors/code/git_files.h"

#include "base/tr.h"
#include "connectors/code/git_handle.h"

#include <QDir>

namespace plumbline {

namespace {

/// What a revision holds at a path.
struct RevisedObject
{
    GitHandle<git_repository, git_repository_free> repository;
    GitHandle<git_object, git_object_free> object;

    Result<> find(const QString &projectFolder, const QString &revision, const QString &path,
                  git_object_t type)
    {
        if (git_repository_open_ext(repository.out(), QFile::encodeName(projectFolder),
                                    GIT_REPOSITORY_OPEN_CROSS_FS, nullptr) == 0) {
            const QDir root(
                QDir(QFile::decodeName(git_repository_workdir(repository.get()))).canonicalPath());
            const QString fromRoot = root.relativeFilePath(QDir(projectFolder).canonicalPath() + '/' + path);
            const QString name = revision + ':' + (fromRoot == "." ? QString() : QDir::cleanPath(fromRoot));
            if (git_revparse_single(object.out(), repository.get(), name.toUtf8()) == 0 &&
                git_object_type(object.get()) == type)
                return {};
        }
        return Error{Tr::tr("It cannot be read at the commit %1 (%2).").arg(revision, lastGitError())}.at(
            QDir(projectFolder).filePath(path));
    }
};

} // namespace

Result<QStringList> listFilesAt(const QString &projectFolder, const QString &revision)
{
    RevisedObject folder;
    TRY(folder.find(projectFolder, revision, {}, GIT_OBJECT_TREE));
    QStringList paths;
    const auto note = [](const char *parent, const git_tree_entry *entry, void *found) {
        const git_filemode_t mode = git_tree_entry_filemode(entry);
        if (mode == GIT_FILEMODE_BLOB || mode == GIT_FILEMODE_BLOB_EXECUTABLE)
            static_cast<QStringList *>(found)->append(QString::fromUtf8(parent) +
                                                      QString::fromUtf8(git_tree_entry_name(entry)));
        return 0;
    };
    if (git_tree_walk(reinterpret_cast<git_tree *>(folder.object.get()), GIT_TREEWALK_PRE, note, &paths) != 0)
        return Error{lastGitError()}.at(projectFolder);
    return paths;
}

Result<QByteArray> readFileAt(const QString &projectFolder, const QString &revision, const QString &path)
{
    RevisedObject file;
    TRY(file.find(projectFolder, revision, path, GIT_OBJECT_BLOB));
    const auto *blob = reinterpret_cast<git_blob *>(file.object.get());
    return QByteArray(static_cast<const char *>(git_blob_rawcontent(blob)),
                      static_cast<qsizetype>(git_blob_rawsize(blob)));
}

} // namespace plumbline
