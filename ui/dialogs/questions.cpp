#include "ui/dialogs/questions.h"

#include "base/text.h"
#include "base/tr.h"
#include "ui/style/wording.h"
#include <algorithm>

namespace plumbline {

Field reasonField()
{
    return {"reason", Tr::tr("&Reason")};
}

Question stopQuestion()
{
    return {
        .heading = Tr::tr("Stop all actions"),
        .explanation = Tr::tr("Anyone may stop Plumbline; only an admin of the signed policy may resume it."),
        .facts = {{Tr::tr("What follows"),
                   Tr::tr("No job starts, from any machine. One that is running goes on, and so do scans.")}},
        .fields = {{.name = "reason", .label = Tr::tr("&Reason"), .whenEmpty = Tr::tr("None")}},
        .confirmText = Tr::tr("Stop"),
        .carryOut = [](Engine &engine, const Answers &answers) {
            return engine.stop(answers.text("reason"));
        }};
}

Question resumeQuestion(const Overview &overview)
{
    return {.heading = Tr::tr("Resume actions"),
            .explanation =
                Tr::tr("Anyone may stop Plumbline; only an admin of the signed policy may resume it."),
            .facts = {{Tr::tr("Stopped"),
                       joinedText({deadlineText(overview.stoppedAt, overview.now), overview.stoppedBy})},
                      {Tr::tr("The reason given"), wrappableText(overview.stopReason)},
                      {Tr::tr("What follows"),
                       Tr::tr("Approved jobs that wait for nothing else will start at once.")}},
            .signers = overview.policy.admins,
            .confirmText = Tr::tr("Sign and resume"),
            .carryOut = [](Engine &engine, const Answers &answers) { return engine.resume(answers.signer); }};
}

Snippet codeOf(const ProposalContent &content)
{
    if (const std::optional<Fact> &fact = content.fact) {
        const QString subject =
            fact->removes
                ? Tr::tr("Remove the edge\n  from %1\n  to   %2").arg(fact->removes->from, fact->removes->to)
                : Tr::tr("Of %1").arg(fact->asset);
        return {Tr::tr("Fact"), subject + "\n\n" + fact->text, Language::Plain};
    }
    if (content.job && content.job->isGuard())
        return {Tr::tr("The check that fails while it is held"), content.job->text(), Language::Plain};
    if (content.job && !content.job->isCommand())
        return {Tr::tr("The job “%1”").arg(content.jobName),
                (QStringList{content.job->text()} + content.launches).join('\n'), Language::Plain};
    if (content.job)
        return {Tr::tr("Command of the job “%1”").arg(content.jobName), commandText(content.job->command),
                Language::Plain};
    if (content.kind == ProposalKind::Signoff) {
        QStringList lines = content.summary.split('\n');
        std::ranges::transform(lines, lines.begin(), messageText);
        return {Tr::tr("What you sign off"), lines.join('\n'), Language::Plain};
    }
    if (content.isPlan()) {
        QStringList lines;
        for (const PlanStep &step : content.steps)
            lines << (QString::number(lines.size() + 1) + ". " + step.text + '\n' + step.statement).trimmed();
        return {Tr::tr("Steps, for a person"), lines.join("\n\n"), Language::Plain};
    }
    return {Tr::tr("Diff"), content.diff, Language::Diff};
}

QString rowsLostText(const ProposalContent &content)
{
    if (content.kind != ProposalKind::Rerun || (content.job && content.job->rebuilds.isEmpty()))
        return {};
    if (!content.rowsLost)
        return Tr::tr("Not measured: a rebuild may not bring back every row.");
    if (*content.rowsLost == 0)
        return Tr::tr("None: a rebuild brings back every row of the table (measured).");
    return Tr::tr("A rebuild would not bring back %1 of the table (measured).")
        .arg(rowsText(*content.rowsLost));
}

} // namespace plumbline
