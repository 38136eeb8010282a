#pragma once

#include "connectors/code/code_change.h"
#include "connectors/connection_check.h"
#include "connectors/http/http_client.h"
#include "model/activity.h"
#include "model/check.h"
#include "model/pull_request_permit.h"

namespace plumbline {

struct PullRequest
{
    QString url;
};

/// A pull request that is to be reviewed.
struct ProposedChange
{
    QString title;
    QString url;
    QString base; ///< Commits.
    QString head;
};

struct MergedPullRequests
{
    QList<Activity> activities; ///< The id of each is that of the commit which merged it.
    bool areAll = true;
};

struct CiResult
{
    Outcome outcome = Outcome::NotEvaluated; ///< Until all has ended, or something has failed.
    QString summary;
};

/// One repository on GitHub. It changes no branch but one that it makes for a proposal.
class GitHub
{
public:
    GitHub(const Connection &connection, Seconds timeLimit);

    /// An empty name among `branches` is the default one. The newest come first, for as long as the time
    /// limit allows.
    Result<MergedPullRequests> mergedSince(const QDateTime &since, QStringList branches);

    /// Follows from the proposal's id, which is how an earlier try is found.
    static QString branchOf(const QString &proposal);
    /// Open, merged or closed.
    Result<std::optional<PullRequest>> pullRequestOf(const QString &proposal);
    /// Commits the diff on top of `base`, or of the default branch, and asks for it to be merged there. After
    /// any failure it may be called again: it takes up what is already there.
    Result<PullRequest> open(PullRequestPermit permit, QString base);

    /// Of the workflows that a push of `commit` started, its statuses and, if the token may read them, other
    /// apps' checks.
    Result<CiResult> ciOf(const QString &commit);

    Result<ProposedChange> pullRequest(qint64 number);
    /// For a clone that lacks its commits.
    Result<QList<ChangedFile>> changedFilesOf(qint64 number, const ProposedChange &change);
    /// Makes `body` the text of this token's one comment that starts with `mark`. Gives the comment's URL.
    Result<QString> keepComment(qint64 number, const QString &mark, const QString &body);

    Result<ConnectionCheck> check();

private:
    struct File
    {
        QString mode = "100644";
        std::optional<QByteArray> content;
    };

    Result<QJsonValue> get(const QString &path);
    Result<QJsonValue> answerOf(const HttpReply &reply) const;
    Result<QString> defaultBranch();
    Result<QStringList> filesOf(qint64 pullRequest);
    /// The list `member` of all pages.
    Result<QJsonArray> allListed(const QString &path, const HttpFields &query, const QString &member);

    /// Empty if there is no such branch.
    Result<QString> headOf(const QString &branch);
    Result<QByteArray> contentAt(const QString &path, const QString &commit);
    /// Oldest first.
    Result<QJsonArray> ownComments(qint64 number, const QString &mark);
    Result<File> fileIn(QString tree, const QString &path);
    Result<QString> treeWith(const ProposalContent &diff, const QString &commit);
    Result<> makeBranch(const Proposal &diff, const QString &base);

    HttpClient m_http;
    Seconds m_timeLimit;
    QString m_owner;
    QString m_repository; ///< Its path in the API.
};

/// A project's `branch` as its host names it: `origin/live` is `live`.
QString hostedBranchOf(const QString &branch);

Result<ConnectionCheck> checkGitHub(const Connection &connection, Seconds timeLimit);

} // namespace plumbline
