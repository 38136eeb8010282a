#pragma once

#include "base/result.h"
#include "model/incident.h"

namespace plumbline {

class History;
class SigningKey;

inline constexpr int receiptFormat = 1;
inline constexpr qint64 maxReceiptBytes = 64LL * 1024 * 1024;

/// What a receipt proves. All of it comes from entries whose hashes and signatures have been checked.
struct Receipt
{
    QString workspace; ///< Empty if the workspace had no signed policy.
    QString sealKey;
    QDateTime issuedAt;
    Incident incident;
};

/// An incident's entries and the policies behind them, sealed with the workspace's key.
QJsonObject sealReceipt(const History &history, const Incident &incident, const SigningKey &sealKey,
                        const QDateTime &now);

/// Checks a receipt with nothing else at hand. An error says what does not hold.
Result<Receipt> verifyReceipt(const QByteArray &file);

} // namespace plumbline
