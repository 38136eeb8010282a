#pragma once

#include "model/activity.h"

#include <QJsonObject>

namespace plumbline {

/// What scans have read of one outside system.
struct StoredSystem
{
    QDateTime readAt;           ///< When its last good reading began.
    QString failure;            ///< Why it could not be read since.
    QList<Activity> activities; ///< Oldest first.
    QJsonObject state;

    static void fields(auto &self, auto &&field)
    {
        field("read_at", self.readAt);
        field("failure", self.failure);
        field("activities", self.activities);
        field("state", self.state);
    }
};

} // namespace plumbline
