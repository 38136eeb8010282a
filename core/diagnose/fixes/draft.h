#pragma once

#include "connectors/code/unified_diff.h"
#include "diagnose/case.h"

namespace plumbline {

/// A proposal as a cause words it. The engine adds its checks, its expiry and what it waits for.
struct Draft
{
    QString title;
    QString summary;
    QString undo;       ///< A diff, a rebuild and a fact have one by default.
    QStringList assets; ///< The ids of those that it changes, beside the incident's root and origin.
    std::optional<Preview> preview;

    QString project; ///< A diff's: its `path` in plumbline.yml.
    QList<FileChange> changes;

    QList<PlanStep> steps; ///< Of a replay or a cleanup.

    // A rerun is of the policy's job that rebuilds an asset, or else of the job so named.
    QString rebuilds;
    QString jobName;
    QString lossQuery; ///< Counts, as `lost_rows`, the rows of that asset which the job would not bring back.
    qint64 loweredRows = 0; ///< Those whose sums it would lower.

    QString fact; ///< Of the origin.
};

/// None if there is nothing to propose, or nothing safe. An error is an obstacle, which the incident shows.
using Drafted = Result<std::optional<Draft>>;

/// One of the proposals that a cause can lead to. It is drafted when none stands, so at each scan if it gives
/// none: say so early, before any query.
struct FixRule
{
    QString name; ///< Within its cause.
    ProposalKind kind = ProposalKind::Diff;
    /// `cause` is as it was recorded, so work from its `details`.
    Drafted (*draft)(Case &subject, const Cause &cause) = nullptr;
    QStringList after; ///< Earlier fixes that must be done first, where they are proposed.
};

} // namespace plumbline
