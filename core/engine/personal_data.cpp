#include "engine/personal_data.h"

#include "engine/documents.h"
#include "engine/lineage/imports.h"
#include "engine/scan/dry_run.h"
#include "engine/workspace.h"
#include "lifecycle/privacy/pattern_count.h"

#include <algorithm>

namespace plumbline {
namespace {

bool isConnectedTable(const Asset &asset)
{
    return !asset.connection.isEmpty() && !asset.relation.table.isEmpty();
}

/// The time to look for personal data is before the first scan, which stores labels.
Result<const Estate *> estateWithTables(Workspace &workspace)
{
    TRY_LET(estate, workspace.estate());
    if (!workspace.requireLive() || std::ranges::any_of(estate->graph.assets(), isConnectedTable))
        return estate;
    TRY_LET(planned, plannedEstate(workspace));
    workspace.setEstate(planned);
    return workspace.estate();
}

Result<QList<Asset>> tablesToCount(const Graph &graph, const QString &assetName)
{
    if (!assetName.isEmpty()) {
        TRY_LET(asset, graph.find(assetName));
        if (!isConnectedTable(asset))
            return Error{Tr::tr("%1 is no table of a connection.").arg(asset.name)};
        return QList<Asset>{asset};
    }
    QList<Asset> tables = graph.assets();
    tables.removeIf([&](const Asset &asset) {
        return !isConnectedTable(asset) || std::ranges::any_of(graph.parents(asset.id), isConnectedTable);
    });
    return tables;
}

Result<PersonalMarks> countIn(Workspace &workspace, const Asset &asset)
{
    TRY_LET(warehouse, workspace.warehouse(asset.connection));
    TRY_LET(table, warehouse->describe(asset.relation));
    return countPersonalPatterns(*warehouse, table);
}

} // namespace

Result<PrivacyReport> privacyReportOf(Workspace &workspace, const QString &assetName)
{
    TRY_LET(estate, estateWithTables(workspace));
    const Graph &graph = estate->graph;
    TRY_LET(only, assetName.isEmpty() ? Asset() : graph.find(assetName));
    QSet<QString> reached = {only.id};
    for (const Reach &reach : graph.downstream(only.id))
        reached << reach.asset.id;
    PrivacyReport report{.notices = estate->notices};
    for (int index = 0; index < graph.assets().size(); ++index) {
        const Asset &asset = graph.assets()[index];
        if (!assetName.isEmpty() && !reached.contains(asset.id))
            continue;
        if (asset.isReader) {
            report.reads += personalReadsOf(graph, index);
            continue;
        }
        for (const QString &column : personalColumnsOf(graph.details(index)))
            report.columns << PersonalColumn{asset.name, column, graph.details(index).personal[column]};
    }
    return report;
}

Result<QStringList> countPersonalData(Workspace &workspace, const QString &assetName,
                                      const Progress &progress)
{
    TRY(workspace.requireLive());
    TRY_LET(estate, estateWithTables(workspace));
    TRY_LET(tables, tablesToCount(estate->graph, assetName));
    QMap<QString, PersonalMarks> counted;
    QStringList problems;
    for (const Asset &table : std::as_const(tables)) {
        if (progress && !progress(Tr::tr("Counting in %1").arg(table.name)))
            break;
        if (const Result<PersonalMarks> marks = countIn(workspace, table))
            counted.insert(table.id, *marks);
        else
            problems << marks.error().at(table.name).message;
    }
    Store &store = workspace.store();
    TRY(store.write([&]() -> Result<> {
        for (auto table = counted.cbegin(); table != counted.cend(); ++table) {
            // What an earlier sample held is still in the table.
            TRY_LET(marks, loadDocument<PersonalMarks>(store, document::personalCounts, table.key()));
            marks.insert(*table);
            if (!marks.isEmpty())
                TRY(store.putDocument(document::personalCounts, table.key(), toJson(marks).toObject()));
        }
        return noteGraphChange(workspace);
    }));
    return problems;
}

} // namespace plumbline
