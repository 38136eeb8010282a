#pragma once

#include "approve/receipt.h"

namespace plumbline {

/// Rises with any change to the summary or the page that the same entries give. tst_kept_receipts tells when.
inline constexpr int receiptWording = 2;

/// What the entries amount to, for a program or for someone who opens the JSON.
QJsonObject receiptSummary(const Receipt &receipt);

/// The part of a summary that every release must work out alike, or earlier receipts would not verify. A
/// member that the summary gains is left out of it, since they lack that.
QJsonObject factsOfSummary(QJsonObject summary);

} // namespace plumbline
