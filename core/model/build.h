#pragma once

#include <QDateTime>

namespace plumbline {

/// One build of a table. It read its inputs no earlier than it started, and its rows are there once it ended.
struct Build
{
    QDateTime startedAt;
    QDateTime endedAt;

    /// Where only the end is known, it stands for the start too.
    static Build of(const QDateTime &startedAt, const QDateTime &endedAt)
    {
        return {startedAt.isValid() ? startedAt : endedAt, endedAt};
    }

    bool exists() const { return endedAt.isValid(); }

    static void fields(auto &self, auto &&field)
    {
        field("started_at", self.startedAt);
        field("ended_at", self.endedAt);
    }
};

} // namespace plumbline
