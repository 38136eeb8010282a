#pragma once

#include "approve/receipt.h"

/// Whether a wrong number went out. Plumbline sees schedules and holds, not what was read, so only a person
/// can give more than an estimate.
namespace plumbline {

/// A reader, from the onset until the fix was verified or else the receipt issued. The worst comes first.
enum class Exposure { Due, Unknown, Held, NotDue };
inline QStringList namesOf(Exposure)
{
    return {"due", "unknown", "held", "not_due"};
}

struct ExposedReader
{
    Reach reach;
    Exposure exposure = Exposure::Unknown;
    QDateTime readAt; ///< The first that is known to have been due.
    QDateTime heldAt;
};

enum class WentOut { Unknown, No, Possibly, Probably, Yes };
inline QStringList namesOf(WentOut)
{
    return {"unknown", "no", "possibly", "probably", "yes"};
}

struct Outflow
{
    WentOut answer = WentOut::Unknown;
    QList<Attestation> attestations; ///< With none, the answer is an estimate.
    QList<ExposedReader> readers;    ///< Those that move money first, and then the worst.

    Basis basis() const { return attestations.isEmpty() ? Basis::Estimated : Basis::Attested; }
};

Outflow outflowOf(const Receipt &receipt);

} // namespace plumbline
