#pragma once

#include "approve/receipt_text.h"

namespace plumbline {

// A change's checks must have their standings.

/// All but the caption, and what any receipt says of its proposals and keys.
ReceiptText changeReceiptText(const Receipt &receipt, const Change &change);
QJsonObject changeSummary(const Change &change);

} // namespace plumbline
