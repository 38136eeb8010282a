#include "engine/systems/event_runs.h"

#include "base/tr.h"
#include "engine/documents.h"
#include "engine/systems/system_reader.h"
#include "lineage/readers/openlineage.h"

namespace plumbline {

namespace {

QList<Activity> endedRunsOf(const QString &jobId, const openlineage::Job &job)
{
    QList<Activity> ended;
    for (const auto &[id, run] : job.runs.asKeyValueRange()) {
        if (!run.hasFailed && run.completedAt == 0)
            continue;
        const QString wording = run.hasFailed ? Tr::tr("A run of %1 failed, by its OpenLineage events.")
                                              : Tr::tr("A run of %1 succeeded, by its OpenLineage events.");
        ended << Activity{.id = id,
                          .at = utcFromMSecs(run.hasFailed ? run.span.last : run.completedAt),
                          .summary = wording.arg(job.name),
                          .outcome = run.hasFailed ? Outcome::Failed : Outcome::Passed,
                          .assets = {jobId},
                          .startedAt = utcFromMSecs(run.span.first)};
    }
    return ended;
}

} // namespace

Result<QMap<QString, StoredSystem>> systemsAndEventRuns(Store &store)
{
    TRY_LET(systems, storedSystems(store));
    TRY_LET(stored, store.document(document::events, eventsOrigin));
    TRY_LET(state, fromJson<OpenLineageState>(stored.value_or(QJsonObject())));
    QList<Activity> runs;
    for (const auto &[id, job] : std::as_const(state.jobs).asKeyValueRange())
        runs += endedRunsOf(id, job);
    std::ranges::stable_sort(runs, std::less{}, &Activity::at);
    if (!runs.isEmpty())
        systems.insert(eventsOrigin, {.readAt = runs.last().at, .activities = runs});
    return systems;
}

} // namespace plumbline
