#include "connectors/code/github.h"

#include "base/tr.h"

#include <QJsonArray>

namespace plumbline {
namespace {

constexpr int mostPullRequestPages = 10;
constexpr qsizetype mostMergesRead = 200;
constexpr qint64 gitHubSlackSeconds = 600;

HttpRequest gitHubPage(const QString &path, HttpFields query, int page)
{
    return HttpRequest::get(path, query << HttpFields{{"per_page", "100"}, {"page", QString::number(page)}});
}

} // namespace

GitHub::GitHub(const Connection &connection, Seconds timeLimit)
    : m_http(connection, "https://api.github.com", timeLimit),
      m_timeLimit(timeLimit),
      m_owner(connection.options.value("repository").section('/', 0, 0)),
      m_repository("/repos/" + pathSegment(m_owner) + '/' +
                   pathSegment(connection.options.value("repository").section('/', 1)))
{
    m_http.setCredential("Authorization", "Bearer " + connection.options.value("token").toUtf8());
    m_http.setHeader("Accept", "application/vnd.github+json");
    // Later versions leave out `merge_commit_sha`.
    m_http.setHeader("X-GitHub-Api-Version", "2022-11-28");
}

Result<QJsonValue> GitHub::get(const QString &path)
{
    return answerOf(m_http.send(HttpRequest::get(m_repository + path)));
}

Result<QJsonValue> GitHub::answerOf(const HttpReply &reply) const
{
    if (reply.status == 404)
        return m_http.error(Tr::tr("It answered 404, as GitHub also does where a token lacks access. Check "
                                   "`repository`, and the token's grants."));
    // The message of a 422 is only "Validation Failed".
    if (const QString why = reply.json()["errors"][0]["message"].toString();
        !reply.isSuccess() && !why.isEmpty())
        return m_http.error(Tr::tr("It answered %1 (%2).").arg(QString::number(reply.status), why));
    return m_http.jsonOf(reply);
}

Result<QString> GitHub::defaultBranch()
{
    TRY_LET(repository, get({}));
    if (repository["default_branch"].toString().isEmpty())
        return m_http.error(Tr::tr("Its reply is not GitHub's. Check `url`."));
    return repository["default_branch"].toString();
}

Result<MergedPullRequests> GitHub::mergedSince(const QDateTime &since, QStringList branches)
{
    const QDeadlineTimer deadline(m_timeLimit);
    if (branches.contains(QString())) {
        TRY_LET(usual, defaultBranch());
        branches << usual;
    }
    // The list cannot be asked for by date, but a merge is an update.
    const QDateTime from = since.addSecs(-gitHubSlackSeconds);
    const HttpFields latestFirst = {{"state", "closed"}, {"sort", "updated"}, {"direction", "desc"}};
    QMultiMap<QDateTime, QJsonValue> merged;
    MergedPullRequests found;
    for (int page = 1;; ++page) {
        const HttpReply reply = m_http.send(gitHubPage(m_repository + "/pulls", latestFirst, page));
        TRY_LET(listed, answerOf(reply));
        bool hasMore = !reply.nextLink().isEmpty();
        for (const QJsonValue pull : listed.toArray()) {
            hasMore &= parseTime(pull["updated_at"].toString()) >= from;
            if (const QDateTime at = parseTime(pull["merged_at"].toString());
                at.isValid() && at >= from && branches.contains(pull["base"]["ref"].toString()))
                merged.insert(at, pull);
        }
        found.areAll = !hasMore;
        if (!hasMore || page == mostPullRequestPages)
            break;
    }

    while (!merged.isEmpty() && found.activities.size() < mostMergesRead && !deadline.hasExpired()) {
        const QDateTime at = merged.lastKey();
        const QJsonValue pull = merged.take(at);
        const QString number = QString::number(pull["number"].toInteger());
        TRY_LET(files, filesOf(pull["number"].toInteger()));
        found.activities << Activity{.id = pull["merge_commit_sha"].toString("pull " + number),
                                     .kind = Activity::Kind::PullRequest,
                                     .at = at,
                                     .summary = Tr::tr("Pull request #%1 by %2 was merged into %3: %4")
                                                    .arg(number, pull["user"]["login"].toString("ghost"),
                                                         pull["base"]["ref"].toString(),
                                                         pull["title"].toString().simplified()),
                                     .files = files,
                                     .url = pull["html_url"].toString()};
    }
    found.areAll &= merged.isEmpty();
    return found;
}

Result<QJsonArray> GitHub::allListed(const QString &path, const HttpFields &query, const QString &member)
{
    QJsonArray items;
    int page = 1;
    TRY(m_http.forEachPage(
        gitHubPage(m_repository + path, query, page), [&](const QJsonValue &listed, const HttpReply &reply) {
            for (const QJsonValue item : (member.isEmpty() ? listed : listed[member]).toArray())
                items << item;
            return reply.nextLink().isEmpty() ? std::nullopt
                                              : std::optional(gitHubPage(m_repository + path, query, ++page));
        }));
    return items;
}

Result<QStringList> GitHub::filesOf(qint64 pullRequest)
{
    TRY_LET(listed, allListed("/pulls/" + QString::number(pullRequest) + "/files", {}, {}));
    QStringList files;
    for (const QJsonValue file : std::as_const(listed))
        files << file["filename"].toString() << file["previous_filename"].toString();
    files.removeAll(QString());
    return files;
}

Result<ConnectionCheck> GitHub::check()
{
    TRY_LET(repository, get({}));
    TRY(get("/pulls?per_page=1"));
    ConnectionCheck check{
        Tr::tr("The pull requests of %1 can be read. Its default branch is %2.")
            .arg(repository["full_name"].toString(), repository["default_branch"].toString())};
    const bool mayPush = repository["permissions"]["push"].toBool(true) && !repository["archived"].toBool();
    if (!mayPush && m_http.connection().options.value("read_only") != "true")
        check.warnings << Tr::tr("It may not push, so no pull request can be opened. Grant that, or set "
                                 "`read_only: true`.");
    return check;
}

QString hostedBranchOf(const QString &branch)
{
    return branch.startsWith("origin/") ? branch.section('/', 1) : branch;
}

Result<ConnectionCheck> checkGitHub(const Connection &connection, Seconds timeLimit)
{
    return GitHub(connection, timeLimit).check();
}

} // namespace plumbline
