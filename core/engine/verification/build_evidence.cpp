#include "approve/actions.h"
#include "detect/dbt_results/dbt_results.h"
#include "engine/documents.h"
#include "engine/systems/system_reader.h"
#include "engine/verification/verification.h"

#include <algorithm>

namespace plumbline {
namespace {

/// Those that dbt, an orchestrator or the ledger tells of.
Result<QList<Build>> reportedBuilds(Workspace &workspace, const Asset &asset)
{
    const QStringList names = asset.names();
    const auto isAmong = [&](const QStringList &built) {
        return std::ranges::any_of(names, [&](const QString &name) { return built.contains(name); });
    };
    QList<Build> builds;
    TRY_LET(projects, loadDocuments<DbtResults>(workspace.store(), document::dbtResults));
    for (const DbtResults &results : std::as_const(projects))
        builds << results.builds.value(asset.id);
    TRY_LET(systems, storedSystems(workspace.store()));
    for (const StoredSystem &system : std::as_const(systems)) {
        for (const Activity &activity : system.activities) {
            if (activity.kind == Activity::Kind::Run && activity.outcome == Outcome::Passed &&
                isAmong(activity.assets))
                builds << Build::of(activity.startedAt, activity.at);
        }
    }
    for (const Proposal &action : actionsOf(workspace.history())) {
        if (action.content.kind == ProposalKind::Rerun && action.state == ProposalState::Done &&
            isAmong(action.content.job.value_or(Job()).rebuilds))
            builds << Build::of(action.run.value_or(Run()).startedAt, action.doneAt());
    }
    return builds;
}

/// When the table was first seen with another size than at the first look after `since`.
Result<QDateTime> changeOfSize(Workspace &workspace, const QString &incident, const Asset &asset,
                               Warehouse &warehouse, const QDateTime &since)
{
    TRY_LET(notes, VerificationNotes::load(workspace.store(), incident));
    const QString key = VerificationNotes::keyOf(asset, since);
    const bool isFirstLook = !notes.tables.contains(key);
    AwaitedTable &table = notes.tables[key];
    if (table.changedAt.isValid())
        return table.changedAt;
    TRY_LET(mark, warehouse.changeMark({asset.relation}));
    if (mark && *mark == table.mark)
        return QDateTime();
    TRY_LET(size, warehouse.select("select count(*) as row_count from " +
                                   warehouse.dialect().relation(asset.relation)));
    const qint64 rows = size.count("row_count");
    table = {rows, mark.value_or(QString()),
             isFirstLook || rows == table.rows ? QDateTime() : workspace.now()};
    TRY(notes.save(workspace.store(), incident));
    return table.changedAt;
}

} // namespace

Result<Build> buildAfter(Workspace &workspace, const QString &incident, const Asset &asset,
                         const QDateTime &since)
{
    if (asset.connection.isEmpty() || asset.relation.table.isEmpty())
        return Error{
            Tr::tr("%1 is no table of a connection, so its build cannot be checked.").arg(asset.name)};
    TRY_LET(builds, reportedBuilds(workspace, asset));
    builds.removeIf([&](const Build &build) { return !build.exists() || build.endedAt <= since; });
    std::ranges::sort(builds, std::greater{}, &Build::endedAt);
    for (const Build &build : std::as_const(builds)) {
        if (build.startedAt >= since)
            return build;
    }
    TRY_LET(warehouse, workspace.warehouse(asset.connection));
    TRY_LET(table, warehouse->describe(asset.relation));
    if (table.isView)
        return Build{since, since};
    // Any that is left was already running, and read the old rows. The size that it gave is no evidence.
    TRY_LET(changedAt, changeOfSize(workspace, incident, asset, *warehouse,
                                    builds.isEmpty() ? since : builds.first().endedAt));
    return Build{changedAt, changedAt};
}

} // namespace plumbline
