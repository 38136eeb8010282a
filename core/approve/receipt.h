#pragma once

#include "base/result.h"
#include "model/change.h"
#include "model/incident.h"

/// docs/reference/sealed-formats.md gives the format, and what it proves.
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
    Incident incident; ///< Empty in the receipt of a change.
    std::optional<Change> change;
    QList<Proposal> followUps; ///< The releases and undos of its proposals; a change's own come before them.
    Policy policy;             ///< In force when it was issued.
    QList<Entry> entries;      ///< The policies', the incident's and the follow-ups', in order.
    /// The release that wrote it, if its summary or its page is not as this one would put it.
    std::optional<QString> otherWording;
    QJsonObject json; ///< As it was sealed.

    QString subject() const { return change ? change->id : incident.id; }
    QString state() const;
    /// Resolved, or completed.
    bool isFinal() const;
    QList<Proposal> proposals() const { return incident.proposals + followUps; }
    /// A short name for this very issue of it, by which a print is matched with its file.
    QString code() const;
};

/// The entries that the incident's receipt would hold now.
QList<Entry> receiptEntries(const History &history, const Incident &incident);
QList<Entry> receiptEntries(const History &history, const Change &change);

/// Those entries and what they amount to, sealed with the workspace's key.
QJsonObject sealReceipt(const History &history, const Incident &incident, const SigningKey &sealKey,
                        const QDateTime &now);

QJsonObject sealReceipt(const History &history, const Change &change, const SigningKey &sealKey,
                        const QDateTime &now);

/// Checks a receipt, as JSON or as a page, with nothing else at hand. An error says what does not hold.
Result<Receipt> verifyReceipt(const QByteArray &file);

/// A verified receipt as one HTML file, which verifies too.
Result<QByteArray> receiptPageFile(const Receipt &receipt);

/// Refuses what none of `trusted` sealed: ids of workspaces or fingerprints of their keys, between commas.
Result<> requireTrusted(const QString &trusted, const QString &workspace, const QString &sealKey);

} // namespace plumbline
