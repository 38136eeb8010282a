#pragma once

#include "approve/receipt_text.h"

namespace plumbline {

/// A receipt for print: one page for someone who is no engineer, and then the details. It holds no seal.
QByteArray receiptPdf(const ReceiptText &text);

} // namespace plumbline
