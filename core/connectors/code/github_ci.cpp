#include "base/tr.h"
#include "connectors/code/github.h"

#include <QJsonArray>

namespace plumbline {
namespace {

/// Names, by how they stand.
struct CiTally
{
    QStringList passed;
    QStringList pending;
    QStringList failed;

    void addRun(const QJsonValue &run)
    {
        const QString conclusion = run["conclusion"].toString();
        if (run["status"] != "completed")
            pending << run["name"].toString();
        else if (conclusion != "skipped" && conclusion != "neutral")
            (conclusion == "success" ? passed : failed) << run["name"].toString();
    }

    void addStatus(const QJsonValue &status)
    {
        (status["state"] == "success"   ? passed
         : status["state"] == "pending" ? pending
                                        : failed)
            << status["context"].toString();
    }

    CiResult result() const
    {
        const auto named = [](const QStringList &names) { return names.mid(0, 5).join(", "); };
        if (!failed.isEmpty())
            return {Outcome::Failed, Tr::tr("Failed: %1.").arg(named(failed))};
        if (!pending.isEmpty())
            return {Outcome::NotEvaluated, Tr::tr("Still running: %1.").arg(named(pending))};
        if (passed.isEmpty())
            return {Outcome::NotEvaluated, Tr::tr("Nothing has reported yet.")};
        return {Outcome::Passed, Tr::tr("Passed: %1.").arg(named(passed))};
    }
};

} // namespace

Result<CiResult> GitHub::ciOf(const QString &commit)
{
    CiTally tally;
    // Workflows, as their jobs' checks do not exist until the jobs before them have ended.
    TRY_LET(workflows,
            allListed("/actions/runs", {{"head_sha", commit}, {"event", "push"}}, "workflow_runs"));
    for (const QJsonValue workflow : std::as_const(workflows))
        tally.addRun(workflow);
    const QString path = "/commits/" + pathSegment(commit);
    TRY_LET(statuses, allListed(path + "/status", {}, "statuses"));
    for (const QJsonValue status : std::as_const(statuses))
        tally.addStatus(status);

    // No fine-grained token can be granted checks.
    const HttpReply probe =
        m_http.send(HttpRequest::get(m_repository + path + "/check-runs", {{"per_page", "1"}}));
    const bool isBarred =
        probe.status == 403 && probe.json()["message"].toString().startsWith("Resource not accessible");
    TRY_LET(checks, isBarred ? QJsonArray() : allListed(path + "/check-runs", {}, "check_runs"));
    for (const QJsonValue check : std::as_const(checks)) {
        if (check["app"]["slug"] != "github-actions")
            tally.addRun(check);
    }
    CiResult result = tally.result();
    if (isBarred)
        result.summary += ' ' + Tr::tr("The token cannot see other apps' checks.");
    return result;
}

} // namespace plumbline
