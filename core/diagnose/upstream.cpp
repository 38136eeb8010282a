#include "diagnose/upstream.h"

namespace plumbline {

Upstream::Upstream(const QString &id, const Graph &graph) : m_graph(graph), m_ids(graph.ancestors(id) << id)
{
    for (const QString &one : std::as_const(m_ids)) {
        const int index = graph.indexOf(one);
        if (index < 0)
            continue;
        m_files << graph.details(index).file;
        for (const QString &origin : graph.details(index).origins)
            m_origins << origin;
    }
}

bool Upstream::isTouchedBy(const Activity &activity) const
{
    return std::ranges::any_of(activity.assets, [&](const QString &name) { return has(name); }) ||
           std::ranges::any_of(activity.files, [&](const QString &path) { return isDefinedIn(path); });
}

bool Upstream::has(const QString &name) const
{
    return m_origins.contains(name) || std::ranges::any_of(m_graph.named(name), [&](const Asset &asset) {
               return m_ids.contains(asset.id);
           });
}

/// A project names its files from its own folder.
bool Upstream::isDefinedIn(QString path) const
{
    for (; !path.isEmpty(); path = path.section('/', 1)) {
        if (m_files.contains(path))
            return true;
    }
    return false;
}

bool isChange(const Activity &activity)
{
    using enum Activity::Kind;
    return activity.kind == PullRequest || activity.kind == Commit || activity.kind == Change;
}

} // namespace plumbline
