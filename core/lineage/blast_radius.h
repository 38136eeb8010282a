#pragma once

#include "lineage/taint.h"

#include <QTimeZone>

namespace plumbline {

/// Where the data is wrong.
struct Fault
{
    QString asset;       ///< Its id.
    QStringList columns; ///< Empty if whole rows are wrong or missing.
};

struct RadiusOptions
{
    QDateTime now;
    QTimeZone zone = QTimeZone::utc(); ///< For schedules that name none.
    QDateTime since;                   ///< The onset. An edge that has gone since then still counts.
    int maxDepth = std::numeric_limits<int>::max();
};

/// What faults reach. It refers to its graph, and so must not outlive it.
class BlastRadius
{
public:
    struct Hit
    {
        int asset = -1; ///< Indexes of `Graph::assets`.
        int via = -1;
        int depth = 0;
    };

    /// Every fault but the first is in the radius itself.
    BlastRadius(const Graph &graph, const QList<Fault> &faults, const RadiusOptions &options);

    /// Readers first; of those the ones that move money, then the soonest to read. Then the rest, nearest
    /// first.
    const std::vector<Hit> &hits() const { return m_hits; }
    Reach reachOf(const Hit &hit) const;
    QList<Reach> reaches() const;
    /// The names of the assets from a fault to `hit`, both included.
    QStringList pathTo(const Hit &hit) const;

    /// Why there may be more.
    const QList<Gap> &gaps() const { return m_gaps; }
    QStringList gapMessages() const;
    bool isCutByDepth() const { return m_isCutByDepth; }
    /// A fault in a column crossed an edge whose columns are not known, so there may be less.
    bool isWidened() const { return m_isWidened; }

private:
    class Walk;

    void order(const RadiusOptions &options);
    void findGaps();

    const Graph &m_graph;
    std::vector<Hit> m_hits;
    std::vector<int> m_via; ///< By asset.
    Taint m_taint;
    QHash<int, qint64> m_nextReads;
    QList<Gap> m_gaps;
    bool m_isCutByDepth = false;
    bool m_isWidened = false;
};

/// When a reader's schedule next has it read, by its own zone or else `zone`. Invalid without a schedule.
QDateTime readAfter(const Asset &reader, const QDateTime &time, const QTimeZone &zone);

} // namespace plumbline
