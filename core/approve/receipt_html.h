#pragma once

#include "approve/receipt_text.h"

namespace plumbline {

/// A page with no script, no link and no outside resource. The same text always gives the same bytes.
QByteArray receiptHtml(const ReceiptText &text);

} // namespace plumbline
