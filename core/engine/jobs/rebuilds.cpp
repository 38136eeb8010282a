#include "engine/jobs/rebuilds.h"

#include "approve/actions.h"
#include "approve/authority.h"
#include "approve/policy_rules.h"
#include "base/text.h"
#include "diagnose/fixes/rebuild.h"
#include "engine/steps/steps.h"

namespace plumbline {

namespace {

QString rebuildSummary(const QString &name, const ProposalContent &content, const Job &job,
                       qint64 loweredRows)
{
    QStringList sentences = {
        Tr::tr("Runs the job '%1', which builds %2 again from its inputs.").arg(content.jobName, name)};
    if (content.rowsLost) {
        sentences << (*content.rowsLost == 0
                          ? Tr::tr("It loses no rows: its inputs still give every row that the table holds.")
                          : Tr::tr("It loses %1, which the table holds and its inputs no longer give.")
                                .arg(rowsText(*content.rowsLost)));
    }
    if (loweredRows > 0)
        sentences << Tr::tr("It lowers the sums of %1. If the source has purged what they were made of, that "
                            "history is lost.")
                         .arg(rowsText(loweredRows));
    if (job.rebuilds.size() > 1)
        sentences << (content.rowsLost ? Tr::tr("The job rebuilds %1; lost rows were counted in %2 alone.")
                                             .arg(job.rebuilds.join(", "), name)
                                       : Tr::tr("The job rebuilds %1.").arg(job.rebuilds.join(", ")));
    return sentences.join(' ');
}

Result<> describeRebuild(Workspace &workspace, ProposalContent &content, const Job &job, const Asset &asset,
                         const Draft &draft)
{
    if (!draft.lossQuery.isEmpty()) {
        TRY_LET(rowsLost, countRowsLost(workspace, asset.connection, draft.lossQuery));
        content.rowsLost = rowsLost;
        content.lossConnection = asset.connection;
        content.lossQuery = draft.lossQuery;
    }
    content.lowersSums = draft.loweredRows > 0;
    content.summary =
        (rebuildSummary(asset.name, content, job, draft.loweredRows) + ' ' + draft.summary).trimmed();
    if (content.undo.isEmpty())
        content.undo =
            Tr::tr("A rebuild replaces the table. To have the old one back, restore it from a backup.");
    return {};
}

} // namespace

Result<> setRerun(Workspace &workspace, ProposalContent &content, const Draft &draft)
{
    TRY_LET(estate, workspace.estate());
    const Policy policy = workspace.history().policy();
    const Asset *asset = estate->graph.asset(draft.rebuilds);
    content.jobName = asset ? jobRebuilding(policy, *asset, estate->graph) : draft.jobName;
    if (!policy.jobs.contains(content.jobName)) {
        return Error{Tr::tr("No rebuild is proposed: no job of the signed policy rebuilds %1. Add one under "
                            "policy.jobs and "
                            "run `plumb policy sign`, or rebuild it yourself.")
                         .arg(asset ? asset->name : draft.rebuilds)};
    }
    const Job job = policy.jobs[content.jobName];
    content.job = job;
    // The gate asks for these, and a job that rebuilds nothing has only its own name.
    content.assetNames += subjectsOf(content.kind, job);
    for (const QString &name : job.rebuilds) {
        content.assetNames << name;
        for (const Asset &rebuilt : estate->graph.named(name))
            content.assetNames += rebuilt.names();
    }
    if (levelOf(policy, content.assetNames) < Level::Propose)
        return Error{
            Tr::tr("No rebuild is proposed: the job '%1' also rebuilds an asset whose domain is below L2.")
                .arg(content.jobName)};
    return asset ? describeRebuild(workspace, content, job, *asset, draft) : Result<>();
}

} // namespace plumbline
