#include "proposal_output.h"

#include "base/enum_names.h"
#include "base/text.h"
#include "base/tr.h"
#include "model/change.h"
#include "model/diagnosis_text.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

QString stepsText(const QList<PlanStep> &steps)
{
    QStringList lines;
    for (qsizetype index = 0; index < steps.size(); ++index) {
        lines << QString::number(index + 1) + ". " + oneLine(steps[index].text);
        if (!steps[index].statement.isEmpty())
            lines << "     " + QString(steps[index].statement).replace('\n', "\n     ");
    }
    return lines.join('\n');
}

} // namespace

QString previewText(const Preview &preview)
{
    if (preview.lines.isEmpty())
        return oneLine(Tr::tr("No preview of %1: %2").arg(preview.asset, preview.problem));
    QList<QStringList> rows = {
        {oneLine(Tr::tr("preview of %1").arg(preview.asset)), Tr::tr("before"), Tr::tr("after")}};
    for (const Preview::Line &line : preview.lines)
        rows << QStringList{"  " + oneLine(line.name), figureText(line.before), figureText(line.after)};
    return tableText(rows);
}

QString looseProposalText(const FactView &view)
{
    const Proposal &proposal = view.proposal;
    const QString next = view.standing.waitingOn.isEmpty() ? proposal.stateReason : view.standing.waitingOn;
    QStringList lines = {
        QString("%1  %2  %3")
            .arg(shortId(proposal.id), enumName(proposal.state), oneLine(proposal.content.title)),
        oneLine(proposal.content.summary), oneLine(next)};
    lines.removeAll(QString());
    return lines.join("\n  ");
}

QString proposalText(const Proposal &proposal)
{
    const ProposalContent &content = proposal.content;
    QList<QStringList> rows;
    const auto add = [&](const QString &label, const QString &text) {
        if (!text.isEmpty())
            addLabelled(rows, label, {oneLine(text)});
    };
    add(Tr::tr("proposal"), proposal.id);
    add(isChangeId(content.incident) ? Tr::tr("change") : Tr::tr("incident"), content.incident);
    add(Tr::tr("arises from"), content.arisesFrom);
    add(Tr::tr("fact"), content.fact.value_or(Fact()).text);
    add(Tr::tr("submitted by"), content.submittedBy);
    add(Tr::tr("edited by"), content.editedBy);
    add(Tr::tr("replaces"), content.replaces);
    add(Tr::tr("undoes"), content.undoes);
    if (content.job)
        add(content.kind == ProposalKind::Rerun ? Tr::tr("runs") : Tr::tr("job"), content.job->text());
    addLabelled(rows, Tr::tr("launches"), content.launches);
    addLabelled(rows, Tr::tr("after"), content.after);
    for (const Check &check : content.checks)
        add(Tr::tr("check"), check.name);
    if (content.kind == ProposalKind::Migration)
        addLabelled(rows, Tr::tr("undo"), content.undo.split('\n'));
    else
        add(Tr::tr("undo"), content.undo);
    add(Tr::tr("expires"), minuteText(content.expiresAt));
    const QStringList wordings = {Tr::tr("approved by"), Tr::tr("rejected by"), Tr::tr("carried out by")};
    for (const Decision &decision : proposal.decisions)
        add(wordings[static_cast<int>(decision.verdict)],
            QString("%1, %2. %3").arg(decision.person, minuteText(decision.at), decision.reason).trimmed());

    QStringList parts = {content.title,
                         content.summary,
                         tableText(rows),
                         content.preview ? previewText(*content.preview) : QString(),
                         stepsText(content.steps),
                         content.diff};
    parts.removeAll(QString());
    return parts.join("\n\n").trimmed();
}

} // namespace plumbline::cli
