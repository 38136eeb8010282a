#pragma once

#include "approve/receipt_exposure.h"
#include "approve/receipt_text.h"

namespace plumbline {

/// What follows the first page: evidence, blast radius, proposals, checks, attestations, signers and seal.
QList<ReceiptSection> receiptDetails(const Receipt &receipt, const Outflow &outflow);

/// `sections`, then the proposals, then `checks`, and then the signers and the seal.
QList<ReceiptSection> detailsAround(const Receipt &receipt, QList<ReceiptSection> sections,
                                    const QList<ReceiptSection> &checks);

QString signatureText(const QString &person, const QString &key, const QDateTime &at);

/// `was due to read at …`, to follow the reader's name.
QString exposureText(const ExposedReader &reader, bool isFixed);

/// The models and tables in the blast radius, without those that a check has passed.
QStringList uncheckedTablesOf(const Incident &incident);

/// At most `length` characters, with an ellipsis if there were more.
QString clippedText(const QString &text, qsizetype length);

} // namespace plumbline
