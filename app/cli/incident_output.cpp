#include "incident_output.h"

#include "approve/receipt_text.h"
#include "base/json_mapping.h"
#include "base/text.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

QJsonObject proposalJson(const Proposal &proposal, const ProposalStanding &standing)
{
    const ProposalContent &content = proposal.content;
    return {{"id", proposal.id},
            {"kind", enumName(content.kind)},
            {"state", enumName(proposal.state)},
            {"title", content.title},
            {"summary", content.summary},
            {"diff", content.diff.isEmpty() ? QJsonValue() : content.diff},
            {"command", content.job ? toJson(content.job->command) : QJsonValue()},
            {"rows_lost", toJson(content.rowsLost)},
            {"after", toJson(content.after)},
            {"undo", content.undo},
            {"expires_at", toJson(content.expiresAt)},
            {"decisions", toJson(proposal.decisions)},
            {"reason", proposal.stateReason},
            {"waiting_on", standing.waitingOn}};
}

QJsonObject incidentJson(const IncidentView &view)
{
    const Incident &incident = view.incident;
    QStringList assets = {incident.asset.name};
    for (const Signal &signal : incident.signals) {
        if (signal.asset != incident.asset.id && !assets.contains(signal.metric.source))
            assets << signal.metric.source;
    }
    QJsonArray proposals;
    for (const Proposal &proposal : incident.proposals)
        proposals.append(proposalJson(proposal, view.standings.value(proposal.id)));
    return {{"id", incident.id},
            {"state", enumName(incident.state)},
            {"title", incident.diagnosis.title},
            {"assets", toJson(assets)},
            {"owner", incident.asset.owner},
            {"onset", toJson(incident.diagnosis.onset)},
            {"opened_at", toJson(incident.openedAt)},
            {"closed_at", toJson(incident.closedAt)},
            {"cause", toJson(incident.diagnosis.cause)},
            {"other_causes", toJson(incident.diagnosis.otherCauses)},
            {"damage", toJson(incident.diagnosis.damage)},
            {"blast_radius", toJson(view.blastRadius)},
            {"proposals", proposals},
            {"checks", toJson(incident.checks)},
            {"obstacle", view.obstacle}};
}

QString reachText(const Reach &reach, const QDateTime &now)
{
    QStringList facts = {reach.asset.kind};
    if (reach.asset.movesMoney)
        facts << Tr::tr("moves money");
    if (!reach.asset.owner.isEmpty())
        facts << Tr::tr("owner: %1").arg(reach.asset.owner);
    if (reach.nextRead.isValid())
        facts << Tr::tr("reads in %1").arg(durationText(Seconds(now.secsTo(reach.nextRead))));
    return reach.asset.label + " (" + facts.join(", ") + ')';
}

void addLabelled(QList<QStringList> &rows, const QString &label, const QStringList &lines)
{
    for (qsizetype index = 0; index < lines.size(); ++index)
        rows << QStringList{index == 0 ? "  " + label : QString(), lines[index]};
}

QStringList damageLines(const Damage &damage)
{
    if (!damage.rows)
        return {};
    QString text = rowsText(*damage.rows);
    if (damage.money)
        text += Tr::tr(", %1 of %2")
                    .arg(moneyText(damage.money->amount, damage.money->currency), damage.money->column);
    return {text + " (" + enumName(damage.basis) + ')'};
}

} // namespace

QJsonArray incidentsJson(const QList<IncidentView> &incidents)
{
    QJsonArray array;
    for (const IncidentView &view : incidents)
        array.append(incidentJson(view));
    return array;
}

QString incidentText(const IncidentView &view, const QDateTime &now)
{
    constexpr qsizetype mostReachesShown = 8;
    const Incident &incident = view.incident;
    const Diagnosis &diagnosis = incident.diagnosis;
    QString heading = QString("%1  %2  %3").arg(incident.id, enumName(incident.state), diagnosis.title);
    if (!incident.isOpen())
        return heading;

    QStringList evidence;
    for (const Evidence &item : diagnosis.cause.evidence)
        evidence << (item.place.isEmpty() ? item.summary : item.summary + " (" + item.place + ')');
    QStringList reaches;
    for (const Reach &reach : view.blastRadius.mid(0, mostReachesShown))
        reaches << reachText(reach, now);
    if (view.blastRadius.size() > mostReachesShown)
        reaches << Tr::tr("and %1 more").arg(view.blastRadius.size() - mostReachesShown);
    QStringList proposals;
    for (const Proposal &proposal : incident.proposals) {
        const QString next = view.standings.value(proposal.id).waitingOn;
        proposals << QString("%1  %2: %3. %4")
                         .arg(shortId(proposal.id), enumName(proposal.state), proposal.content.title,
                              next.isEmpty() ? proposal.stateReason : next)
                         .trimmed();
    }

    const Cause &cause = diagnosis.cause;
    QList<QStringList> rows;
    addLabelled(rows, Tr::tr("since"), {minuteText(diagnosis.onset)});
    addLabelled(rows, Tr::tr("cause"),
                {cause.status < CauseStatus::Suspected ? cause.kind
                                                       : cause.kind + " (" + enumName(cause.status) + ')',
                 cause.summary});
    addLabelled(rows, Tr::tr("evidence"), evidence);
    addLabelled(rows, Tr::tr("damage"), damageLines(diagnosis.damage));
    addLabelled(rows, Tr::tr("reaches"), reaches);
    addLabelled(rows, Tr::tr("proposals"), proposals);
    addLabelled(rows, Tr::tr("held up"), view.obstacle.split('\n', Qt::SkipEmptyParts));
    return heading + '\n' + tableText(rows);
}

QString proposalText(const Proposal &proposal)
{
    const ProposalContent &content = proposal.content;
    QList<QStringList> rows;
    addLabelled(rows, Tr::tr("proposal"), {proposal.id});
    addLabelled(rows, Tr::tr("incident"), {content.incident});
    if (content.job)
        addLabelled(rows, Tr::tr("runs"), {commandText(content.job->command)});
    addLabelled(rows, Tr::tr("after"), content.after);
    for (const Check &check : content.checks)
        addLabelled(rows, Tr::tr("check"), {check.name});
    addLabelled(rows, Tr::tr("undo"), {content.undo});
    addLabelled(rows, Tr::tr("expires"), {minuteText(content.expiresAt)});
    return QStringList{content.title, content.summary, tableText(rows), content.diff}.join("\n\n").trimmed();
}

QString receiptPlainText(const Receipt &receipt)
{
    const ReceiptText text = receiptText(receipt);
    QStringList parts = {text.title + '\n' + text.verdict};
    for (const ReceiptSection &section : text.sections) {
        QList<QStringList> rows;
        for (const ReceiptLine &line : section.lines)
            addLabelled(rows, line.label, {line.text});
        parts << section.heading + '\n' + tableText(rows);
    }
    return parts.join("\n\n");
}

} // namespace plumbline::cli
