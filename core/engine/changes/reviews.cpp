#include "engine/changes/reviews.h"

#include "connectors/code/checkout.h"
#include "connectors/code/diff_fitting.h"
#include "connectors/code/github.h"
#include "engine/documents.h"
#include "engine/exports/secret_filter.h"
#include "engine/workspace.h"
#include "lifecycle/review/review_text.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

constexpr qsizetype mostReviewsKept = 50;
constexpr qsizetype mostConsequencesKept = 200;

/// Those of the projects and of the workspace; first the one that the command was given in.
Result<QStringList> repositoriesOf(const Settings &settings)
{
    QStringList roots;
    for (const ProjectSettings &project : settings.projects + settings.otherProjects)
        roots << repositoryRootOf(project.folder);
    roots << repositoryRootOf(settings.folder) << repositoryRootOf(QDir::currentPath());
    if (roots.count(roots.last()) > 1)
        roots.prepend(roots.last());
    roots.removeAll(QString());
    roots.removeDuplicates();
    if (roots.isEmpty())
        return Error{Tr::tr("Neither the workspace nor any of its projects is in a Git repository.")};
    return roots;
}

Result<CodeChange> changeInAnyRepository(const QStringList &roots, const QString &range)
{
    Result<CodeChange> first = readCodeChange(roots.first(), range);
    for (const QString &root : first ? QStringList() : roots.sliced(1)) {
        if (Result<CodeChange> other = readCodeChange(root, range))
            return other;
    }
    return first;
}

struct PullRequestName
{
    QString repository; ///< If its URL was given.
    qint64 number = 0;
};

/// Seven digits may be a commit.
std::optional<PullRequestName> pullRequestNamed(const QString &subject)
{
    static const QRegularExpression name(
        R"(\A(?|https?://[^/]+/([^/]+/[^/]+)/pull/(\d{1,9})(?:[/?#].*)?|()#(\d{1,9})|()(\d{1,6}))\z)");
    const auto match = name.match(subject);
    return match.hasMatch()
               ? std::optional(PullRequestName{match.captured(1), match.captured(2).toLongLong()})
               : std::nullopt;
}

Result<ConnectionSettings> codeHostFor(const Settings &settings, const PullRequestName &pull,
                                       const QString &via)
{
    QStringList hosts;
    for (const ConnectionSettings &connection : settings.connections) {
        if (connection.type == "github" && (via.isEmpty() || connection.name == via) &&
            (pull.repository.isEmpty() ||
             connection.options.value("repository").compare(pull.repository, Qt::CaseInsensitive) == 0))
            hosts << connection.name;
    }
    if (hosts.size() == 1)
        return settings.connections[hosts.first()];
    return Error{
        hosts.isEmpty()
            ? Tr::tr("No connection of the type `github` leads to that pull request. Add one with `plumb "
                     "connect github`.")
            : Tr::tr("Several connections lead to GitHub: %1. Choose one with --via.").arg(hosts.join(", "))};
}

/// From the clone if that has its commits; else its files are fetched, and laid over the deployed branch.
Result<CodeChange> changeOfPullRequest(const Settings &settings, const QString &connection, GitHub &host,
                                       qint64 number, const ProposedChange &pull)
{
    TRY_LET(roots, repositoriesOf(settings));
    if (Result<CodeChange> local = changeInAnyRepository(roots, pull.base + "..." + pull.head))
        return local;
    const QList<ProjectSettings> projects = settings.projects + settings.otherProjects;
    const auto hosted = std::ranges::find(projects, connection, &ProjectSettings::codeHost);
    const ProjectSettings project =
        hosted == projects.end() ? ProjectSettings{.folder = roots.first()} : *hosted;
    TRY_LET(checkout, Checkout::open(project.folder, project.branch));
    TRY_LET(files, host.changedFilesOf(number, pull));
    return CodeChange{repositoryRootOf(project.folder), checkout->commit(), pull.head, files};
}

/// A file's text can hold anything, and a review quotes from it.
Result<CodeReview> withoutAnySecret(Workspace &workspace, const CodeReview &review)
{
    return fromJson<CodeReview>(workspace.secretFilter().masked(toJson(review)));
}

Result<> keepReview(Workspace &workspace, CodeReview review)
{
    for (ReviewFinding &finding : review.findings)
        finding.consequences = finding.consequences.mid(0, mostConsequencesKept);
    Store &store = workspace.store();
    return store.write([&]() -> Result<> {
        TRY(store.putDocument(document::review, review.subject, toJson(review).toObject()));
        TRY_LET(kept, storedReviews(workspace));
        for (const CodeReview &old : kept.mid(mostReviewsKept))
            TRY(store.removeDocument(document::review, old.subject));
        return {};
    });
}

Result<CodeReview> keptReviewOf(Workspace &workspace, const CodeChange &change, const ReviewAids &aids,
                                const CodeReview &label)
{
    TRY_LET(review, reviewCodeChange(workspace, change, aids));
    review.subject = label.subject;
    review.title = label.title;
    review.url = label.url;
    TRY_LET(masked, withoutAnySecret(workspace, review));
    TRY(keepReview(workspace, masked));
    return masked;
}

Result<ReviewOutcome> reviewPullRequest(Workspace &workspace, const PullRequestName &name,
                                        const ReviewRequest &request)
{
    constexpr Seconds timeLimit(60);
    TRY_LET(settings, codeHostFor(workspace.settings(), name, request.via));
    TRY_LET(connection, resolveConnection(settings, workspace.vault()));
    GitHub host(connection, timeLimit);
    TRY_LET(pull, host.pullRequest(name.number));
    TRY_LET(change, changeOfPullRequest(workspace.settings(), settings.name, host, name.number, pull));
    const QString subject = connection.options.value("repository") + '#' + QString::number(name.number);
    TRY_LET(review, keptReviewOf(workspace, change, request.aids, {subject, pull.title, pull.url}));
    if (!request.comments || connection.options.value("read_only") == "true")
        return ReviewOutcome{review};
    // A slow review of an earlier push must not replace that of a later one.
    const Result<ProposedChange> now = host.pullRequest(name.number);
    const Result<QString> url = !now ? now.error()
                                : now->head != pull.head
                                    ? Error{Tr::tr("The pull request has a newer commit.")}
                                    : host.keepComment(name.number, "<!-- plumbline-review -->",
                                                       reviewMarkdown(review, workspace.settings().timezone));
    return url ? ReviewOutcome{review, *url} : ReviewOutcome{review, {}, url.error().message};
}

} // namespace

Result<ReviewOutcome> runReview(Workspace &workspace, const ReviewRequest &request)
{
    TRY(workspace.requireLive());
    const QString subject = request.subject.trimmed();
    if (!request.aids.schemas.base.isEmpty() && request.aids.schemas.head.isEmpty())
        return Error{Tr::tr("To compare data, give the schema in which the head was built too.")};
    if (const auto pull = pullRequestNamed(subject))
        return reviewPullRequest(workspace, *pull, request);
    TRY_LET(roots, repositoriesOf(workspace.settings()));
    TRY_LET(change, changeInAnyRepository(roots, subject));
    TRY_LET(review, keptReviewOf(workspace, change, request.aids, {subject, change.title}));
    return ReviewOutcome{review};
}

Result<std::optional<CodeReview>> reviewOfDiff(Workspace &workspace, const QString &diff)
{
    const Result<QList<FileEdits>> edits = diff.contains("\nrename from ") ? Error() : readDiff(diff);
    const Settings &settings = workspace.settings();
    for (const ProjectSettings &project :
         edits ? settings.projects + settings.otherProjects : QList<ProjectSettings>()) {
        const auto checkout = Checkout::open(project.folder, project.branch);
        const Result<QList<FileChange>> applied =
            checkout ? changesOnDeployed(*edits, **checkout) : checkout.error();
        if (!applied)
            continue;
        const QString root = repositoryRootOf(project.folder);
        CodeChange change{root.isEmpty() ? QDir(project.folder).canonicalPath() : root,
                          (*checkout)->commit()};
        for (const FileChange &file : *applied)
            change.files << ChangedFile{file.path, file.before,
                                        file.isDeleted ? std::nullopt : std::optional(file.after)};
        TRY_LET(review, reviewCodeChange(workspace, change));
        return review;
    }
    return std::nullopt;
}

Result<QList<CodeReview>> storedReviews(Workspace &workspace)
{
    TRY_LET(stored, loadDocuments<CodeReview>(workspace.store(), document::review));
    QList<CodeReview> reviews = stored.values();
    std::ranges::stable_sort(reviews, std::greater{}, &CodeReview::at);
    return reviews;
}

} // namespace plumbline
