#pragma once

#include "support/plumb_user.h"

#include <QRegularExpression>

namespace plumbline::testing {

/// Null if there is none.
inline QJsonValue incidentOn(const PlumbUser &user, const QString &asset)
{
    for (QJsonValue incident : user.incidents()) {
        if (incident["assets"][0] == asset)
            return incident;
    }
    return {};
}

/// An edge that plumbline.yml declares was last seen when it is asked for.
inline QString withoutLastSeen(QString json)
{
    static const QRegularExpression declared(
        "\"last_seen\": \"[^\"]*\",(?=\\s*\"origin\": \"plumbline.yml\")");
    return json.remove(declared);
}

/// The first of its kind.
inline QJsonValue proposalOf(const QJsonValue &incident, const QString &kind)
{
    for (QJsonValue proposal : incident["proposals"].toArray()) {
        if (proposal["kind"] == kind)
            return proposal;
    }
    return {};
}

} // namespace plumbline::testing
