#pragma once

#include "approve/history.h"
#include "engine/audit_trail.h"

namespace plumbline {

/// Of the entry that `history` has just taken. `before` is the policy that was in force until then.
AuditLine verifiedLine(const Entry &entry, const History &history, const Policy &before);

/// Of an entry at or after a break. It names no signer.
AuditLine unprovenLine(const Entry &entry, Proof proof, const QString &summary);

} // namespace plumbline
