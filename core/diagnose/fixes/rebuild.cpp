#include "diagnose/fixes/rebuild.h"

namespace plumbline {

namespace {

Drafted draftRebuildOnceSure(Case &subject, const Cause &cause, const Asset *asset)
{
    return asset && (cause.status == CauseStatus::Confirmed || subject.model)
               ? draftRebuildOf(subject, *asset)
               : std::nullopt;
}

} // namespace

Drafted draftRebuildOf(Case &subject, const Asset &model)
{
    const auto found = nodeOf(model, *subject.around.estate);
    if (!found || found->node->resourceType != "model" || found->node->materialized == "view" ||
        model.relation.table.isEmpty())
        return std::nullopt;
    Draft draft{.title = Tr::tr("Rebuild %1").arg(model.name),
                .project = found->project->settings.path,
                .rebuilds = model.id};
    const auto &config = found->node->incremental;
    if (!config)
        return draft;
    if (!config->allowsFullRefresh)
        return Error{
            Tr::tr("No rebuild is proposed: %1 sets `full_refresh: false`, so dbt would not rebuild it.")
                .arg(model.name)};

    if (const auto &damaged = subject.model; damaged && damaged->node == found->node) {
        if (damaged->comparison.keysIdentifyRows && damaged->gaps.repeatsKeys()) {
            return Error{
                Tr::tr("No rebuild is proposed: the SELECT of %1 gives some keys more than once, so a full "
                       "refresh would store duplicates. Make it keep each key's latest row, then rebuild it.")
                    .arg(model.name)};
        }
        draft.lossQuery = lostRowsQuery(damaged->comparison);
        draft.loweredRows = damaged->gaps.shrinking();
        return draft;
    }
    TRY_LET(warehouse, subject.probes().warehouse(model.connection));
    const auto comparison = planComparison(*found->node, found->project->dbt, *warehouse);
    if (!comparison)
        return Error{Tr::tr("No rebuild is proposed, as the rows that %1 would lose cannot be counted: %2")
                         .arg(model.name, comparison.error().message)};
    draft.lossQuery = lostRowsQuery(*comparison);
    return draft;
}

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

Drafted draftRerunOf(Case &subject, const Asset &table, const QString &caution)
{
    if (jobRebuilding(subject.around.policy, table, subject.graph()).isEmpty())
        return std::nullopt;
    TRY_LET(ofModel, draftRebuildOf(subject, table));
    Draft draft = ofModel.value_or(
        Draft{.title = Tr::tr("Run the job of %1 again").arg(table.name), .rebuilds = table.id});
    draft.summary = caution;
    return draft;
}

FixRule rebuildFix(const QStringList &after)
{
    return {"rebuild", ProposalKind::Rerun,
            [](Case &subject, const Cause &cause) {
                return draftRebuildOnceSure(subject, cause, &subject.origin());
            },
            after};
}

FixRule rebuildOfRootFix(const QStringList &after)
{
    return {"rebuild", ProposalKind::Rerun,
            [](Case &subject, const Cause &cause) {
                return draftRebuildOnceSure(subject, cause, subject.graph().asset(subject.incident.asset.id));
            },
            after};
}

} // namespace plumbline
