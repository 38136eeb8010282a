#pragma once

#include "diagnose/case.h"

namespace plumbline {

/// A model with an incremental filter that also takes late rows.
struct FilterRewrite
{
    QString text;
    QString loadColumn;        ///< That it filters on; empty where it filters on missing keys.
    bool addsColumn = false;   ///< To the model's table.
    bool recoversRows = false; ///< The next build takes the rows that were skipped, even with no rebuild.
};

/// Either the rewrite, or why none is safe.
struct RewriteOutcome
{
    std::optional<FilterRewrite> rewrite;
    QString whyNot;
};

/// Rewrites `text`, the model as deployed. The new filter takes every row that the old one took, and every
/// build passes with it, before a rebuild too. An error is the warehouse's.
Result<RewriteOutcome> rewriteFilter(const DamagedModel &model, const QString &text);

} // namespace plumbline
