#pragma once

#include "lineage/graph.h"
#include "model/activity.h"

namespace plumbline {

/// An asset and all that is upstream of it.
class Upstream
{
public:
    Upstream(const QString &id, const Graph &graph);

    bool isTouchedBy(const Activity &activity) const;

private:
    bool has(const QString &name) const;
    bool isDefinedIn(QString path) const;

    const Graph &m_graph;
    QSet<QString> m_ids;
    QSet<QString> m_files;
    QSet<QString> m_origins;
};

/// A commit, a pull request, or a change to a stream's fields or a loader's state.
bool isChange(const Activity &activity);

} // namespace plumbline
