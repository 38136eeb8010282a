#pragma once

#include "approve/receipt.h"

namespace plumbline {

/// What the entries amount to, for a program or for someone who opens the JSON.
QJsonObject receiptSummary(const Receipt &receipt);

} // namespace plumbline
