#pragma once

#include "approve/receipt.h"

#include <QSet>

/// What a receipt's entries amount to. Nothing here is assumed: what no entry gives stays unknown.
namespace plumbline {

/// The diagnosis that found the most damage. A later one may count only what a partial repair has left.
Diagnosis worstDiagnosisOf(const Incident &incident);

/// Rows or money that were missing or wrong.
struct KnownFigure
{
    QString value; ///< An exact decimal.
    QString currency;
    Basis basis = Basis::Measured;
    QString person; ///< Who attested it.

    static void fields(auto &self, auto &&field)
    {
        field("value", self.value);
        field("currency", self.currency);
        field("basis", self.basis);
        field("person", self.person);
    }
};

/// Each has the measured figure first, then each person's latest, then an estimate. No `after` is estimated.
struct BeforeAndAfter
{
    QList<KnownFigure> before;
    QList<KnownFigure> after;

    static void fields(auto &self, auto &&field)
    {
        field("before", self.before);
        field("after", self.after);
    }
};

BeforeAndAfter rowsOfReceipt(const Incident &incident);
BeforeAndAfter moneyOfReceipt(const Incident &incident);

/// Each person's latest word on a figure, oldest first.
QList<Attestation> standingAttestations(const Incident &incident, Attestable figure);

/// The results of each `checked` entry, oldest first.
QList<QList<CheckResult>> checkAttemptsOf(const Incident &incident);

enum class Operator { Nobody, Plumbline, Unasked, Person, Merge };
inline QStringList namesOf(Operator)
{
    return {"nobody", "plumbline", "plumbline_unasked", "person", "merge"};
}

/// Who carried it out, or tried to.
Operator operatorOf(const Proposal &proposal);
QStringList peopleWho(Verdict verdict, const Proposal &proposal);

/// The releases and undos of a proposal, in any state.
QList<Proposal> reversalsOf(const Receipt &receipt, const Proposal &proposal);
/// The ids of those whose reversal was carried out, and was not itself taken back.
QSet<QString> reversedIn(const Receipt &receipt);

enum class KeyStatus { Current, Retired, Revoked };
inline QStringList namesOf(KeyStatus)
{
    return {"current", "retired", "revoked"};
}

struct ReceiptSigner
{
    QString person;
    QString key;
    KeyStatus status = KeyStatus::Current; ///< When the receipt was issued.
    QStringList kinds;                     ///< Of the entries that they signed with it.
};

QList<ReceiptSigner> signersOfReceipt(const Receipt &receipt);

} // namespace plumbline
