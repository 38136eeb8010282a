#pragma once

#include "detect/band/options.h"
#include "engine/scan/watch_list.h"
#include "engine/workspace.h"

namespace plumbline {

/// How a series is judged, before what the ledger teaches.
struct Judging
{
    QString asset;
    std::optional<BandOptions> options; ///< None if a rule judges it.
    Seconds span{0};                    ///< The time that each point stands for.
};

Result<Judging> judgingOf(Workspace &workspace, const Watched &watched, const Metric &metric,
                          const QString &asset);

/// An export lacks the settings that it comes from, and keeps it as a document.
QString judgingKey(const Metric &metric);
QJsonValue packJudging(const Judging &judging);
Result<Judging> exportedJudging(Workspace &workspace, const Metric &metric);

} // namespace plumbline
