#pragma once

#include "base/result.h"

#include <QJsonObject>

namespace plumbline {

inline constexpr int maxReceiptNesting = 32;

/// A receipt's file taken apart. Nothing in it has been verified.
struct ReceiptFile
{
    QJsonObject json;
    std::optional<QByteArray> page; ///< All that a browser shows, if the file is a page.
};

/// Refuses JSON that two readers could take differently.
Result<ReceiptFile> readReceiptFile(const QByteArray &file);

/// The page, and after it the receipt in a comment.
QByteArray pageWithReceipt(const QByteArray &page, const QJsonObject &receipt);

} // namespace plumbline
