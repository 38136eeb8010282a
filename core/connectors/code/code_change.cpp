#include "connectors/code/code_change.h"

#include "base/files.h"
#include "base/text.h"
#include "base/text_files.h"
#include "base/tr.h"
#include "connectors/code/git_handle.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

bool endsInAny(const QString &path, const QStringList &suffixes)
{
    return std::ranges::any_of(
        suffixes, [&](const QString &suffix) { return path.endsWith(suffix, Qt::CaseInsensitive); });
}

/// With a closing slash; empty for the root itself, and none for a folder outside it.
std::optional<QString> prefixOfFolder(const QString &root, const QString &folder)
{
    const QString canonical = QDir(folder).canonicalPath();
    const QString path = QDir(root).relativeFilePath(canonical.isEmpty() ? folder : canonical);
    if (path.section('/', 0, 0) == "..")
        return std::nullopt;
    return path.isEmpty() || path == "." ? QString() : QString(path + '/');
}

bool holdsContent(unsigned mode)
{
    return mode == GIT_FILEMODE_BLOB || mode == GIT_FILEMODE_BLOB_EXECUTABLE;
}

class ReviewedRepository
{
public:
    using Object = GitHandle<git_object, git_object_free>;

    explicit ReviewedRepository(QString root) : m_root(std::move(root)) {}

    Result<> open() { return check(git_repository_open(m_repository.out(), QFile::encodeName(m_root))); }

    Result<git_oid> commitNamed(const QString &name) const
    {
        Object commit;
        if (git_revparse_single(commit.out(), m_repository.get(), QString(name + "^{commit}").toUtf8()) != 0)
            return Error{Tr::tr("It has no commit '%1'. Fetch it first; a CI job may need the whole history.")
                             .arg(name)}
                .at(m_root);
        return *git_object_id(commit.get());
    }

    QString titleOf(const git_oid &id) const
    {
        GitHandle<git_commit, git_commit_free> commit;
        return git_commit_lookup(commit.out(), m_repository.get(), &id) == 0
                   ? QString::fromUtf8(git_commit_summary(commit.get()))
                   : QString();
    }

    Result<git_oid> partingOf(const git_oid &base, const git_oid &head) const
    {
        git_oid parting;
        if (git_merge_base(&parting, m_repository.get(), &base, &head) != 0)
            return Error{Tr::tr("The two commits have no common ancestor here. If the clone is shallow, run "
                                "`git fetch --unshallow`.")}
                .at(m_root);
        return parting;
    }

    /// With no `head`, up to the files on disk.
    Result<QList<ChangedFile>> filesBetween(const QString &base, const QString &head) const
    {
        Object from;
        Object to;
        GitHandle<git_diff, git_diff_free> diff;
        git_diff_options options;
        git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
        options.flags = GIT_DIFF_INCLUDE_UNTRACKED | GIT_DIFF_RECURSE_UNTRACKED_DIRS |
                        GIT_DIFF_IGNORE_SUBMODULES | GIT_DIFF_IGNORE_FILEMODE;
        TRY(findTree(from, base));
        TRY(head.isEmpty() ? Result<>() : findTree(to, head));
        TRY(check(
            head.isEmpty()
                ? git_diff_tree_to_workdir_with_index(diff.out(), m_repository.get(), treeOf(from), &options)
                : git_diff_tree_to_tree(diff.out(), m_repository.get(), treeOf(from), treeOf(to), &options)));
        if (git_diff_num_deltas(diff.get()) > CodeChange::mostFiles)
            return Error{Tr::tr("More than the limit of %1 files have changed.")
                             .arg(groupedText(CodeChange::mostFiles))};
        QList<ChangedFile> files;
        for (size_t at = 0; at < git_diff_num_deltas(diff.get()); ++at) {
            const git_diff_delta &delta = *git_diff_get_delta(diff.get(), at);
            const QString path = QString::fromUtf8(delta.new_file.path);
            TRY_LET(before, contentIn(delta.old_file, path, false));
            TRY_LET(after, contentIn(delta.new_file, path, head.isEmpty()));
            if (before || after)
                files << ChangedFile{path, before, after};
        }
        return files;
    }

    Result<QMap<QString, QByteArray>> filesAt(const QString &commit, const QString &prefix,
                                              const QStringList &suffixes) const
    {
        Object folder;
        QMap<QString, git_oid> blobs;
        if (git_revparse_single(folder.out(), m_repository.get(), QString(commit + ':' + prefix).toUtf8()) ==
                0 &&
            git_object_type(folder.get()) == GIT_OBJECT_TREE) {
            const auto note = [](const char *parent, const git_tree_entry *entry, void *found) {
                if (holdsContent(git_tree_entry_filemode(entry)))
                    static_cast<QMap<QString, git_oid> *>(found)->insert(
                        QString::fromUtf8(parent) + QString::fromUtf8(git_tree_entry_name(entry)),
                        *git_tree_entry_id(entry));
                return 0;
            };
            TRY(check(git_tree_walk(treeOf(folder), GIT_TREEWALK_PRE, note, &blobs)));
        }
        QMap<QString, QByteArray> files;
        for (const auto &[path, id] : blobs.asKeyValueRange()) {
            if (!endsInAny(path, suffixes))
                continue;
            TRY_LET(bytes, blobOf(id, path));
            files.insert(path, bytes);
        }
        return files;
    }

private:
    static git_tree *treeOf(const Object &object) { return reinterpret_cast<git_tree *>(object.get()); }

    Result<> check(int status) const
    {
        if (status != 0)
            return Error{
                Tr::tr("The Git repository cannot be read (%1). Check it with git status and git fsck.")
                    .arg(lastGitError())}
                .at(m_root);
        return {};
    }

    Result<> findTree(Object &tree, const QString &commit) const
    {
        return check(
            git_revparse_single(tree.out(), m_repository.get(), QString(commit + "^{tree}").toUtf8()));
    }

    Result<QByteArray> blobOf(const git_oid &id, const QString &path) const
    {
        GitHandle<git_odb, git_odb_free> objects;
        GitHandle<git_blob, git_blob_free> blob;
        size_t size = 0;
        git_object_t type = GIT_OBJECT_ANY;
        TRY(check(git_repository_odb(objects.out(), m_repository.get())));
        TRY(check(git_odb_read_header(&size, &type, objects.get(), &id)));
        if (size > CodeChange::maxFileBytes)
            return Error{Tr::tr("It is larger than %1 MiB.").arg(CodeChange::maxFileBytes / mebibyte)}.at(
                path);
        TRY(check(git_blob_lookup(blob.out(), m_repository.get(), &id)));
        return QByteArray(static_cast<const char *>(git_blob_rawcontent(blob.get())),
                          static_cast<qsizetype>(size));
    }

    Result<std::optional<QByteArray>> contentIn(const git_diff_file &file, const QString &path,
                                                bool isOnDisk) const
    {
        if (!holdsContent(file.mode))
            return std::nullopt;
        if (!isCodeFile(path))
            return QByteArray();
        TRY_LET(bytes,
                isOnDisk ? readFile(m_root + '/' + path, CodeChange::maxFileBytes) : blobOf(file.id, path));
        return bytes;
    }

    QString m_root;
    GitHandle<git_repository, git_repository_free> m_repository;
};

Result<QMap<QString, QByteArray>> filesOnDisk(const QString &folder, const QStringList &suffixes)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator found(folder, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         found.hasNext();) {
        if (const QString path = found.next(); endsInAny(path, suffixes)) {
            TRY_LET(bytes, readFile(path, CodeChange::maxFileBytes));
            files.insert(QDir(folder).relativeFilePath(path), bytes);
        }
    }
    return files;
}

} // namespace

QString ChangedFile::textAt(Revision revision) const
{
    return withLineFeeds(decodeText(at(revision).value_or(QByteArray())));
}

QList<ChangedFile> CodeChange::filesIn(const QString &folder) const
{
    const std::optional<QString> prefix = prefixOfFolder(root, folder);
    QList<ChangedFile> inside;
    for (const ChangedFile &file : files) {
        if (prefix && file.path.startsWith(*prefix))
            inside << ChangedFile{file.path.sliced(prefix->size()), file.before, file.after};
    }
    return inside;
}

Result<QMap<QString, QByteArray>> CodeChange::contentOf(const QString &folder, Revision revision,
                                                        const QStringList &suffixes) const
{
    ReviewedRepository repository(root);
    TRY(base.isEmpty() ? Result<>() : repository.open());
    TRY_LET(content, base.isEmpty()
                         ? filesOnDisk(folder, suffixes)
                         : repository.filesAt(base, prefixOfFolder(root, folder).value_or("../"), suffixes));
    for (const ChangedFile &file : filesIn(folder)) {
        content.remove(file.path);
        if (const auto &bytes = file.at(revision); bytes && endsInAny(file.path, suffixes))
            content.insert(file.path, *bytes);
    }
    // Git itself would not check out a path that leads upwards.
    content.removeIf(
        [](const QMap<QString, QByteArray>::iterator &file) { return file.key().split('/').contains(".."); });
    return content;
}

bool isCodeFile(const QString &path)
{
    return endsInAny(
        path, {".sql", ".ddl", ".py", ".yml", ".yaml", ".lock", ".json", ".csv", ".lkml", ".lookml", ".md"});
}

QString repositoryRootOf(const QString &folder)
{
    GitHandle<git_repository, git_repository_free> repository;
    if (git_repository_open_ext(repository.out(), QFile::encodeName(folder), GIT_REPOSITORY_OPEN_CROSS_FS,
                                nullptr) != 0 ||
        git_repository_is_bare(repository.get()) != 0)
        return {};
    return QDir(QFile::decodeName(git_repository_workdir(repository.get()))).canonicalPath();
}

Result<CodeChange> readCodeChange(const QString &root, const QString &range)
{
    static const QRegularExpression dots(R"(\.{2,3})");
    const QStringList ends = range.split(dots);
    if (ends.size() > 2 || ends.first().isEmpty())
        return Error{Tr::tr("'%1' is no range of commits. Write BASE..HEAD.").arg(range)};
    ReviewedRepository repository(root);
    TRY(repository.open());
    TRY_LET(base, repository.commitNamed(ends.first()));
    TRY_LET(head, repository.commitNamed(ends.value(1).isEmpty() ? "HEAD" : ends[1]));
    TRY_LET(parting, repository.partingOf(base, head));
    CodeChange change{root, QString::fromLatin1(git_oid_tostr_s(&parting))};
    if (ends.size() == 2)
        change.head = QString::fromLatin1(git_oid_tostr_s(&head));
    TRY_LET(files, repository.filesBetween(change.base, change.head));
    change.files = files;
    change.title = ends.size() == 2 ? repository.titleOf(head) : QString();
    return change;
}

} // namespace plumbline
