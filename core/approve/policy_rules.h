#pragma once

#include "base/result.h"
#include "model/policy.h"

namespace plumbline {

/// Refuses a policy under which no one could sign another, or approve what a domain would propose.
Result<> requireWorkable(const Policy &policy);

/// Refuses a policy that would bring a revoked key back, or let one key stand for two signers.
Result<> requireSoundKeys(const Policy &inForce, const Policy &next, const QString &sealKey);

} // namespace plumbline
