#pragma once

#include "diagnose/fixes/draft.h"

namespace plumbline {

/// An extra run of the job that pushes the incident's points, so that they show a repair sooner.
FixRule reportFix(const QStringList &after);

/// It changes rows, and is no such run.
bool isRepair(const ProposalContent &content);

} // namespace plumbline
