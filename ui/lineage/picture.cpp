#include "ui/lineage/picture.h"

#include "base/text.h"
#include "base/tr.h"
#include "lineage/privacy.h"
#include "ui/lineage/picture_edges.h"
#include "ui/style/wording.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr int mostNodes = 550;

NodeFace faceOf(const LineageSnapshot &snapshot, int index)
{
    const Asset &asset = snapshot.graph.assets()[index];
    const NodeHealth health = snapshot.healthOf(index);
    const Status state = statusOf(health);
    NodeFace face{labelOf(asset),
                  iconOf(asset),
                  health <= NodeHealth::Reached ? state.tone : Tone::Neutral,
                  {{kindAndPlatform(asset)}, state},
                  nameBreakOf(labelOf(asset))};
    if (const QDateTime next = snapshot.nextRead(index); next.isValid())
        face.lines << Status{Tr::tr("Reads %1").arg(relativeText(next, snapshot.now)), Tone::Neutral,
                             "clock"};
    if (asset.movesMoney)
        face.lines << Status{Tr::tr("Moves money"), Tone::Neutral, "money"};
    const NodeDetails &details = snapshot.graph.details(index);
    if (asset.isReader ? !personalReadsOf(snapshot.graph, index).isEmpty()
                       : !personalColumnsOf(details).isEmpty())
        face.lines << Status{Tr::tr("Personal data"), Tone::Info, "person"};
    if (!details.feeds.isEmpty())
        face.lines << Status{Tr::tr("Feeds an ML model"), Tone::Neutral, "learner"};
    return face;
}

/// A page of its columns, if they were asked for; then those on the path, wherever they are.
void addRows(PictureNode &node, const QList<AssetColumn> &columns, QSet<QString> onPath,
             const QString &chosen)
{
    const int first = node.columnPage.value_or(0) * columnsInPage;
    const int end = node.columnPage ? std::min(first + columnsInPage, node.columnCount) : 0;
    for (int index = first; index < end; ++index)
        node.rows << PictureRow{columns[index].name, columns[index].type, onPath.remove(columns[index].name)};

    QList<PictureRow> others;
    for (const AssetColumn &column : onPath.isEmpty() ? QList<AssetColumn>() : columns) {
        if (onPath.remove(column.name))
            others << PictureRow{column.name, column.type, true};
    }
    // Those that a `*` passes on, and that the asset is not known to have.
    QStringList unlisted = onPath.values();
    unlisted.sort();
    for (const QString &column : std::as_const(unlisted))
        others << PictureRow{column, {}, true};
    if (others.size() > columnsInPage)
        std::ranges::stable_partition(others, [&](const PictureRow &row) { return row.column == chosen; });
    node.rows += others.mid(0, columnsInPage);

    if (node.hasPages())
        node.footer = Tr::tr("%1–%2 of %3").arg(first + 1).arg(end).arg(groupedText(node.columnCount));
    else if (others.size() > columnsInPage)
        node.footer = Tr::tr("%1 more on the path").arg(groupedText(others.size() - columnsInPage));
}

PictureNode assetNode(const LineageSnapshot &snapshot, const Exploration &exploration,
                      const Neighbourhood &view, const ColumnPath &path, int index)
{
    const Graph &graph = snapshot.graph;
    const QList<AssetColumn> &columns = graph.details(index).columns;
    PictureNode node{.asset = graph.assets()[index].id,
                     .face = faceOf(snapshot, index),
                     .gaps = snapshot.gaps.value(index),
                     .columnCount = static_cast<int>(columns.size()),
                     .isDimmed = path.origin >= 0 && !path.touches(index)};
    for (const Side side : bothSides) {
        BranchHandle &handle = node.handles[static_cast<int>(side)];
        handle.isOpen = view.opened[static_cast<int>(side)].contains(index);
        for (const int neighbour : neighboursOf(graph, index, side))
            handle.hidden += view.positions.contains(neighbour) ? 0 : 1;
    }
    if (exploration.columnPages.contains(node.asset) && !columns.isEmpty())
        node.columnPage =
            std::min(exploration.columnPages[node.asset], (node.columnCount - 1) / columnsInPage);
    addRows(node, columns, path.columnsOf(index),
            index == path.origin ? exploration.chosen.column : QString());
    return node;
}

void addMoreNodes(Picture &picture, bool isDimmed)
{
    for (qsizetype index = 0; index < picture.assetCount; ++index) {
        for (const Side side : bothSides) {
            BranchHandle &handle = picture.nodes[index].handles[static_cast<int>(side)];
            if (!handle.isOpen || handle.hidden == 0 || picture.nodes.size() >= mostNodes)
                continue;
            handle.hasMoreNode = true;
            const QString text =
                side == Side::Upstream ? Tr::tr("%1 more upstream") : Tr::tr("%1 more downstream");
            picture.nodes << PictureNode{.asset = picture.nodes[index].asset,
                                         .more = side,
                                         .face = {text.arg(groupedText(handle.hidden)), "plus"},
                                         .isDimmed = isDimmed};
        }
    }
}

} // namespace

int PictureNode::rowOf(const QString &column) const
{
    const auto found = std::ranges::find(rows, column, &PictureRow::column);
    return found == rows.end() ? -1 : static_cast<int>(found - rows.begin());
}

QString PictureNode::description() const
{
    QStringList parts;
    for (const Status &line : face.lines)
        parts << line.text;
    if (!gaps.isEmpty())
        parts << Tr::tr("A gap bears on it");
    if (columnCount > 0)
        parts << Tr::tr("%n column(s)", nullptr, columnCount);
    if (const int hidden = handle(Side::Upstream).hidden)
        parts << Tr::tr("%1 hidden upstream").arg(groupedText(hidden));
    if (const int hidden = handle(Side::Downstream).hidden)
        parts << Tr::tr("%1 hidden downstream").arg(groupedText(hidden));
    return joinedText(parts);
}

int Picture::nodeOf(const QString &asset, std::optional<Side> more) const
{
    const auto found = std::ranges::find_if(
        nodes, [&](const PictureNode &node) { return node.asset == asset && node.more == more; });
    return found == nodes.end() ? -1 : static_cast<int>(found - nodes.begin());
}

Picture pictureOf(const LineageSnapshot &snapshot, const Exploration &exploration)
{
    const Graph &graph = snapshot.graph;
    const int chosen = graph.indexOf(exploration.chosen.asset);
    const ColumnPath path = columnPathOf(graph, chosen, exploration.chosen.column);
    const Neighbourhood view = neighbourhoodOf(snapshot, exploration, path);
    Picture picture{.focus = view.focus < 0 ? QString() : graph.assets()[view.focus].id,
                    .assetCount = view.assets.size(),
                    .isFull = view.isFull,
                    .isOverview = exploration.isWhole};
    for (const int asset : view.assets)
        picture.nodes << assetNode(snapshot, exploration, view, path, asset);
    for (const int asset : view.onlyOnPath)
        picture.onlyOnPath << graph.assets()[asset].id;
    addMoreNodes(picture, path.origin >= 0);
    const qsizetype undrawn = addEdges(picture, graph, view, path, chosen);

    QStringList notices;
    if (!exploration.focus.isEmpty() && exploration.focus != picture.focus)
        notices << Tr::tr("%1 is not in the graph.").arg(exploration.focus);
    if (view.isFull)
        notices
            << Tr::tr(
                   "The view is full at %1 assets. Collapse a branch, focus on an asset, or search for one.")
                   .arg(mostAssetsInView);
    else if (view.isPathCut)
        notices << Tr::tr("The column's path goes on beyond this view. Expand its ends to follow it.");
    if (undrawn > 0)
        notices << Tr::tr("%n edge(s) would be too many to draw. Those of the chosen asset come first.",
                          nullptr, static_cast<int>(undrawn));
    picture.notice = notices.join(' ');
    return picture;
}

Status statusOf(NodeHealth health)
{
    switch (health) {
    case NodeHealth::Incident:
        return {Tr::tr("Open incident"), Tone::Bad, "alert"};
    case NodeHealth::Reached:
        return {Tr::tr("Reached"), Tone::Warning, "reached"};
    case NodeHealth::Failing:
        return {Tr::tr("Failing"), Tone::Bad, "failed"};
    case NodeHealth::NotEvaluated:
        return statusOf(Outcome::NotEvaluated);
    case NodeHealth::Healthy:
        return {Tr::tr("Healthy"), Tone::Good, "passed"};
    case NodeHealth::NotWatched:
        break;
    }
    return {Tr::tr("Not watched"), Tone::Neutral, "dropped"};
}

QString platformText(const QString &platform)
{
    static const QHash<QString, QString> spellings = {{"bigquery", "BigQuery"},
                                                      {"clickhouse", "ClickHouse"},
                                                      {"dbfs", "DBFS"},
                                                      {"dbt", "dbt"},
                                                      {"dlt", "dlt"},
                                                      {"duckdb", "DuckDB"},
                                                      {"gs", "GCS"},
                                                      {"hdfs", "HDFS"},
                                                      {"mysql", "MySQL"},
                                                      {"postgres", "PostgreSQL"},
                                                      {"singlestore", "SingleStore"},
                                                      {"sqlite", "SQLite"},
                                                      {"sqlserver", "SQL Server"}};
    return spellings.value(platform, kindText(platform));
}

QString kindAndPlatform(const Asset &asset)
{
    return joinedText(
        {asset.kind == "ml_model" ? Tr::tr("ML model") : kindText(asset.kind), platformText(asset.platform)});
}

} // namespace plumbline
