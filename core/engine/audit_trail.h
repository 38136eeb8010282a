#pragma once

#include "model/entry.h"

#include <QStringList>

#include <optional>

namespace plumbline {

enum class AuditTopic { Incident, Proposal, Decision, Action, Check, Policy, Stop, Monitoring };
inline QStringList namesOf(AuditTopic)
{
    return {"incident", "proposal", "decision", "action", "check", "policy", "stop", "monitoring"};
}

/// What follows a broken entry is unchecked: nothing that it says can be relied on.
enum class Proof { Verified, Broken, Unchecked };
inline QStringList namesOf(Proof)
{
    return {"verified", "broken", "unchecked"};
}

/// One entry of the ledger, in words.
struct AuditLine
{
    Entry entry; ///< Only its number, if it cannot be read.
    Proof proof = Proof::Verified;
    AuditTopic topic = AuditTopic::Incident;
    QString summary;
    QString proposal; ///< That it is about, if any.
    QString signer;   ///< Empty unless a signature was checked.
    QString fingerprint;
    QString keywords; ///< All that a search looks in, case-folded.
};

/// A ledger as it was when it was checked.
struct AuditTrail
{
    QList<AuditLine> lines; ///< Oldest first.
    QString workspace;
    QString head;        ///< The hash of the last entry that holds.
    qint64 verified = 0; ///< How many do.
    qint64 brokenAt = 0; ///< The number of the first entry that does not hold; 0 if all do.
    QString breakage;    ///< Why.
    QStringList doubts;  ///< A whole chain may still not be the one that this machine knew.
    bool isExcerpt = false;
    QDateTime checkedAt;

    bool isWhole() const { return brokenAt == 0; }
};

struct AuditFilter
{
    std::optional<AuditTopic> topic;
    bool signedOnly = false;
    QString incident;
    QString signer;
    QString search; ///< Each word must be in the entry; `#12` is the entry of that number.
};

/// The places in `lines` of those that pass, rising. The broken entry always does.
QList<qsizetype> matchingLines(const QList<AuditLine> &lines, const AuditFilter &filter);

/// Whether the chain holds, in a sentence or two.
QString verdictOf(const AuditTrail &trail);

} // namespace plumbline
