#pragma once

#include "approve/receipt.h"

namespace plumbline {

struct ReceiptLine
{
    QString label;
    QString text;
};

struct ReceiptSection
{
    QString heading;
    QList<ReceiptLine> lines;
};

/// A receipt in plain words, as plain text, for any front end to lay out.
struct ReceiptText
{
    QString title;
    bool isVerifiedFix = false;
    QString verdict; ///< One sentence: what this receipt does, or does not, prove.
    QList<ReceiptSection> sections;
};

ReceiptText receiptText(const Receipt &receipt);

} // namespace plumbline
