#pragma once

#include "approve/history.h"
#include "model/permit.h"
#include "model/pull_request_permit.h"

namespace plumbline {

/// The one way to a Permit: a pure function of the signed ledger, this machine's pin and the time.
class Gate
{
public:
    /// The error says what the proposal still waits for, or why it can never run.
    static Result<Permit> permit(const History &history, const QString &proposalId,
                                 const QString &pinnedWorkspace, const QDateTime &now);

    /// The same for opening a diff as a pull request on `host`.
    static Result<PullRequestPermit> permitPullRequest(const History &history, const QString &proposalId,
                                                       const Route &host, const QString &pinnedWorkspace);

    /// Refuses a store that is not that of the workspace which this machine trusts in its folder.
    static Result<> requirePinned(const History &history, const QString &pinnedWorkspace);
};

} // namespace plumbline
