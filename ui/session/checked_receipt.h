#pragma once

#include "approve/receipt_text.h"

namespace plumbline {

/// A receipt's bytes, and what they prove.
struct CheckedReceipt
{
    QByteArray json;
    Result<ReceiptText> text; ///< An error says what does not hold.
};

inline CheckedReceipt checkReceipt(const QByteArray &json)
{
    const auto receipt = verifyReceipt(json);
    if (!receipt)
        return {json, receipt.error()};
    return {json, receiptText(*receipt)};
}

} // namespace plumbline
