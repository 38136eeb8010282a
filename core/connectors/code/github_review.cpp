#include "connectors/code/github.h"

#include "base/text.h"
#include "base/tr.h"

#include <QJsonArray>

namespace plumbline {

Result<ProposedChange> GitHub::pullRequest(qint64 number)
{
    TRY_LET(pull, get("/pulls/" + QString::number(number)));
    const ProposedChange change{pull["title"].toString().simplified(), pull["html_url"].toString(),
                                pull["base"]["sha"].toString(), pull["head"]["sha"].toString()};
    if (change.base.isEmpty() || change.head.isEmpty())
        return m_http.error(Tr::tr("Its reply is not GitHub's. Check `url`."));
    return change;
}

Result<QByteArray> GitHub::contentAt(const QString &path, const QString &commit)
{
    QStringList segments = path.split('/');
    std::ranges::transform(segments, segments.begin(), pathSegment);
    HttpRequest request =
        HttpRequest::get(m_repository + "/contents/" + segments.join('/'), {{"ref", commit}});
    TRY_LET(file, answerOf(m_http.send(request)));
    // Over a megabyte, only the blob has the content.
    TRY_LET(whole,
            file["encoding"] == "base64" ? file : get("/git/blobs/" + pathSegment(file["sha"].toString())));
    return QByteArray::fromBase64(whole["content"].toString().toLatin1());
}

Result<QList<ChangedFile>> GitHub::changedFilesOf(qint64 number, const ProposedChange &change)
{
    // Each takes two requests, of the 1,000 an hour that a workflow's token has.
    constexpr qsizetype mostFetched = 300;
    TRY_LET(listed, allListed("/pulls/" + QString::number(number) + "/files", {}, {}));
    if (listed.size() > mostFetched)
        return m_http.error(Tr::tr("The pull request changes more than %1 files. Fetch its commits with Git, "
                                   "and run this again.")
                                .arg(mostFetched));
    TRY_LET(compared,
            get("/compare/" + pathSegment(change.base) + "..." + pathSegment(change.head) + "?per_page=1"));
    const auto content = [&](const QString &path, const QString &commit) {
        return isCodeFile(path) ? contentAt(path, commit) : QByteArray();
    };
    QMap<QString, ChangedFile> files;
    for (const QJsonValue file : std::as_const(listed)) {
        const QString status = file["status"].toString();
        const QString path = file["filename"].toString();
        const QString former = status == "renamed" ? file["previous_filename"].toString() : path;
        if (status != "added" && status != "copied") {
            TRY_LET(before, content(former, compared["merge_base_commit"]["sha"].toString()));
            files[former] = {former, before, files.value(former).after};
        }
        if (status != "removed") {
            TRY_LET(after, content(path, change.head));
            files[path] = {path, files.value(path).before, after};
        }
    }
    return files.values();
}

Result<QJsonArray> GitHub::ownComments(qint64 number, const QString &mark)
{
    // An app's token, as a workflow has, may not ask who it is.
    const HttpReply self = m_http.send(HttpRequest::get("/user"));
    TRY_LET(user, self.status == 403 && !self.isThrottled() ? QJsonValue() : answerOf(self));
    TRY_LET(comments, allListed("/issues/" + QString::number(number) + "/comments", {}, {}));
    QJsonArray own;
    for (const QJsonValue comment : std::as_const(comments)) {
        const bool isOwn =
            user.isNull() ? comment["user"]["type"] == "Bot" : comment["user"]["login"] == user["login"];
        if (isOwn && comment["body"].toString().startsWith(mark))
            own << comment;
    }
    return own;
}

Result<QString> GitHub::keepComment(qint64 number, const QString &mark, const QString &body)
{
    const QString text = mark + '\n' + body;
    const auto pathOf = [&](const QJsonValue &comment) {
        return m_repository + "/issues/comments/" + QString::number(comment["id"].toInteger());
    };
    TRY_LET(own, ownComments(number, mark));
    if (own.isEmpty()) {
        const HttpReply reply = m_http.send(HttpRequest::json(
            "POST", m_repository + "/issues/" + QString::number(number) + "/comments", {{"body", text}}));
        // It may be there though no reply came, and another run may have added one meanwhile.
        TRY_LET(now, reply.isSuccess() || reply.isInDoubt() ? ownComments(number, mark) : QJsonArray());
        if (now.isEmpty()) {
            TRY_LET(made, answerOf(reply));
            return made["html_url"].toString();
        }
        own = now;
    }
    const QJsonValue kept = own.takeAt(0);
    if (kept["body"] != text)
        TRY(answerOf(m_http.send(HttpRequest::json("PATCH", pathOf(kept), {{"body", text}}).repeatable())));
    for (const QJsonValue surplus : std::as_const(own))
        m_http.send({.method = "DELETE", .path = pathOf(surplus), .isRepeatable = true});
    return kept["html_url"].toString();
}

} // namespace plumbline
