#pragma once

#include "ui/receipts/receipt_records.h"

namespace plumbline {

/// In UTF-8 with a byte order mark, and with semicolons where the language's decimal mark is a comma.
QByteArray receiptsCsv(const QList<ReceiptRecord> &records);

} // namespace plumbline
