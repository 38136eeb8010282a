#pragma once

#include "engine/changes/reviewing.h"

namespace plumbline {

struct ReviewRequest
{
    QString subject; ///< A range of commits; or a pull request, as `#12`, `12` or its URL.
    ReviewAids aids;
    QString via; ///< The connection to GitHub, where several could be meant.
    bool comments = true;
};

struct ReviewOutcome
{
    CodeReview review;
    QString commentUrl;
    QString commentFailure; ///< The review stands without it.
};

/// Keeps the review for the Changes page and, on a pull request, in one comment.
Result<ReviewOutcome> runReview(Workspace &workspace, const ReviewRequest &request);

/// Of a diff on the deployed branch; none if it fits no project's.
Result<std::optional<CodeReview>> reviewOfDiff(Workspace &workspace, const QString &diff);

/// The newest first.
Result<QList<CodeReview>> storedReviews(Workspace &workspace);

} // namespace plumbline
