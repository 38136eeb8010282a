#pragma once

#include "config/settings.h"
#include "lineage/dbt_project.h"
#include "lineage/graph.h"
#include "lineage/origin.h"

namespace plumbline {

/// A dbt project of the workspace, as last read. An imported one has no folder and no connection.
struct Project
{
    ProjectSettings settings;
    DbtProject dbt;
    /// The folder of its manifest, if this scan has read that and taken it for production's.
    QString artifactsFolder;
};

/// Everything known to exist: the projects, and the graph made of all origins and of plumbline.yml.
struct Estate
{
    QList<Project> projects;
    Graph graph;
    QStringList notices; ///< What could not be placed in the graph.
};

/// All that goes into the graph beside the dbt projects and plumbline.yml.
struct Findings
{
    QList<Asset> catalogued;       ///< Tables that no project need name.
    QMap<QString, Origin> origins; ///< By name.
    QList<DatedEdge> statedEdges;
    QList<Edge> deniedEdges;
    QList<ApprovedFact> facts;
    QMap<QString, PersonalMarks>
        counted; ///< By asset: the columns whose values fit a pattern of personal data.
    /// The owner of a file of an origin, where that names none itself. May be empty.
    std::function<QString(const QString &origin, const QString &file)> ownerOf;
    QDateTime now;
};

/// Starts the name of the origin that holds a connection's views and columns.
inline const QString cataloguePrefix = QStringLiteral("catalogue:");
inline const QString importPrefix = QStringLiteral("import:");
inline const QString eventsOrigin = QStringLiteral("openlineage");

Estate buildEstate(QList<Project> projects, const Settings &settings, const Findings &findings = {});

/// `dbt:PATH`, or `import:dbt:NAME`.
QString originOf(const Project &project);

/// A table that is known by its connection alone.
Asset tableAsset(const QString &connection, const Relation &relation, const QString &name,
                 bool isView = false);

/// The id of the asset that a dbt node is. Nodes that name one table share it.
QString assetIdOf(const DbtNode &node, const Project &project);

/// The asset that a declared monitor measures. An error if its table could be several.
Result<Asset> monitoredAsset(const MonitorSettings &monitor, const Settings &settings, const Graph &graph);
Result<Asset> comparedAsset(const ComparedTable &table, const QString &place, const Settings &settings,
                            const Graph &graph);

} // namespace plumbline
