#pragma once

#include "engine/workspace.h"

namespace plumbline {

/// An incident's receipt as it stands now. A resolved one's is kept, and sealed again only when it would hold
/// more; without the workspace's key, the kept one is given as it is.
Result<QByteArray> receiptOf(Workspace &workspace, const QString &incident);

/// Seals again the receipts of resolved incidents that have gained entries, for those without the key.
Result<> refreshReceipts(Workspace &workspace);

} // namespace plumbline
