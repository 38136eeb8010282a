#include "diagnose/meltano/bookmarks.h"

#include "base/json_mapping.h"

namespace plumbline {

StreamBookmarks::StreamBookmarks(const Surroundings &around)
{
    for (const auto &[name, system] : around.systems.asKeyValueRange()) {
        const auto read =
            name.startsWith("meltano:") ? fromJson<MeltanoBookmarks>(system.state["bookmarks"]) : Error();
        if (read)
            m_bookmarks.insert(*read);
    }
}

KnownStreams StreamBookmarks::streams() const
{
    KnownStreams known;
    for (const auto &[id, bookmarks] : m_bookmarks.asKeyValueRange())
        known[id.section(':', 1, 1).section("-to-", 0, 0)] += bookmarks.keys();
    return known;
}

QString StreamBookmarks::stateIdOf(const StreamRoute &route, const QString &environment) const
{
    const QString plain = environment + ':' + route.extractor + "-to-" + route.pipeline.loader;
    QStringList ids = m_bookmarks.keys();
    ids.removeIf([&](const QString &id) { return id != plain && !id.startsWith(plain + ':'); });
    return ids.size() == 1 ? ids.first() : QString();
}

std::optional<QDateTime> StreamBookmarks::bookmarkOf(const QString &stateId, const QString &stream) const
{
    const auto bookmarks = m_bookmarks.value(stateId);
    return bookmarks.contains(stream) ? std::optional(bookmarks[stream]) : std::nullopt;
}

} // namespace plumbline
