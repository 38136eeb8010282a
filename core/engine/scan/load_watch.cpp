#include "engine/scan/load_watch.h"

#include "approve/authority.h"
#include "engine/documents.h"
#include "engine/monitoring.h"
#include "engine/scan/load_budget.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

#include <algorithm>

namespace plumbline {
namespace {

constexpr qint64 msecsBetweenLooks = 30'000;
constexpr qint64 restPerLook = 20;

/// The workspace document `loads`, which engines share so that together they keep one pace.
struct SeenLoads
{
    static constexpr auto key = "loads";
    QDateTime nextLook;
    QMap<QString, QString> marks; ///< By asset, from just before it was last checked.

    static void fields(auto &self, auto &&field)
    {
        field("next_look", self.nextLook);
        field("marks", self.marks);
    }
};

/// By the id of each table that is loaded, and is at L4 or feeds a model that is: the incremental models on
/// the way to those, and those themselves.
Result<QMap<QString, QSet<QString>>> loadedTablesOf(Workspace &workspace)
{
    TRY_LET(estate, workspace.estate());
    TRY_LET(tables, workspace.store().documentKeys(document::table));
    const Graph &graph = estate->graph;
    const auto isAnticipated = [&](const Asset &asset) {
        return levelOf(workspace.history().policy(), asset.names()) == Level::Anticipate;
    };
    const auto isLoaded = [](const Asset *asset) {
        return asset && !asset->connection.isEmpty() &&
               QStringList{"source", "table", "seed", "snapshot"}.contains(asset->kind);
    };
    QMap<QString, QSet<QString>> loaded;
    for (const QString &id : std::as_const(tables)) {
        if (isLoaded(graph.asset(id)) && isAnticipated(*graph.asset(id)))
            loaded[id];
    }
    QSet<QString> incremental;
    for (const Project &project : estate->projects) {
        for (const DbtNode &node : project.dbt.nodes) {
            if (node.incremental)
                incremental << assetIdOf(node, project);
        }
    }
    for (const QString &model : std::as_const(incremental)) {
        const QSet<QString> upstream =
            isAnticipated(*graph.asset(model)) ? graph.ancestors(model) : QSet<QString>();
        const QSet<QString> models = (upstream & incremental) << model;
        for (const QString &id : upstream) {
            if (isLoaded(graph.asset(id)))
                loaded[id] += models;
        }
    }
    return loaded;
}

/// Empty where the warehouse cannot tell a change, or cannot be asked. That is left to scans, which say why.
QString loadMarkOf(Workspace &workspace, const Asset &table)
{
    const auto warehouse = workspace.warehouse(table.connection);
    const auto mark = warehouse ? (*warehouse)->changeMark({table.relation}) : warehouse.error();
    return mark ? mark->value_or(QString()) : QString();
}

Result<bool> lookForLoads(Workspace &workspace, QMap<QString, QString> &checkedMarks)
{
    TRY_LET(budget, loadBudgetOf(workspace.store(), workspace.settings().limits, workspace.now()));
    if (!hasPlentyLeft(budget))
        return false;
    TRY_LET(loaded, loadedTablesOf(workspace));
    TRY_LET(estate, workspace.estate());
    // Tables that hang, or a server that does, must not keep approved actions waiting for each in turn.
    const QDeadlineTimer patience(workspace.settings().limits.queryTimeout);
    ScanScope scope{.notBefore = workspace.now(), .isOfLoads = true};
    QMap<QString, QString> marks;
    for (auto table = loaded.cbegin(); table != loaded.cend(); ++table) {
        const QString before = checkedMarks.value(table.key());
        const QString mark =
            patience.hasExpired() ? QString() : loadMarkOf(workspace, *estate->graph.asset(table.key()));
        marks.insert(table.key(), mark.isEmpty() ? before : mark);
        if (!mark.isEmpty() && mark != before) {
            scope.assets << table.key();
            scope.models += *table;
        }
    }
    if (!scope.assets.isEmpty())
        TRY(measurePart(workspace, scope));
    checkedMarks = marks;
    return !scope.assets.isEmpty();
}

} // namespace

Result<bool> checkLandedLoads(Workspace &workspace)
{
    if (std::ranges::count(workspace.history().policy().domains, Level::Anticipate, &Domain::level) == 0)
        return false;
    TRY_LET(seen, loadWorkspaceDocument<SeenLoads>(workspace.store()));
    TRY_LET(lastScan, loadWorkspaceDocument<LastScan>(workspace.store()));
    if (!lastScan.at.isValid() || (seen.nextLook.isValid() && workspace.now() < seen.nextLook))
        return false;
    QElapsedTimer timer;
    timer.start();
    Result<bool> hasMeasured = lookForLoads(workspace, seen.marks);
    seen.nextLook = workspace.now().addMSecs(std::max(msecsBetweenLooks, timer.elapsed() * restPerLook));
    TRY(saveWorkspaceDocument(workspace.store(), seen));
    return hasMeasured;
}

} // namespace plumbline
