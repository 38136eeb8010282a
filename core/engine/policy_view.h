#pragma once

#include "approve/policy_terms.h"
#include "approve/track_record.h"
#include "engine/engine.h"

namespace plumbline {

struct PolicyView
{
    SeenPolicies policies;
    QString problem; ///< Why plumbline.yml cannot be read, or its policy cannot be signed.
    QString warning; ///< What to think of before signing.
    QString workspace;
    QString signedBy;
    QDateTime signedAt;
    QString sealKey;
    QList<TrackRecord> records;

    bool isWaiting() const { return policies.inForce != policies.written; }
};

/// Reads plumbline.yml again. If that is broken, nothing is waiting.
Result<PolicyView> policyViewOf(Workspace &workspace);

/// A mistyped key of the only admin could never be signed away. Empty if there is no such risk.
QString lockOutWarning(Workspace &workspace);

/// `domain finance, level: L2 → L3`, on one line.
QString changeText(const PolicyChange &change);

} // namespace plumbline
