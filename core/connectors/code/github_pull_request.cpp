#include "base/markdown.h"
#include "base/text.h"
#include "base/tr.h"
#include "connectors/code/diff_format.h"
#include "connectors/code/github.h"
#include "crypto/hash.h"

#include <QJsonArray>

namespace plumbline {
namespace {

QString pullRequestBody(const Proposal &diff)
{
    QStringList approvers;
    for (const Decision &decision : diff.decisions) {
        if (decision.verdict == Verdict::Approve)
            approvers << decision.person;
    }
    const QStringList paragraphs = {
        diff.content.summary, Tr::tr("To undo it: %1").arg(diff.content.undo),
        (diff.content.undoes.isEmpty()
             ? Tr::tr("This is for %1. %2 approved it in Plumbline, as the proposal %3.")
             : Tr::tr("This undoes the proposal %1. %2 approved it in Plumbline, as the proposal %3."))
            .arg(diff.content.undoes.isEmpty() ? diff.content.incident : shortId(diff.content.undoes),
                 approvers.join(", "), diff.id)};
    return asMarkdownText(paragraphs.join("\n\n"));
}

PullRequest pullRequestFrom(const QJsonValue &json)
{
    return {json["html_url"].toString()};
}

} // namespace

QString GitHub::branchOf(const QString &proposal)
{
    return "plumbline/" + proposal.left(16);
}

Result<std::optional<PullRequest>> GitHub::pullRequestOf(const QString &proposal)
{
    const QString branch = branchOf(proposal);
    TRY_LET(listed, get("/pulls?" + encodedFields({{"head", m_owner + ':' + branch}, {"state", "all"}})));
    // GitHub ignores a filter that it cannot make out.
    for (const QJsonValue pull : listed.toArray()) {
        if (pull["head"]["ref"] == branch)
            return pullRequestFrom(pull);
    }
    return std::nullopt;
}

Result<PullRequest> GitHub::open(PullRequestPermit permit, QString base)
{
    const PullRequestPermit spent = std::move(permit);
    const Proposal &diff = spent.proposal();
    TRY_LET(earlier, pullRequestOf(diff.id));
    if (earlier)
        return *earlier;
    if (base.isEmpty()) {
        TRY_LET(usual, defaultBranch());
        base = usual;
    }
    TRY(makeBranch(diff, base));

    const HttpReply reply = m_http.send(HttpRequest::json("POST", m_repository + "/pulls",
                                                          {{"title", diff.content.title},
                                                           {"head", branchOf(diff.id)},
                                                           {"base", base},
                                                           {"body", pullRequestBody(diff)}}));
    // A 422 is also how GitHub refuses a second one for the same branch.
    if (reply.isInDoubt() || reply.status == 422) {
        TRY_LET(made, pullRequestOf(diff.id));
        if (made)
            return *made;
    }
    TRY_LET(opened, answerOf(reply));
    if (!opened["html_url"].isString())
        return m_http.error(Tr::tr("Its reply is not GitHub's. Check `url`."));
    return pullRequestFrom(opened);
}

Result<QString> GitHub::headOf(const QString &branch)
{
    QStringList segments = branch.split('/');
    std::ranges::transform(segments, segments.begin(), pathSegment);
    const HttpReply reply =
        m_http.send(HttpRequest::get(m_repository + "/git/ref/heads/" + segments.join('/')));
    TRY_LET(reference, reply.status == 404 ? QJsonValue() : answerOf(reply));
    return reference["object"]["sha"].toString();
}

/// Folder by folder, as the listing of a whole tree may be cut short.
Result<GitHub::File> GitHub::fileIn(QString tree, const QString &path)
{
    QJsonValue entry;
    for (const QString &name : path.split('/')) {
        TRY_LET(folder, get("/git/trees/" + pathSegment(tree)));
        entry = QJsonValue();
        for (const QJsonValue listed : folder["tree"].toArray()) {
            if (listed["path"] == name)
                entry = listed;
        }
        if (entry.isNull())
            return File();
        tree = entry["sha"].toString();
    }
    TRY_LET(blob, get("/git/blobs/" + pathSegment(tree)));
    return File{entry["mode"].toString(), QByteArray::fromBase64(blob["content"].toString().toLatin1())};
}

Result<QString> GitHub::treeWith(const ProposalContent &diff, const QString &commit)
{
    TRY_LET(parent, get("/git/commits/" + pathSegment(commit)));
    const QString tree = parent["tree"]["sha"].toString();
    TRY_LET(changes, readDiff(diff.diff));
    QJsonArray entries;
    for (const FileEdits &change : std::as_const(changes)) {
        TRY_LET(file, fileIn(tree, change.path));
        if ((file.content ? sha256(*file.content) : QString()) != diff.bases.value(change.path))
            return Error{Tr::tr("%1 is not on GitHub as it was when the diff was drafted. Fetch the "
                                "repository, and Plumbline drafts it anew.")
                             .arg(change.path)};
        TRY_LET(edited, withEdits(file.content.value_or(QByteArray()), change));
        QJsonObject entry{{"path", change.path}, {"mode", file.mode}, {"type", "blob"}};
        if (change.isDeleted)
            entry["sha"] = QJsonValue::Null;
        else
            entry["content"] = edited;
        entries << entry;
    }
    TRY_LET(made, answerOf(m_http.send(HttpRequest::json("POST", m_repository + "/git/trees",
                                                         {{"base_tree", tree}, {"tree", entries}})
                                           .repeatable())));
    return made["sha"].toString();
}

/// The branch comes last, and whole. A tree or a commit that no branch holds does no harm.
Result<> GitHub::makeBranch(const Proposal &diff, const QString &base)
{
    const QString branch = branchOf(diff.id);
    TRY_LET(head, headOf(branch));
    if (head.isEmpty()) {
        TRY_LET(parent, headOf(base));
        if (parent.isEmpty())
            return m_http.error(Tr::tr("It has no branch %1. Correct the project's `branch`.").arg(base));
        TRY_LET(tree, treeWith(diff.content, parent));
        const QString message =
            diff.content.title + "\n\n" + diff.content.summary + "\n\nPlumbline-Proposal: " + diff.id;
        TRY_LET(commit,
                answerOf(m_http.send(
                    HttpRequest::json("POST", m_repository + "/git/commits",
                                      {{"message", message}, {"tree", tree}, {"parents", QJsonArray{parent}}})
                        .repeatable())));
        const HttpReply reply = m_http.send(HttpRequest::json(
            "POST", m_repository + "/git/refs", {{"ref", "refs/heads/" + branch}, {"sha", commit["sha"]}}));
        if (reply.isSuccess())
            return {};
        TRY_LET(made, headOf(branch));
        if (made.isEmpty())
            return answerOf(reply).error();
        head = made;
    }

    // An earlier try made it, or someone else did.
    TRY_LET(commit, get("/git/commits/" + pathSegment(head)));
    const auto approved = treeWith(diff.content, commit["parents"][0]["sha"].toString(head));
    if (approved && commit["tree"]["sha"] == *approved)
        return {};
    return Error{Tr::tr("The branch %1 is there already, and could not be shown to hold the approved diff "
                        "alone. If it does not, delete it.")
                     .arg(branch)};
}

} // namespace plumbline
