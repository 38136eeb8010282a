#pragma once

#include "engine/workspace.h"

namespace plumbline {

/// An incident's or a change's receipt as it stands now. A resolved or completed one's is kept, and sealed
/// again only when it would hold more; without the workspace's key, the kept one is given as it is.
Result<QByteArray> receiptOf(Workspace &workspace, const QString &subject);

/// Seals again the receipts of resolved incidents that have gained entries, for those without the key.
Result<> refreshReceipts(Workspace &workspace);

} // namespace plumbline
