#include "approve/receipt_findings.h"

#include "approve/change_records.h"
#include "approve/records.h"
#include "base/json_mapping.h"

#include <algorithm>

namespace plumbline {
namespace {

/// The most that the last checks still found, unless a repair has been tried since.
std::optional<Damage> remainingDamageOf(const Incident &incident)
{
    const QList<QList<CheckResult>> attempts = checkAttemptsOf(incident);
    std::optional<Damage> most;
    for (auto attempt = attempts.crbegin(); attempt != attempts.crend() && !most; ++attempt) {
        for (const CheckResult &result : *attempt) {
            if (!result.downstream.isEmpty())
                continue;
            const bool isStale = std::ranges::any_of(incident.proposals, [&](const Proposal &proposal) {
                return proposal.content.changesRows() &&
                       (proposal.isRunning() || proposal.doneAt() > result.at);
            });
            if (!isStale && result.outcome != Outcome::NotEvaluated && result.remaining &&
                result.remaining->basis == Basis::Measured && (!most || result.remaining->rows > most->rows))
                most = result.remaining;
        }
        // Only a check of something downstream leaves an earlier count standing.
        if (std::ranges::count(*attempt, QString(), &CheckResult::downstream) > 0)
            break;
    }
    return most;
}

std::optional<KnownFigure> rowsIn(const Damage &damage)
{
    if (!damage.rows)
        return std::nullopt;
    return KnownFigure{QString::number(*damage.rows), {}, damage.basis};
}

std::optional<KnownFigure> moneyIn(const Damage &damage)
{
    if (!damage.money)
        return std::nullopt;
    return KnownFigure{damage.money->amount, damage.money->currency, damage.basis};
}

QList<KnownFigure> knownFigures(const Incident &incident, const std::optional<KnownFigure> &found,
                                Attestable figure)
{
    QList<KnownFigure> figures;
    for (const Attestation &attestation : standingAttestations(incident, figure))
        figures.prepend(
            {attestation.said.value, attestation.said.currency, Basis::Attested, attestation.person});
    // Only a signature attests, whatever an unsigned entry calls its figure.
    if (found && found->basis == Basis::Measured)
        figures.prepend(*found);
    else if (found)
        figures << KnownFigure{found->value, found->currency, Basis::Estimated};
    return figures;
}

} // namespace

Diagnosis worstDiagnosisOf(const Incident &incident)
{
    const auto weightOf = [](const Damage &damage) {
        return std::pair(damage.rows && damage.basis == Basis::Measured, damage.rows.value_or(0));
    };
    Diagnosis worst = incident.diagnosis;
    for (const Entry &entry : incident.entries) {
        record::Diagnosed earlier;
        if (entry.kind == record::Diagnosed::kind && readJson(entry.body, earlier) &&
            weightOf(earlier.diagnosis.damage) > weightOf(worst.damage))
            worst = earlier.diagnosis;
    }
    return worst;
}

BeforeAndAfter rowsOfReceipt(const Incident &incident)
{
    return {knownFigures(incident, rowsIn(worstDiagnosisOf(incident).damage), Attestable::RowsBefore),
            knownFigures(incident, rowsIn(remainingDamageOf(incident).value_or(Damage())),
                         Attestable::RowsAfter)};
}

BeforeAndAfter moneyOfReceipt(const Incident &incident)
{
    return {knownFigures(incident, moneyIn(worstDiagnosisOf(incident).damage), Attestable::MoneyBefore),
            knownFigures(incident, moneyIn(remainingDamageOf(incident).value_or(Damage())),
                         Attestable::MoneyAfter)};
}

QList<Attestation> standingAttestations(const Incident &incident, Attestable figure)
{
    QList<Attestation> standing;
    for (const Attestation &attestation : incident.attestations) {
        if (attestation.said.figure != figure)
            continue;
        standing.removeIf([&](const Attestation &earlier) { return earlier.person == attestation.person; });
        standing << attestation;
    }
    return standing;
}

QList<QList<CheckResult>> checkAttemptsOf(const Incident &incident)
{
    QList<QList<CheckResult>> attempts;
    for (const Entry &entry : incident.entries) {
        record::Checked checked;
        if (entry.kind == record::Checked::kind && readJson(entry.body, checked) &&
            !checked.results.isEmpty())
            attempts << checked.results;
    }
    return attempts;
}

Operator operatorOf(const Proposal &proposal)
{
    if (proposal.run)
        return proposal.run->isUnasked() ? Operator::Unasked : Operator::Plumbline;
    if (!peopleWho(Verdict::Done, proposal).isEmpty())
        return Operator::Person;
    return proposal.commit.isEmpty() ? Operator::Nobody : Operator::Merge;
}

QStringList peopleWho(Verdict verdict, const Proposal &proposal)
{
    QStringList people;
    for (const Decision &decision : proposal.decisions) {
        if (decision.verdict == verdict)
            people << decision.person;
    }
    people.removeDuplicates();
    return people;
}

QList<Proposal> reversalsOf(const Receipt &receipt, const Proposal &proposal)
{
    QList<Proposal> reversals;
    for (const QList<Proposal> *proposals : {&receipt.incident.proposals, &receipt.followUps}) {
        std::ranges::copy_if(*proposals, std::back_inserter(reversals), [&](const Proposal &other) {
            return other.content.undoes == proposal.id || other.content.releases.contains(proposal.id);
        });
    }
    return reversals;
}

QSet<QString> reversedIn(const Receipt &receipt)
{
    const QList<Proposal> proposals = receipt.proposals();
    QSet<QString> reversed;
    for (auto later = proposals.crbegin(); later != proposals.crend(); ++later) {
        // A hold that is put back is a hold of its own, so a release stands for good.
        if (later->state != ProposalState::Done ||
            (reversed.contains(later->id) && !later->content.isRelease()))
            continue;
        for (const QString &id : later->content.releases + QStringList{later->content.undoes})
            reversed << id;
    }
    return reversed;
}

QList<ReceiptSigner> signersOfReceipt(const Receipt &receipt)
{
    const QStringList signedKinds = {record::PolicySigned::kind, record::Decided::kind, record::Edited::kind,
                                     record::Attested::kind, record::Waived::kind};
    QMap<std::pair<QString, QString>, ReceiptSigner> signers;
    for (const Entry &entry : receipt.entries) {
        if (!signedKinds.contains(entry.kind))
            continue;
        const QString person = entry.body["statement"]["person"].toString();
        const QString key = entry.body["statement"]["key"].toString();
        ReceiptSigner &signer = signers[{person, key}];
        signer.person = person;
        signer.key = key;
        if (receipt.policy.revoked.contains(key))
            signer.status = KeyStatus::Revoked;
        else if (receipt.policy.people.value(person).key != key)
            signer.status = KeyStatus::Retired;
        if (!signer.kinds.contains(entry.kind))
            signer.kinds << entry.kind;
    }
    return signers.values();
}

} // namespace plumbline
