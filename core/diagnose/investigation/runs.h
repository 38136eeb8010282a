#pragma once

#include "diagnose/case.h"

namespace plumbline {

/// Runs that failed one after another, with no success since.
struct StandingFailure
{
    Asset asset; ///< The table that they were to write, or the job itself.
    Activity first;
    qsizetype count = 1;
    QDateTime lastSuccess;
    bool isDirect = false;    ///< It writes the asset that was asked about, and not one upstream of it.
    bool isOfProject = false; ///< It ran a whole dbt project, and which part of it failed is not known.
};

/// How the jobs have fared that write an asset, or anything upstream of it.
struct RunRecord
{
    QList<StandingFailure> failures; ///< The nearest first.
    QList<Activity> direct;          ///< The ended runs that write the asset itself, oldest first.
    QStringList unread;              ///< Why some systems' runs are not known.

    /// Among the direct ones.
    std::optional<Activity> lastSuccess() const;
};

/// From orchestrators, loaders, pipelines, OpenLineage and dbt's results.
RunRecord runRecordOf(const Case &subject, const Asset &asset);

Evidence evidenceOfRun(const Activity &run);

} // namespace plumbline
