#pragma once

#include "base/result.h"
#include "model/change.h"
#include "model/proposal.h"

namespace plumbline {

class History;

/// What stands between a migration or a wave and its completion.
struct CompletionGate
{
    QList<RequiredCheck> checks; ///< Each with its standing.
    QStringList awaitedWaves;
    QDateTime closesAt; ///< When the oldest pass goes stale; invalid if none can.

    qsizetype count(CheckStanding standing) const;
    /// The error says what it waits for.
    Result<> requireOpen() const;
};

/// A pure function of the signed ledger and the time. A closed change gives what held when it closed.
CompletionGate gateOf(const History &history, const Change &change, const QDateTime &now);

/// Those who may waive a check of that object.
QStringList whoMayWaive(const Policy &policy, const Change &change, const QString &object);

/// Oldest first.
QList<Proposal> proposalsOf(const History &history, const Change &change);
std::optional<Proposal> latestProposalOf(const History &history, const Change &change, ProposalKind kind);

} // namespace plumbline
