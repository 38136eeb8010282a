#pragma once

#include "engine/workspace.h"

namespace plumbline {

/// An incident's receipt. A resolved one's is sealed once and kept; any other is sealed as it stands now.
Result<QByteArray> receiptOf(Workspace &workspace, const QString &incident);

} // namespace plumbline
