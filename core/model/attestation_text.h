#pragma once

#include "model/attestation.h"

namespace plumbline {

/// `Rows wrong before the repair`; empty for `Other`.
QString attestableText(Attestable figure);

/// `Rows wrong before the repair: 4,860. Matches the source's report`.
QString attestationText(const AttestedFigure &said);

} // namespace plumbline
