#pragma once

#include "engine/workspace.h"

namespace plumbline {

/// What a push needs to know of its source. It is stored, so that a push need not build the graph.
struct PushedSource
{
    QString name;
    QString asset;         ///< An id; empty if it names none.
    QStringList ancestors; ///< The ids of all that the asset reads.

    /// Its asset's id, or that of what stands for it.
    QString assetOrOwnId() const;
    void placeIn(const Graph &graph);

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("asset", self.asset);
        field("ancestors", self.ancestors);
    }

    bool operator==(const PushedSource &) const = default;
};

/// The key of the document that says that a metric was pushed.
QString pushedMetricKey(const Metric &metric);
Result<bool> wasPushed(Store &store, const Metric &metric);
/// A segment's label is kept for good. The error does not show it.
Result<> refusePersonalSegment(Workspace &workspace, const PushedSource &source, const QString &series);

/// Notes a new series, and its source if that is new too. Refuses a segment past its metric's limit.
Result<> addPushedSeries(Store &store, const PushedSource &source, const QString &series);

/// As it is stored; one that is new is placed in the graph.
Result<PushedSource> loadPushedSource(Workspace &workspace, const QString &name);

/// Places every stored source in a scan's graph.
Result<> placePushedSources(Store &store, const Graph &graph);

} // namespace plumbline
