#pragma once

#include "engine/views.h"
#include "engine/workspace.h"

namespace plumbline {

Result<Overview> overviewOf(Workspace &workspace);
Result<IncidentDetail> detailOf(Workspace &workspace, const QString &incident);

} // namespace plumbline
