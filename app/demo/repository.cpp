#include "demo/repository.h"

#include "base/tr.h"

#include <QScopeGuard>

#include <git2.h>

#include <memory>

namespace plumbline::demo {
namespace {

Result<> gitCall(int status)
{
    if (status >= 0)
        return {};
    const git_error *error = git_error_last();
    return Error{Tr::tr("The demo's repository could not be written: %1").arg(error ? error->message : "")};
}

/// Calls a libgit2 function that makes an object through its first argument.
template <typename T, typename Make, typename... Arguments>
Result<std::shared_ptr<T>> gitMake(void (*release)(T *), Make make, Arguments... arguments)
{
    T *object = nullptr;
    TRY(gitCall(make(&object, arguments...)));
    return std::shared_ptr<T>(object, release);
}

Result<> commitAll(git_repository *repository, const QString &subject, const QDateTime &when)
{
    TRY_LET(index, gitMake(git_index_free, git_repository_index, repository));
    git_oid id;
    TRY(gitCall(git_index_add_all(index.get(), nullptr, GIT_INDEX_ADD_DEFAULT, nullptr, nullptr)));
    TRY(gitCall(git_index_write(index.get())));
    TRY(gitCall(git_index_write_tree(&id, index.get())));
    TRY_LET(tree, gitMake(git_tree_free, git_tree_lookup, repository, &id));
    TRY_LET(author, gitMake(git_signature_free, git_signature_new, "Owner", "owner@example.com",
                            when.toSecsSinceEpoch(), 0));

    std::shared_ptr<git_commit> parent;
    if (git_reference_name_to_id(&id, repository, "HEAD") == 0) {
        TRY_LET(head, gitMake(git_commit_free, git_commit_lookup, repository, &id));
        parent = head;
    }
    const git_commit *parents = parent.get();
    return gitCall(git_commit_create(&id, repository, "HEAD", author.get(), author.get(), nullptr,
                                     QString(subject + '\n').toUtf8(), tree.get(), parent ? 1 : 0, &parents));
}

} // namespace

Result<> commitFiles(const QString &folder, const QString &subject, const QDateTime &when)
{
    git_libgit2_init();
    const auto shutdown = qScopeGuard(git_libgit2_shutdown);
    git_repository_init_options options;
    git_repository_init_options_init(&options, GIT_REPOSITORY_INIT_OPTIONS_VERSION);
    options.flags = GIT_REPOSITORY_INIT_MKPATH;
    options.initial_head = "main";
    const QByteArray path = folder.toUtf8();
    TRY_LET(repository, gitMake(git_repository_free, git_repository_init_ext, path.constData(), &options));
    return commitAll(repository.get(), subject, when);
}

Result<> commitDiff(const QString &folder, const QString &diff, const QString &subject, const QDateTime &when)
{
    git_libgit2_init();
    const auto shutdown = qScopeGuard(git_libgit2_shutdown);
    const QByteArray path = folder.toUtf8();
    const QByteArray text = diff.toUtf8();
    TRY_LET(repository, gitMake(git_repository_free, git_repository_open, path.constData()));
    TRY_LET(patch,
            gitMake(git_diff_free, git_diff_from_buffer, text.constData(), static_cast<size_t>(text.size())));
    TRY(gitCall(git_apply(repository.get(), patch.get(), GIT_APPLY_LOCATION_WORKDIR, nullptr)));
    return commitAll(repository.get(), subject, when);
}

} // namespace plumbline::demo
