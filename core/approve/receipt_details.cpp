#include "approve/receipt_details.h"

#include "approve/receipt_findings.h"
#include "base/enum_names.h"
#include "base/text.h"
#include "base/tr.h"
#include "crypto/signing.h"
#include "model/attestation_text.h"
#include "model/diagnosis_text.h"

#include <QSet>

#include <algorithm>

namespace plumbline {
namespace {

constexpr qsizetype mostReceiptRows = 50;

ReceiptSection evidenceSection(const Incident &incident)
{
    const Diagnosis &diagnosis = incident.diagnosis;
    ReceiptSection section{Tr::tr("Cause and evidence"), {{Tr::tr("Cause"), diagnosis.cause.summary}}};
    QSet<QString> said;
    const auto add = [&](const QString &label, const Evidence &evidence) {
        if (!said.contains(evidence.summary))
            section.lines << ReceiptLine{label, evidenceText(evidence),
                                         QStringList{evidence.excerpt, evidence.query}.join('\n').trimmed()};
        said << evidence.summary;
    };
    for (const Evidence &evidence : diagnosis.cause.evidence)
        add(Tr::tr("Evidence"), evidence);
    if (diagnosis.cause.status == CauseStatus::Suspected && diagnosis.cause.toSettle)
        add(Tr::tr("Would settle it"), *diagnosis.cause.toSettle);
    for (const AddedEvidence &added : incident.addedEvidence)
        add(Tr::tr("Added"), added.evidence);
    for (const Evidence &finding : diagnosis.findings.mid(0, mostReceiptRows))
        add(Tr::tr("Finding"), {.summary = finding.summary, .place = finding.place});
    QSet<QString> monitors;
    for (const Signal &signal : incident.signals) {
        const QString monitor = signal.monitor + '\n' + signal.metric.name;
        if (signal.grounds == Grounds::None || monitors.contains(monitor) ||
            monitors.size() >= mostReceiptRows)
            continue;
        monitors << monitor;
        if (!said.contains(signal.summary))
            section.lines << ReceiptLine{Tr::tr("First seen"), signal.summary, signal.query};
    }
    QStringList untested;
    for (const Cause &other : otherCausesOf(diagnosis)) {
        const QString kind = QString(other.kind).replace('_', ' ');
        if (other.status == CauseStatus::Untestable)
            untested << kind;
        else
            section.lines << ReceiptLine{other.status == CauseStatus::RuledOut ? Tr::tr("Ruled out")
                                                                               : Tr::tr("Also possible"),
                                         kind + ": " + other.summary};
    }
    if (!untested.isEmpty())
        section.lines << ReceiptLine{Tr::tr("Not testable"), untested.join(", ")};
    return section;
}

ReceiptSection reachSection(const Incident &incident, const Outflow &outflow)
{
    ReceiptSection section{Tr::tr("What it reached"), {}};
    for (const ExposedReader &reader : outflow.readers.mid(0, mostReceiptRows)) {
        const Asset &asset = reader.reach.asset;
        QStringList facts = {asset.label,
                             asset.movesMoney ? Tr::tr("%1 that moves money").arg(asset.kind) : asset.kind};
        if (!asset.owner.isEmpty())
            facts << Tr::tr("owned by %1").arg(asset.owner);
        section.lines << ReceiptLine{
            Tr::tr("Reader"),
            Tr::tr("%1. It %2.")
                .arg(facts.join(", "), exposureText(reader, incident.state == IncidentState::Resolved))};
    }
    if (outflow.readers.isEmpty())
        section.lines << ReceiptLine{Tr::tr("Readers"), Tr::tr("None is known.")};
    else if (const qsizetype more = outflow.readers.size() - mostReceiptRows; more > 0)
        section.lines << ReceiptLine{Tr::tr("Readers"),
                                     Tr::tr("%1 more are in the sealed record.").arg(groupedText(more))};

    if (const QStringList tables = uncheckedTablesOf(incident); !tables.isEmpty())
        section.lines << ReceiptLine{
            Tr::tr("Models"),
            Tr::tr("%1. They were not checked: a table among them needs a build of its own.")
                .arg(clippedText(tables.join(", "), 2000))};
    if (const QStringList &gaps = incident.diagnosis.gaps; !gaps.isEmpty())
        section.lines << ReceiptLine{
            Tr::tr("Caution"),
            Tr::tr("It may have reached more, as some lineage was not known. %1").arg(gaps.first())};
    return section;
}

QList<ReceiptLine> originLines(const Proposal &proposal)
{
    const ProposalContent &content = proposal.content;
    const QString author = content.submittedBy.isEmpty() ? Tr::tr("Plumbline")
                                                         : Tr::tr("%1 (unsigned)").arg(content.submittedBy);
    QList<ReceiptLine> lines = {
        {Tr::tr("Proposal"),
         Tr::tr("%1, a %2 proposed by %3. %4")
             .arg(shortId(proposal.id), content.isRelease() ? Tr::tr("release") : enumName(content.kind),
                  author, content.summary)
             .trimmed(),
         content.diff}};
    for (qsizetype step = 0; step < content.steps.size(); ++step)
        lines << ReceiptLine{Tr::tr("Step %1").arg(step + 1), content.steps[step].text,
                             content.steps[step].statement};
    const Preview preview = content.preview.value_or(Preview());
    for (const Preview::Line &line : preview.lines)
        lines << ReceiptLine{Tr::tr("Preview"), Tr::tr("%1 of %2: %3 before, %4 after")
                                                    .arg(line.name, preview.asset, figureText(line.before),
                                                         figureText(line.after))};
    if (!content.editedBy.isEmpty())
        lines << ReceiptLine{Tr::tr("Edited by"),
                             Tr::tr("%1, in place of %2, whose approvals did not carry over")
                                 .arg(content.editedBy, shortId(content.replaces))};
    return lines;
}

QList<ReceiptLine> approvalLines(const Proposal &proposal)
{
    const QStringList labels = {Tr::tr("Approved by"), Tr::tr("Rejected by"), Tr::tr("Carried out by")};
    QList<ReceiptLine> lines;
    for (const Decision &decision : proposal.decisions) {
        const QString signature = signatureText(decision.person, decision.key, decision.at);
        lines << ReceiptLine{labels[static_cast<int>(decision.verdict)],
                             decision.reason.isEmpty() ? signature : signature + ": " + decision.reason};
    }
    if (proposal.run && proposal.run->isUnasked()) {
        QStringList precedents;
        std::ranges::transform(proposal.run->precedents, std::back_inserter(precedents), shortId);
        lines << ReceiptLine{
            Tr::tr("Not asked"),
            Tr::tr("The policy let it run unasked, after these cases that people approved and "
                   "checks bore out: %1. They are in their own incidents' receipts.")
                .arg(precedents.join(", "))};
    } else if (!proposal.approved && operatorOf(proposal) == Operator::Merge) {
        lines << ReceiptLine{Tr::tr("Not approved"),
                             Tr::tr("It was merged without the approval that it needed.")};
    }
    return lines;
}

QList<ReceiptLine> outcomeLines(const Proposal &proposal)
{
    QList<ReceiptLine> lines;
    if (proposal.offer && !proposal.offer->url.isEmpty())
        lines << ReceiptLine{Tr::tr("Pull request"), proposal.offer->url};
    if (!proposal.commit.isEmpty())
        lines << ReceiptLine{Tr::tr("Merged"), Tr::tr("as of commit %1").arg(shortId(proposal.commit))};
    if (proposal.ci != Outcome::NotEvaluated)
        lines << ReceiptLine{
            Tr::tr("CI"), Tr::tr("%1 at commit %2").arg(enumName(proposal.ci), shortId(proposal.ciCommit))};
    if (proposal.run) {
        QString text =
            Tr::tr("Plumbline at %1: %2")
                .arg(minuteText(proposal.run->startedAt), proposal.content.job.value_or(Job()).text());
        if (!proposal.run->remoteId.isEmpty())
            text += Tr::tr(", as run %1").arg(proposal.run->remoteId);
        lines << ReceiptLine{proposal.content.isHold() ? Tr::tr("Held by") : Tr::tr("Run by"), text};
    }
    const QStringList states = {Tr::tr("Waiting."),  Tr::tr("Approved, and not yet done."),
                                Tr::tr("Rejected."), Tr::tr("Expired."),
                                Tr::tr("Done."),     Tr::tr("Failed."),
                                Tr::tr("Withdrawn.")};
    if (proposal.isRunning())
        lines << ReceiptLine{Tr::tr("Outcome"), Tr::tr("Still running.")};
    else if (proposal.state != ProposalState::Rejected)
        lines << ReceiptLine{
            Tr::tr("Outcome"),
            QString(states[static_cast<int>(proposal.state)] + ' ' + proposal.stateReason).trimmed()};
    return lines;
}

ReceiptSection proposalSection(const Receipt &receipt, const Proposal &proposal)
{
    const ProposalContent &content = proposal.content;
    ReceiptSection section{content.incident.isEmpty() ? Tr::tr("Follow-up: %1").arg(content.title)
                                                      : content.title,
                           originLines(proposal) + approvalLines(proposal) + outcomeLines(proposal)};
    if (operatorOf(proposal) != Operator::Nobody)
        section.lines << ReceiptLine{Tr::tr("Undo"),
                                     content.undo.isEmpty() ? Tr::tr("None was given.") : content.undo};
    for (const Proposal &reversal : reversalsOf(receipt, proposal)) {
        if (reversal.state == ProposalState::Done)
            section.lines << ReceiptLine{content.isHold() ? Tr::tr("Released") : Tr::tr("Undone"),
                                         Tr::tr("by proposal %1").arg(shortId(reversal.id))};
    }
    return section;
}

/// Those that no one signed and nothing came of, a line each.
ReceiptSection idleSection(const QList<Proposal> &proposals)
{
    ReceiptSection section{Tr::tr("Also proposed"), {}};
    for (const Proposal &proposal : proposals)
        section.lines << ReceiptLine{
            shortId(proposal.id),
            Tr::tr("%1: %2. %3")
                .arg(proposal.content.title, enumName(proposal.state), proposal.stateReason)
                .trimmed()};
    return section;
}

ReceiptSection checksSection(const Incident &incident)
{
    const QStringList labels = {Tr::tr("Not evaluated"), Tr::tr("Passed"), Tr::tr("Failed")};
    ReceiptSection section{Tr::tr("How it was checked"), {}};
    for (const CheckResult &check : incident.checks)
        section.lines << ReceiptLine{
            labels[static_cast<int>(check.outcome)],
            Tr::tr("%1, at %2. %3").arg(check.name, minuteText(check.at), check.summary).trimmed(),
            check.query};
    if (section.lines.isEmpty())
        section.lines << ReceiptLine{Tr::tr("Checks"), Tr::tr("None has run.")};
    return section;
}

ReceiptSection attestationsSection(const Incident &incident)
{
    ReceiptSection section{Tr::tr("What people attested"), {}};
    for (const Attestation &attestation : incident.attestations)
        section.lines << ReceiptLine{Tr::tr("Attested by"),
                                     signatureText(attestation.person, attestation.key, attestation.at) +
                                         '\n' + attestationText(attestation.said)};
    return section;
}

ReceiptSection sealSection(const Receipt &receipt)
{
    const QStringList statuses = {{}, Tr::tr(" (no longer in the policy)"), Tr::tr(" (since revoked)")};
    const QMap<QString, QString> deeds = {{"policy_signed", Tr::tr("the policy")},
                                          {"decided", Tr::tr("decisions")},
                                          {"edited", Tr::tr("edits")},
                                          {"attested", Tr::tr("figures")},
                                          {"waived", Tr::tr("waivers")}};
    ReceiptSection section{Tr::tr("Signers and seal"), {}};
    for (const ReceiptSigner &signer : signersOfReceipt(receipt)) {
        QStringList done;
        for (const QString &kind : signer.kinds)
            done << deeds[kind];
        section.lines << ReceiptLine{Tr::tr("Signer"),
                                     Tr::tr("%1, key %2%3, signed %4")
                                         .arg(signer.person, fingerprint(signer.key),
                                              statuses[static_cast<int>(signer.status)], done.join(", "))};
    }
    section.lines << ReceiptLine{Tr::tr("Workspace"), receipt.workspace.isEmpty()
                                                          ? Tr::tr("It had no signed policy.")
                                                          : receipt.workspace}
                  << ReceiptLine{Tr::tr("Sealed with key"), fingerprint(receipt.sealKey)}
                  << ReceiptLine{Tr::tr("Receipt code"), receipt.code()};
    return section;
}

} // namespace

QList<ReceiptSection> receiptDetails(const Receipt &receipt, const Outflow &outflow)
{
    const Incident &incident = receipt.incident;
    return detailsAround(receipt, {evidenceSection(incident), reachSection(incident, outflow)},
                         {checksSection(incident), attestationsSection(incident)});
}

QList<ReceiptSection> detailsAround(const Receipt &receipt, QList<ReceiptSection> sections,
                                    const QList<ReceiptSection> &checks)
{
    QList<Proposal> idle;
    for (const Proposal &proposal : receipt.proposals()) {
        if (proposal.decisions.isEmpty() && operatorOf(proposal) == Operator::Nobody &&
            proposal.content.editedBy.isEmpty())
            idle << proposal;
        else
            sections << proposalSection(receipt, proposal);
    }
    sections << idleSection(idle) << checks << sealSection(receipt);
    sections.removeIf([](const ReceiptSection &section) { return section.lines.isEmpty(); });

    constexpr qsizetype longestCode = 20'000;
    QSet<QString> shown;
    for (ReceiptSection &section : sections) {
        for (ReceiptLine &line : section.lines) {
            const bool isRepeat = shown.contains(line.code);
            shown << line.code;
            line.code = isRepeat ? QString() : clippedText(line.code.trimmed(), longestCode);
        }
    }
    return sections;
}

QString signatureText(const QString &person, const QString &key, const QDateTime &at)
{
    return Tr::tr("%1 at %2, key %3").arg(person, minuteText(at), fingerprint(key));
}

QString exposureText(const ExposedReader &reader, bool isFixed)
{
    const QString at = minuteText(reader.readAt);
    switch (reader.exposure) {
    case Exposure::Due:
        return (isFixed ? Tr::tr("was due to read at %1, before the fix was verified")
                        : Tr::tr("was due to read at %1"))
            .arg(at);
    case Exposure::Held:
        return Tr::tr("was held from %1, before it was due at %2").arg(minuteText(reader.heldAt), at);
    case Exposure::NotDue:
        return (isFixed ? Tr::tr("was not due to read until %1, after the fix")
                        : Tr::tr("is not due to read until %1"))
            .arg(at);
    case Exposure::Unknown:
        break;
    }
    if (reader.heldAt.isValid())
        return Tr::tr("was held from %1, and may have read before that").arg(minuteText(reader.heldAt));
    return Tr::tr("has no known schedule, and may have read at any time");
}

QStringList uncheckedTablesOf(const Incident &incident)
{
    QHash<QString, Outcome> checked;
    for (const CheckResult &check : incident.checks)
        checked.insert(check.downstream, check.outcome);
    QStringList tables;
    for (const Reach &reach : incident.diagnosis.blastRadius) {
        if (!reach.asset.isReader && checked.value(reach.asset.name) != Outcome::Passed)
            tables << reach.asset.name;
    }
    return tables;
}

QString clippedText(const QString &text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    return text.first(text[length - 1].isHighSurrogate() ? length - 1 : length) + QChar(0x2026);
}

} // namespace plumbline
