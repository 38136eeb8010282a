#include "approve/authority.h"
#include "base/text.h"
#include "diagnose/diagnose.h"
#include "engine/steps/steps.h"
#include "engine/submissions/diff_content.h"

#include <algorithm>

namespace plumbline {
namespace {

/// Among Plumbline's own drafts, and the edits of those.
std::optional<Proposal> latestOf(const Incident &incident, ProposalKind kind)
{
    const auto latest =
        std::find_if(incident.proposals.crbegin(), incident.proposals.crend(), [&](const Proposal &proposal) {
            return proposal.content.kind == kind && proposal.content.submittedBy.isEmpty();
        });
    return latest == incident.proposals.crend() ? std::nullopt : std::optional(*latest);
}

Result<> submit(Workspace &workspace, const Case &subject, const DamagedModel &model, ProposalContent content)
{
    const Incident &incident = subject.incident;

    content.incident = incident.id;
    content.project = model.project->settings.path;
    content.checks = incident.diagnosis.checks;
    content.assetNames = incident.asset.names() + content.assetNames;
    content.assetNames.removeDuplicates();
    content.escalated = escalatesAfter(latestOf(incident, content.kind));
    content.createdAt = workspace.now();
    content.expiresAt =
        content.createdAt.addSecs(expiryOf(workspace.history().policy(), content.assetNames).count());
    return workspace.ledger().record(incident.id, record::Proposed{content});
}

Result<> proposeDiff(Workspace &workspace, const Case &subject, const DamagedModel &model)
{
    TRY_LET(checkout, Checkout::open(model.project->settings.folder, model.project->settings.branch));
    TRY_LET(draft, draftDiff(subject, *checkout));
    if (draft.changes.isEmpty())
        return {};
    ProposalContent content{.kind = ProposalKind::Diff,
                            .title = draft.title,
                            .summary = draft.summary,
                            .undo = Tr::tr("Revert the diff.")};
    TRY(setChanges(content, draft.changes));
    return submit(workspace, subject, model, content);
}

/// The job that rebuilds the asset and the fewest others.
QString jobRebuilding(const Policy &policy, const Asset &asset, const Graph &graph)
{
    QString best;
    for (auto job = policy.jobs.begin(); job != policy.jobs.end(); ++job) {
        const bool rebuildsIt = std::ranges::any_of(job->rebuilds, [&](const QString &name) {
            return std::ranges::count(graph.named(name), asset.id, &Asset::id) > 0;
        });
        if (rebuildsIt && job->mayRun &&
            (best.isEmpty() || job->rebuilds.size() < policy.jobs[best].rebuilds.size()))
            best = job.key();
    }
    return best;
}

QString rebuildSummary(const QString &name, const QString &jobName, const Job &job, qint64 rowsLost,
                       const Gaps &gaps)
{
    QStringList sentences = {
        Tr::tr("Runs the job '%1', which builds %2 again from its inputs.").arg(jobName, name)};
    sentences << (rowsLost == 0
                      ? Tr::tr("It loses no rows: its inputs still give every row that the table holds.")
                      : Tr::tr("It loses %1, which the table holds and its inputs no longer give.")
                            .arg(rowsText(rowsLost)));
    if (gaps.shrinking() > 0)
        sentences << Tr::tr("It lowers the sums of %1. If the source has purged what they were made of, that "
                            "history is lost.")
                         .arg(rowsText(gaps.shrinking()));
    if (job.rebuilds.size() > 1)
        sentences << Tr::tr("The job rebuilds %1; lost rows were counted in %2 alone.")
                         .arg(job.rebuilds.join(", "), name);
    return sentences.join(' ');
}

Result<> proposeRerun(Workspace &workspace, const Case &subject, const DamagedModel &model)
{
    const Asset &asset = subject.incident.asset;
    if (!model.config.allowsFullRefresh)
        return Error{
            Tr::tr("No rebuild is proposed: %1 sets `full_refresh: false`, so dbt would not rebuild it.")
                .arg(asset.name)};
    if (model.comparison.keysIdentifyRows && model.gaps.repeatsKeys()) {
        return Error{
            Tr::tr("No rebuild is proposed: the SELECT of %1 gives some keys more than once, so a full "
                   "refresh would store duplicates. Make it keep each key's latest row, then rebuild it.")
                .arg(asset.name)};
    }
    TRY_LET(estate, workspace.estate());
    const Policy policy = workspace.history().policy();
    const QString jobName = jobRebuilding(policy, asset, estate->graph);
    if (jobName.isEmpty()) {
        return Error{Tr::tr("No rebuild is proposed: no job of the signed policy rebuilds %1. Add one under "
                            "policy.jobs and "
                            "run `plumb policy sign`, or rebuild it yourself.")
                         .arg(asset.name)};
    }
    const Job job = policy.jobs[jobName];
    const QString lossQuery = lostRowsQuery(model.comparison);
    TRY_LET(rowsLost, countRowsLost(workspace, asset.connection, lossQuery));
    ProposalContent content{
        .kind = ProposalKind::Rerun,
        .title = Tr::tr("Rebuild %1").arg(asset.name),
        .summary = rebuildSummary(asset.name, jobName, job, rowsLost, model.gaps),
        .undo = Tr::tr("A rebuild replaces the table. To have the old one back, restore it from a backup."),
        .assetNames = job.rebuilds,
        .jobName = jobName,
        .job = job,
        .rowsLost = rowsLost,
        .lossConnection = asset.connection,
        .lossQuery = lossQuery,
        .lowersSums = model.gaps.shrinking() > 0};
    for (const QString &name : job.rebuilds) {
        for (const Asset &rebuilt : estate->graph.named(name))
            content.assetNames += rebuilt.names();
    }
    if (levelOf(policy, content.assetNames) < Level::Propose)
        return Error{
            Tr::tr("No rebuild is proposed: the job '%1' also rebuilds an asset whose domain is below L2.")
                .arg(jobName)};

    TRY_LET(current, findIncident(workspace.history(), subject.incident.id));
    if (const QString diff = diffToWaitFor(current, policy, workspace.now()); !diff.isEmpty())
        content.after = {diff};
    return submit(workspace, subject, model, content);
}

} // namespace

Result<> propose(Workspace &workspace, const QString &incident)
{
    TRY_LET(current, findIncident(workspace.history(), incident));
    const auto rerun = latestOf(current, ProposalKind::Rerun);
    const bool isUnderRepair = rerun && (rerun->isRunning() || rerun->state == ProposalState::Done);
    const bool needsDiff = isDueAfter(latestOf(current, ProposalKind::Diff));
    if (current.diagnosis.checks.isEmpty() || isUnderRepair || (!needsDiff && !isDueAfter(rerun)))
        return {};
    if (levelOf(workspace.history().policy(), current.asset.names()) < Level::Propose) {
        return Error{
            Tr::tr("No fix is proposed: no signed policy puts %1 at L2. Give its domain `level: L2`, and run "
                   "`plumb policy sign --as NAME`.")
                .arg(current.asset.name)};
    }

    TRY_LET(subject, caseOf(workspace, current));
    if (!subject.model)
        return {};
    if (needsDiff)
        TRY(proposeDiff(workspace, subject, *subject.model));
    return isDueAfter(rerun) ? proposeRerun(workspace, subject, *subject.model) : Result<>();
}

} // namespace plumbline
