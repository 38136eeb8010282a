#include "approve/receipt_summary.h"

#include "approve/change_receipt.h"
#include "approve/receipt_exposure.h"
#include "approve/receipt_findings.h"
#include "base/json_mapping.h"
#include "crypto/signing.h"

namespace plumbline {
namespace {

QJsonArray proposalsInSummary(const Receipt &receipt)
{
    QJsonArray proposals;
    for (const Proposal &proposal : receipt.proposals()) {
        const ProposalContent &content = proposal.content;
        proposals.append(QJsonObject{{"id", proposal.id},
                                     {"kind", enumName(content.kind)},
                                     {"title", content.title},
                                     {"state", enumName(proposal.state)},
                                     {"follow_up", content.incident.isEmpty()},
                                     {"approved_by", toJson(peopleWho(Verdict::Approve, proposal))},
                                     {"rejected_by", toJson(peopleWho(Verdict::Reject, proposal))},
                                     {"run_by", enumName(operatorOf(proposal))},
                                     {"done_by", toJson(peopleWho(Verdict::Done, proposal))},
                                     {"precedents", toJson(proposal.run.value_or(Run()).precedents)},
                                     {"edited_by", content.editedBy},
                                     {"replaces", content.replaces},
                                     {"pull_request", proposal.offer.value_or(Offer()).url},
                                     {"undo", content.undo},
                                     {"undoes", content.undoes},
                                     {"releases", toJson(content.releases)}});
    }
    return proposals;
}

QJsonArray checksInSummary(const Incident &incident)
{
    QJsonArray checks;
    for (const CheckResult &check : incident.checks)
        checks.append(QJsonObject{{"name", check.name},
                                  {"outcome", enumName(check.outcome)},
                                  {"summary", check.summary},
                                  {"at", toJson(check.at)}});
    return checks;
}

QJsonObject outflowInSummary(const Outflow &outflow)
{
    QJsonArray readers;
    for (const ExposedReader &reader : outflow.readers)
        readers.append(QJsonObject{{"name", reader.reach.asset.name},
                                   {"money", reader.reach.asset.movesMoney},
                                   {"exposure", enumName(reader.exposure)},
                                   {"read_at", toJson(reader.readAt)}});
    return {{"answer", enumName(outflow.answer)}, {"basis", enumName(outflow.basis())}, {"readers", readers}};
}

QJsonArray signersInSummary(const Receipt &receipt)
{
    QJsonArray signers;
    for (const ReceiptSigner &signer : signersOfReceipt(receipt))
        signers.append(QJsonObject{{"person", signer.person},
                                   {"key", signer.key},
                                   {"fingerprint", fingerprint(signer.key)},
                                   {"status", enumName(signer.status)},
                                   {"signed", toJson(signer.kinds)}});
    return signers;
}

} // namespace

QJsonObject receiptSummary(const Receipt &receipt)
{
    if (receipt.change) {
        QJsonObject summary = changeSummary(*receipt.change);
        summary["proposals"] = proposalsInSummary(receipt);
        summary["signers"] = signersInSummary(receipt);
        return summary;
    }
    const Incident &incident = receipt.incident;
    const Diagnosis worst = worstDiagnosisOf(incident);
    const Cause &cause = incident.diagnosis.cause;
    QJsonArray reached;
    for (const Reach &reach : incident.diagnosis.blastRadius)
        reached.append(reach.asset.name);
    return {
        {"title", worst.title},
        {"state", enumName(incident.state)},
        {"asset", incident.asset.name},
        {"period",
         QJsonObject{{"column", worst.damage.column}, {"from", worst.damage.from}, {"to", worst.damage.to}}},
        {"onset", toJson(worst.onset)},
        {"opened_at", toJson(incident.openedAt)},
        {"closed_at", toJson(incident.closedAt)},
        {"rows", toJson(rowsOfReceipt(incident))},
        {"money", toJson(moneyOfReceipt(incident))},
        {"went_out", outflowInSummary(outflowOf(receipt))},
        {"cause",
         QJsonObject{{"kind", cause.kind}, {"status", enumName(cause.status)}, {"summary", cause.summary}}},
        {"blast_radius", reached},
        {"proposals", proposalsInSummary(receipt)},
        {"checks", checksInSummary(incident)},
        {"signers", signersInSummary(receipt)}};
}

QJsonObject factsOfSummary(QJsonObject summary)
{
    if (!summary.contains("went_out"))
        return summary;
    QJsonObject outflow = summary["went_out"].toObject();
    outflow.remove("readers");
    if (outflow.value("basis") == enumName(Basis::Estimated))
        outflow.remove("answer");
    summary["went_out"] = outflow;
    return summary;
}

} // namespace plumbline
