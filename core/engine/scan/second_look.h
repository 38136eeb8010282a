#pragma once

#include "engine/workspace.h"

namespace plumbline {

/// After a scan: investigates the signals that had no grounds for an incident, and those of the lookouts.
/// Where that confirms a cause, they have grounds after all.
Result<> takeSecondLook(Workspace &workspace, const QList<Signal> &signals);

} // namespace plumbline
