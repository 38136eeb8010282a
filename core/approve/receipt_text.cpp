#include "approve/receipt_text.h"

#include "approve/change_receipt.h"
#include "approve/receipt_details.h"
#include "approve/receipt_findings.h"
#include "base/decimal.h"
#include "base/enum_names.h"
#include "base/text.h"
#include "base/tr.h"
#include "model/damage_text.h"
#include "model/diagnosis_text.h"

#include <algorithm>

namespace plumbline {
namespace {

// So that the first page stays one page. The details have all of it.
constexpr qsizetype longestBriefName = 90;
constexpr qsizetype longestBriefText = 360;
constexpr qsizetype mostBriefItems = 5;

QString briefName(const QString &name)
{
    return clippedText(name.simplified(), longestBriefName);
}

QString briefText(const QString &text)
{
    return clippedText(text.simplified(), longestBriefText);
}

QString briefList(QStringList items, qsizetype most, QChar separator)
{
    if (const qsizetype more = items.size() - most; more > 0)
        items = items.first(most) << Tr::tr("And %1 more, in the details.").arg(groupedText(more));
    return items.join(separator);
}

bool isAppliedRepair(const Proposal &proposal)
{
    return proposal.state == ProposalState::Done && proposal.content.kind != ProposalKind::Hold;
}

bool wasRepairUndone(const Receipt &receipt)
{
    const QSet<QString> reversed = reversedIn(receipt);
    return std::ranges::any_of(receipt.incident.proposals, [&](const Proposal &proposal) {
        return isAppliedRepair(proposal) && reversed.contains(proposal.id);
    });
}

QString verdictOf(const Receipt &receipt)
{
    const Incident &incident = receipt.incident;
    const QString closed = minuteText(incident.closedAt);
    const QString note = briefText(incident.closingNote);
    if (incident.state == IncidentState::Dismissed)
        return Tr::tr("Dismissed at %1, and not verified. %2").arg(closed, note).trimmed();
    if (incident.isOpen())
        return Tr::tr("Not fixed: the incident was still open when this was issued.");
    QString verdict = Tr::tr("Right again, and verified at %1. No repair went through Plumbline. %2");
    if (wasRepairUndone(receipt))
        verdict =
            Tr::tr("Verified at %1, but part of the repair has been undone, and not measured again. %2");
    else if (std::ranges::any_of(incident.proposals, isAppliedRepair))
        verdict = Tr::tr("Fixed, and verified at %1. %2");
    return verdict.arg(closed, note).trimmed();
}

QString captionOfReceipt(const Receipt &receipt)
{
    return Tr::tr("Receipt for %1, issued %2")
        .arg(briefName(receipt.subject()), minuteText(receipt.issuedAt));
}

QStringList cautionsOf(const Receipt &receipt)
{
    QStringList cautions;
    if (receipt.otherWording)
        cautions << Tr::tr("The file's own summary and page were written by '%1', and differ from this "
                           "account, which comes from its entries. Rely on this one.")
                        .arg(briefName(*receipt.otherWording));
    if (receipt.workspace.isEmpty())
        cautions << Tr::tr("The workspace had no signed policy, so no person stands behind the seal.");
    QStringList revoked;
    for (const ReceiptSigner &signer : signersOfReceipt(receipt)) {
        if (signer.status == KeyStatus::Revoked)
            revoked << signer.person;
    }
    revoked.removeDuplicates();
    if (!revoked.isEmpty())
        cautions << Tr::tr("A key of %1 was in force when it signed here, and has since been revoked.")
                        .arg(briefName(revoked.join(", ")));
    return cautions;
}

ReceiptFigure figureCell(const QList<KnownFigure> &figures, bool isMoney)
{
    const auto valueOf = [&](const KnownFigure &figure) {
        return briefName(isMoney ? moneyText(figure.value, figure.currency) : groupedText(figure.value));
    };
    const auto basisOf = [](const KnownFigure &figure) {
        const QStringList words = {Tr::tr("measured"), Tr::tr("estimated"),
                                   Tr::tr("attested by %1").arg(briefName(figure.person))};
        return words[static_cast<int>(figure.basis)];
    };
    if (figures.isEmpty())
        return {Tr::tr("Not measured"), {}};
    QStringList bases = {basisOf(figures.first())};
    for (const KnownFigure &other : figures.sliced(1))
        bases << valueOf(other) + ' ' + basisOf(other);
    return {valueOf(figures.first()), briefList(bases, 3, '\n')};
}

ReceiptFigureRow figureRow(const QString &label, const BeforeAndAfter &figures, bool isMoney)
{
    return {label, figureCell(figures.before, isMoney), figureCell(figures.after, isMoney)};
}

/// Plumbline's own figures count what the table lacks, so under "overstated" they change their sign.
BeforeAndAfter asExcess(BeforeAndAfter money)
{
    for (QList<KnownFigure> *figures : {&money.before, &money.after}) {
        for (KnownFigure &figure : *figures) {
            if (const auto lacking = Decimal::parse(figure.value); lacking && figure.basis != Basis::Attested)
                figure.value = (Decimal() - *lacking).text();
        }
    }
    return money;
}

/// What finance asks first. Empty if it is not known.
QString paymentClause(const Incident &incident, const Outflow &outflow)
{
    const ExposedReader &worst = outflow.readers.first();
    if (!worst.reach.asset.movesMoney || outflow.answer == WentOut::No)
        return {};
    if (worst.exposure == Exposure::Due)
        return Tr::tr(", in a payment");
    const bool isRuledOut = worst.exposure != Exposure::Unknown && incident.diagnosis.gaps.isEmpty();
    if (!isRuledOut)
        return {};
    return incident.state == IncidentState::Resolved ? Tr::tr(", but not in a payment")
                                                     : Tr::tr(", but not yet in a payment");
}

ReceiptFigure answerOf(const Incident &incident, const Outflow &outflow)
{
    const QStringList answers = {Tr::tr("Not known"), Tr::tr("No"), Tr::tr("Possibly"), Tr::tr("Probably"),
                                 Tr::tr("Yes")};
    QString answer = answers[static_cast<int>(outflow.answer)];
    if (outflow.basis() == Basis::Attested)
        return {answer, Tr::tr("attested")};
    if (outflow.answer == WentOut::Unknown)
        return {answer, {}};
    if (outflow.answer == WentOut::No && incident.state != IncidentState::Resolved)
        answer = Tr::tr("Not yet");
    return {answer + paymentClause(incident, outflow), Tr::tr("estimated from schedules")};
}

QString readerName(const Asset &reader)
{
    return reader.movesMoney || reader.kind.isEmpty()
               ? briefName(reader.label)
               : Tr::tr("%1 (%2)").arg(briefName(reader.label), briefName(reader.kind));
}

QString groundsOf(const Receipt &receipt, const Outflow &outflow)
{
    QStringList sentences;
    for (const Attestation &attestation : outflow.attestations)
        sentences << (attestation.said.value == "no" ? Tr::tr("%1 says no: \"%2\"")
                                                     : Tr::tr("%1 says yes: \"%2\""))
                         .arg(briefName(attestation.person),
                              clippedText(attestation.said.note.simplified(), 2 * longestBriefName));
    for (const ExposedReader &reader : outflow.readers)
        sentences << (reader.reach.asset.movesMoney ? Tr::tr("%1, which moves money, %2.") : Tr::tr("%1 %2."))
                         .arg(readerName(reader.reach.asset),
                              exposureText(reader, receipt.incident.state == IncidentState::Resolved));
    if (outflow.readers.isEmpty())
        sentences << Tr::tr("Plumbline knows of no report or job that reads this data.");
    const QString grounds = briefList(sentences, 3, '\n');
    return receipt.incident.diagnosis.gaps.isEmpty()
               ? grounds
               : grounds + '\n' + Tr::tr("Not all of its readers may be known.");
}

QString periodText(const Incident &incident, const Diagnosis &worst)
{
    const Damage &damage = worst.damage;
    if (!damage.from.isEmpty())
        return Tr::tr("Records with %3 from %1 to %2")
            .arg(briefName(storedValueText(damage.from)), briefName(storedValueText(damage.to)),
                 briefName(damage.column));
    QDateTime last = worst.onset;
    for (const Signal &signal : incident.signals) {
        if (signal.grounds != Grounds::None && !signal.isAhead)
            last = std::max({last, signal.at, signal.until});
    }
    return last > worst.onset ? Tr::tr("%1 to %2 or later").arg(minuteText(worst.onset), minuteText(last))
                              : Tr::tr("From %1").arg(minuteText(worst.onset));
}

QString deedText(const Proposal &proposal)
{
    const QString approvers = briefName(peopleWho(Verdict::Approve, proposal).join(Tr::tr(" and ")));
    QStringList parts = {proposal.approved ? Tr::tr("approved by %1").arg(approvers)
                                           : Tr::tr("not approved")};
    const Operator by = operatorOf(proposal);
    if (by == Operator::Unasked)
        parts = {Tr::tr("run by Plumbline unasked, as the policy allows")};
    else if (by == Operator::Plumbline)
        parts << Tr::tr("run by Plumbline");
    else if (proposal.content.kind == ProposalKind::Signoff)
        return Tr::tr("%1: %2.").arg(briefName(proposal.content.title), parts.first());
    else if (by == Operator::Person)
        parts << Tr::tr("carried out by %1").arg(briefName(peopleWho(Verdict::Done, proposal).join(", ")));
    else
        parts << Tr::tr("merged into the code");
    if (proposal.state != ProposalState::Done)
        parts << (proposal.isRunning() ? Tr::tr("still running") : enumName(proposal.state));
    return Tr::tr("%1: %2.").arg(briefName(proposal.content.title), parts.join(", "));
}

QString deedsText(const Receipt &receipt)
{
    QStringList deeds;
    for (const Proposal &proposal : receipt.proposals()) {
        if (operatorOf(proposal) != Operator::Nobody ||
            (proposal.content.kind == ProposalKind::Signoff && proposal.approved))
            deeds << deedText(proposal);
    }
    return deeds.isEmpty() ? Tr::tr("Nothing, through Plumbline.") : briefList(deeds, mostBriefItems, '\n');
}

QString proofText(const Incident &incident)
{
    const QList<QList<CheckResult>> attempts = checkAttemptsOf(incident);
    if (attempts.isEmpty())
        return Tr::tr("No check has run.");
    const auto anyIs = [](const QList<CheckResult> &results, Outcome outcome) {
        return std::ranges::count(results, outcome, &CheckResult::outcome) > 0;
    };
    QString text = Tr::tr("The data was measured again at %1, and every check passed.");
    if (anyIs(attempts.last(), Outcome::Failed))
        text = Tr::tr("The last check, at %1, failed.");
    else if (anyIs(attempts.last(), Outcome::NotEvaluated))
        text = Tr::tr("The last check, at %1, proved nothing.");
    text = text.arg(minuteText(attempts.last().last().at));
    const auto failures =
        std::count_if(attempts.begin(), attempts.end() - 1,
                      [&](const QList<CheckResult> &results) { return anyIs(results, Outcome::Failed); });
    if (failures == 0)
        return text;
    return text + ' ' +
           (failures == 1 ? Tr::tr("An earlier attempt failed.")
                          : Tr::tr("%1 earlier attempts failed.").arg(failures));
}

QString looseEndsText(const Receipt &receipt)
{
    const QSet<QString> reversed = reversedIn(receipt);
    QStringList ends;
    for (const Proposal &proposal : receipt.proposals()) {
        const ProposalContent &content = proposal.content;
        if (content.isHold() && proposal.state == ProposalState::Done && !reversed.contains(proposal.id))
            ends << Tr::tr("%1 is held until a person releases it.").arg(briefName(content.jobName));
        else if (proposal.isPending() && !proposal.run && !content.isRelease())
            ends << Tr::tr("%1: not yet done.").arg(briefName(content.title));
    }
    if (const QStringList tables = uncheckedTablesOf(receipt.incident); !tables.isEmpty())
        ends << Tr::tr("What is built from this data was not checked: %1")
                    .arg(briefName(tables.join(", ") + '.'));
    return briefList(ends, 2, '\n');
}

QList<ReceiptLine> briefOf(const Receipt &receipt, const Diagnosis &worst)
{
    const Incident &incident = receipt.incident;
    const Asset &asset = incident.asset;
    const Cause &cause = incident.diagnosis.cause;
    QString why = briefText(cause.summary);
    if (cause.status >= CauseStatus::Suspected)
        why = (cause.status == CauseStatus::Confirmed ? Tr::tr("Confirmed: %1") : Tr::tr("Suspected: %1"))
                  .arg(why);
    if (!worst.origin.isEmpty() && worst.origin != asset.id)
        why += ' ' + Tr::tr("It began upstream, in %1.").arg(briefName(worst.originName));
    QList<ReceiptLine> lines = {
        {Tr::tr("Data"), briefName(asset.relation.table.isEmpty() ? asset.name : asset.relation.dotted())},
        {Tr::tr("Period"), periodText(incident, worst)},
        {Tr::tr("When"), Tr::tr("Began %1, found %2").arg(onsetText(worst), minuteText(incident.openedAt))},
        {Tr::tr("Why"), why},
        {Tr::tr("What was done"), deedsText(receipt)},
        {Tr::tr("Proof"), proofText(incident)},
        {Tr::tr("Left open"), looseEndsText(receipt)}};
    lines.removeIf([](const ReceiptLine &line) { return line.text.isEmpty(); });
    return lines;
}

/// A control character could hide or reorder the words around it.
void makeLegible(QString &text)
{
    text.replace("\r\n", "\n");
    for (QChar &character : text) {
        const char16_t unit = character.unicode();
        const bool steersDirection = (unit >= 0x202a && unit <= 0x202e) || (unit >= 0x2066 && unit <= 0x2069);
        if (steersDirection || (character.category() == QChar::Other_Control && unit != '\n' && unit != '\t'))
            character = QChar::ReplacementCharacter;
    }
}

ReceiptText legibleText(ReceiptText text)
{
    QList<QString *> all = {&text.title, &text.verdict, &text.caption, &text.grounds};
    const auto take = [&](QList<ReceiptLine> &lines) {
        for (ReceiptLine &line : lines)
            all << &line.label << &line.text << &line.code;
    };
    for (QString &caution : text.cautions)
        all << &caution;
    for (ReceiptFigureRow &row : text.figures)
        all << &row.label << &row.before.value << &row.before.basis << &row.after.value << &row.after.basis;
    take(text.brief);
    for (ReceiptSection &section : text.sections) {
        section.heading = section.heading.simplified();
        all << &section.heading;
        take(section.lines);
    }
    for (QString *one : std::as_const(all))
        makeLegible(*one);
    return text;
}

} // namespace

ReceiptText receiptText(const Receipt &receipt)
{
    if (receipt.change) {
        ReceiptText text = changeReceiptText(receipt, *receipt.change);
        text.caption = captionOfReceipt(receipt);
        text.cautions = cautionsOf(receipt) + text.cautions;
        text.brief.insert(text.brief.size() - 1, {Tr::tr("What was done"), deedsText(receipt)});
        text.brief.removeIf([](const ReceiptLine &line) { return line.text.isEmpty(); });
        return legibleText(text);
    }
    const Incident &incident = receipt.incident;
    const Diagnosis worst = worstDiagnosisOf(incident);
    const Outflow outflow = outflowOf(receipt);
    const bool isFixed = incident.state == IncidentState::Resolved;
    const std::optional<Money> &money = worst.damage.money;
    const bool isExcess = money && isOverstated(*money);
    const QString moneyLabel =
        money ? (isExcess ? Tr::tr("Money overstated (%1)") : Tr::tr("Money left out (%1)"))
                    .arg(briefName(money->column))
              : Tr::tr("Money missing or wrong");
    const QString rowsLabel = worst.damage.rows ? Tr::tr("Rows %1").arg(harmText(worst.damage.harm))
                                                : Tr::tr("Rows missing or wrong");
    return legibleText(
        {.title = clippedText(worst.title.simplified(), 2 * longestBriefName),
         .isVerifiedFix = isFixed && !wasRepairUndone(receipt),
         .verdict = verdictOf(receipt),
         .sections = receiptDetails(receipt, outflow),
         .caption = captionOfReceipt(receipt),
         .cautions = cautionsOf(receipt),
         .beforeHeading = Tr::tr("Before"),
         .afterHeading = isFixed ? Tr::tr("After") : Tr::tr("Latest"),
         .figures = {figureRow(rowsLabel, rowsOfReceipt(incident), false),
                     figureRow(moneyLabel,
                               isExcess ? asExcess(moneyOfReceipt(incident)) : moneyOfReceipt(incident),
                               true)},
         .question = Tr::tr("Did a wrong number go out?"),
         .answer = answerOf(incident, outflow),
         .grounds = groundsOf(receipt, outflow),
         .brief = briefOf(receipt, worst),
         .legend = Tr::tr("Measured: counted in the data by a query. Estimated: worked out, not counted. "
                          "Attested: signed by a person who knows it from elsewhere."),
         .code = receipt.code()});
}

} // namespace plumbline
