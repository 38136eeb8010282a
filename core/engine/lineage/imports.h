#pragma once

#include "engine/workspace.h"

#include "engine/lineage/origin_store.h"

namespace plumbline {

struct Imported
{
    QString format; ///< dbt, meltano or openlineage
    QString name;   ///< Of the project.
    qint64 nodes = 0;
    qint64 edges = 0;
    qint64 events = 0;
    bool isUnchanged = false; ///< These very files had been imported, so they were not read.
    QStringList gaps;         ///< What could not be read of it.

    static void fields(auto &self, auto &&field)
    {
        field("format", self.format);
        field("project", self.name);
        field("nodes", self.nodes);
        field("edges", self.edges);
        field("events", self.events);
        field("unchanged", self.isUnchanged);
        field("gaps", self.gaps);
    }
};

/// Within the write that makes the change: has every engine build the graph again.
Result<> noteGraphChange(Workspace &workspace);

/// Runs `change` as the only writer and, if the graph is now another, lets every engine know.
Result<> changeOrigins(Workspace &workspace, const std::function<Result<>(OriginStore &)> &change);

/// Adds a dbt manifest, a Meltano project or OpenLineage events to the graph. A project takes the place of
/// any earlier import of it, and events add to those before. Nothing of it is monitored.
Result<Imported> importPath(Workspace &workspace, const QString &path);

/// Adds OpenLineage events to those before in one write, and asks for a scan if a run has newly ended. Gives
/// for each event why it was refused, or nothing. Events that say nothing new write nothing.
Result<QStringList> receiveEvents(Workspace &workspace, const QList<QJsonObject> &events);

} // namespace plumbline
