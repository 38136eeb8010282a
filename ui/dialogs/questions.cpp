#include "ui/dialogs/questions.h"

#include "base/text.h"
#include "base/tr.h"
#include "ui/style/wording.h"

namespace plumbline {

Question proposalQuestion(const Proposal &proposal, const QStringList &deciders, Verdict verdict)
{
    const bool approves = verdict == Verdict::Approve;
    const ProposalContent &content = proposal.content;
    return {
        .heading = approves ? Tr::tr("Approve this proposal") : Tr::tr("Reject this proposal"),
        .explanation =
            content.incident.isEmpty() && content.fact
                ? (approves
                       ? Tr::tr("Your signature covers exactly this fact, and goes into the ledger.")
                       : Tr::tr(
                             "Your signature and your reason go into the ledger. The graph stays as it is."))
            : content.incident.isEmpty()
                ? (approves ? Tr::tr("Your signature covers exactly this proposal, and goes into the ledger.")
                            : Tr::tr("Your signature and your reason go into the ledger."))
            : approves
                ? Tr::tr("Your signature covers exactly this proposal, and goes into the ledger and the "
                         "receipt.")
                : Tr::tr("Your signature and your reason go into the ledger. The incident stays open."),
        .facts = {{Tr::tr("Proposal"), content.title},
                  {Tr::tr("Its id"), shortId(proposal.id)},
                  {Tr::tr("Rows lost"), rowsLostText(content)},
                  {Tr::tr("Undo"), approves ? content.undo : QString()}},
        .code = codeOf(content),
        .signers = deciders,
        .fields = approves ? QList<Field>() : QList<Field>{reasonField()},
        .confirmText = approves ? Tr::tr("Sign and approve") : Tr::tr("Sign and reject"),
        .carryOut = [id = proposal.id, verdict](Engine &engine, const Answers &answers) {
            return engine.decide(id, verdict, answers.signer, answers.text("reason"));
        }};
}

Question resumeQuestion(const Policy &policy)
{
    return {.heading = Tr::tr("Resume actions"),
            .explanation =
                Tr::tr("Anyone may stop Plumbline; only an admin of the signed policy may resume it."),
            .facts = {{Tr::tr("What follows"),
                       Tr::tr("Approved jobs that wait for nothing else will start at once.")}},
            .signers = policy.admins,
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
    if (content.job && !content.job->isCommand())
        return {Tr::tr("The job “%1”").arg(content.jobName),
                (QStringList{content.job->text()} + content.launches).join('\n'), Language::Plain};
    if (content.job)
        return {Tr::tr("Command of the job “%1”").arg(content.jobName), commandText(content.job->command),
                Language::Plain};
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
