#pragma once

#include "ui/models/summary_model.h"

namespace plumbline {

/// The lists of Approvals. Each item's key is a proposal.
struct Inbox
{
    /// What awaits approval, soonest to expire first; then what awaits a person's work; then the holds,
    /// oldest first; then the rest that is under way.
    QList<Summary> waiting;
    QList<Summary> settled;   ///< The latest first, and only the latest.
    qsizetype signatures = 0; ///< How many of those waiting need one.
};

Inbox inboxOf(const Overview &overview);

} // namespace plumbline
