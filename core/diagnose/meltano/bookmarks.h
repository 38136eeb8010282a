#pragma once

#include "connectors/sources/meltano_history.h"
#include "diagnose/meltano/stream_route.h"
#include "diagnose/surroundings.h"

namespace plumbline {

/// Meltano's state, as scans last read it.
class StreamBookmarks
{
public:
    explicit StreamBookmarks(const Surroundings &around);

    KnownStreams streams() const;
    /// Under which the route's runs keep their state; empty if there is none, or several.
    QString stateIdOf(const StreamRoute &route, const QString &environment) const;
    /// None if that state has none for the stream; invalid if it is no time.
    std::optional<QDateTime> bookmarkOf(const QString &stateId, const QString &stream) const;

private:
    MeltanoBookmarks m_bookmarks;
};

} // namespace plumbline
