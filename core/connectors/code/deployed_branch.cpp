#include "connectors/code/deployed_branch.h"

#include "base/tr.h"
#include "connectors/code/git_handle.h"

#include <QStringList>

namespace plumbline {
namespace {

/// With origin first.
QStringList remoteNames(git_repository *repository)
{
    QStringList names = {"origin"};
    git_strarray remotes{};
    if (git_remote_list(&remotes, repository) == 0) {
        for (size_t index = 0; index < remotes.count; ++index)
            names << QString::fromUtf8(remotes.strings[index]);
        git_strarray_dispose(&remotes);
    }
    names.removeDuplicates();
    return names;
}

/// Followed through symbolic references. Empty if none leads to a commit.
QString firstExisting(git_repository *repository, const QStringList &references)
{
    for (const QString &name : references) {
        GitHandle<git_reference, git_reference_free> named;
        GitHandle<git_reference, git_reference_free> direct;
        if (git_reference_lookup(named.out(), repository, name.toUtf8()) == 0 &&
            git_reference_resolve(direct.out(), named.get()) == 0)
            return QString::fromUtf8(git_reference_name(direct.get()));
    }
    return {};
}

QStringList onEachRemote(git_repository *repository, const QString &name)
{
    QStringList references;
    for (const QString &remote : remoteNames(repository))
        references << "refs/remotes/" + remote + '/' + name;
    return references;
}

/// Where a branch of this name may be, best first.
QStringList placesOfBranch(git_repository *repository, const QString &branch)
{
    const QString local = "refs/heads/" + branch;
    QStringList references;
    git_buf upstream{};
    if (git_branch_upstream_name(&upstream, repository, local.toUtf8()) == 0)
        references = QStringList(QString::fromUtf8(upstream.ptr)).filter("refs/remotes/");
    git_buf_dispose(&upstream);
    return references << onEachRemote(repository, branch) << local << "refs/remotes/" + branch;
}

QString mainReference(git_repository *repository)
{
    QStringList references = onEachRemote(repository, "HEAD") + placesOfBranch(repository, "main") +
                             placesOfBranch(repository, "master");
    const QString current = firstExisting(repository, {"HEAD"});
    if (current.startsWith("refs/heads/"))
        references << placesOfBranch(repository, current.section('/', 2));
    return firstExisting(repository, references << "HEAD");
}

} // namespace

Result<QString> deployedReference(git_repository *repository, const QString &branch)
{
    if (branch.isEmpty())
        return mainReference(repository);
    QString reference = firstExisting(repository, placesOfBranch(repository, branch));
    if (reference.isEmpty())
        return Error{Tr::tr("The repository has no branch %1. Fetch it, or correct the project's branch in "
                            "plumbline.yml.")
                         .arg(branch)};
    return reference;
}

} // namespace plumbline
