#pragma once

#include "lifecycle/review/code_review.h"

#include <QTimeZone>

namespace plumbline {

/// `2 breaking changes`.
QString reviewHeadline(const CodeReview &review);

/// For a terminal, or for a comment on GitHub, whose limit of size it keeps to. Times are in `zone`.
QString reviewMarkdown(const CodeReview &review, const QTimeZone &zone);

} // namespace plumbline
