#pragma once

#include "approve/receipt_text.h"
#include "base/json.h"

namespace plumbline {

/// What a receipt's file proves, and the forms in which it can be saved.
struct CheckedReceipt
{
    QByteArray json;
    Result<ReceiptText> text; ///< An error says what does not hold.
    Result<QByteArray> page = QByteArray();
    QString incident;
    QString workspace;
};

inline CheckedReceipt checkReceipt(const QByteArray &file)
{
    const auto receipt = verifyReceipt(file);
    if (!receipt)
        return {{}, receipt.error()};
    return {prettyJson(receipt->json), receiptText(*receipt), receiptPageFile(*receipt), receipt->incident.id,
            receipt->workspace};
}

} // namespace plumbline
