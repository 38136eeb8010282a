#include "ui/approvals/approval_questions.h"

#include "base/text.h"
#include "base/tr.h"
#include "connectors/code/diff_recount.h"
#include "engine/submissions/attesting.h"
#include "engine/submissions/submissions.h"
#include "engine/triage.h"
#include "model/attestation_text.h"
#include "model/change.h"
#include "ui/approvals/approval_terms.h"
#include "ui/dialogs/questions.h"
#include "ui/dialogs/steps_editor.h"
#include "ui/language/language.h"
#include "ui/models/proposals.h"
#include "ui/style/wording.h"

#include <memory>

namespace plumbline {
namespace {

QString decisionExplanation(const ProposalContent &content, Verdict verdict)
{
    if (verdict == Verdict::Approve)
        return Tr::tr("Your signature covers exactly this proposal, in this workspace and until it expires. "
                      "Any change to it needs approving again.");
    if (verdict == Verdict::Done)
        return content.checks.isEmpty()
                   ? Tr::tr("You sign that a person has carried out exactly this. Plumbline will not run it.")
                   : Tr::tr("You sign that a person has carried out exactly this. Plumbline will not run it, "
                            "and only its checks can resolve the incident.");
    if (content.incident.isEmpty() || isChangeId(content.incident))
        return Tr::tr("Your signature and your reason go into the ledger.");
    return Tr::tr("Your signature and your reason go into the ledger. The incident stays open.");
}

QList<LabelledText> approvalFacts(const Overview &overview, const Proposal &proposal)
{
    const ProposalContent &content = proposal.content;
    QStringList earlier;
    for (const QString &id : content.after) {
        const Proposal *other = findProposal(overview, id).proposal;
        earlier << (other ? titleOf(other->content) : shortId(id));
    }
    QStringList checks;
    for (const Check &check : content.checks)
        checks << engineText(check.name);
    return {{Tr::tr("Workspace"), shortId(overview.workspaceId)},
            {Tr::tr("Expires"), deadlineText(content.expiresAt, overview.now)},
            {Tr::tr("Signed so far"), approvalsText(overview.policy, proposal)},
            {Tr::tr("Comes after"), earlier.join('\n')},
            {Tr::tr("Rows lost"), rowsLostText(content)},
            {Tr::tr("Checks"), checks.join('\n')},
            {Tr::tr("Undo"), draftedText(content, content.undo)}};
}

Field submitterField(const Overview &overview, const QString &label)
{
    Field by = {.name = "person", .label = label, .whenEmpty = Tr::tr("Your account's name")};
    for (const QString &person : overview.policy.people.keys())
        by.options << Option{person};
    return by;
}

/// The id passes from the engine's thread to the window's, once the first is done with it.
Question leadingTo(Question question,
                   const std::function<Result<QString>(Engine &, const Answers &)> &propose,
                   const Proposed &proposed)
{
    const auto made = std::make_shared<QString>();
    question.carryOut = [made, propose](Engine &engine, const Answers &answers) -> Result<> {
        TRY_LET(id, propose(engine, answers));
        *made = id;
        return {};
    };
    question.afterwards = [made, proposed] { proposed(*made); };
    return question;
}

} // namespace

Question decisionQuestion(const Overview &overview, const Proposal &proposal, Verdict verdict)
{
    const int index = static_cast<int>(verdict);
    const QStringList headings = {Tr::tr("Approve this proposal"), Tr::tr("Reject this proposal"),
                                  Tr::tr("Sign that this was carried out")};
    const QStringList confirmations = {Tr::tr("Sign and approve"), Tr::tr("Sign and reject"), Tr::tr("Sign")};
    const QList<QList<Field>> fields = {
        {}, {reasonField()}, {{.name = "reason", .label = Tr::tr("&Note"), .whenEmpty = Tr::tr("None")}}};
    const QList<LabelledText> subject = {{Tr::tr("Proposal"), titleOf(proposal.content)},
                                         {Tr::tr("Its id"), shortId(proposal.id)}};
    return {.heading = headings[index],
            .explanation = decisionExplanation(proposal.content, verdict),
            .facts = verdict == Verdict::Approve ? subject + approvalFacts(overview, proposal) : subject,
            .code = codeOf(proposal.content),
            .signers = possibleSigners(overview, proposal, verdict),
            .fields = fields[index],
            .confirmText = confirmations[index],
            .carryOut =
                [id = proposal.id, verdict](Engine &engine, const Answers &answers) {
                    return engine.decide(id, verdict, answers.signer, answers.text("reason"));
                },
            .proposal = proposal};
}

Question editQuestion(const Overview &overview, const Proposal &proposal, const Proposed &proposed)
{
    using enum Field::Kind;
    const ProposalContent &content = proposal.content;
    const Field substance =
        content.isPlan()
            ? Field{.name = "steps",
                    .label = Tr::tr("S&teps"),
                    .kind = Steps,
                    .initial = stepsValue(content.steps)}
            : Field{.name = "diff", .label = Tr::tr("&Diff"), .kind = Code, .initial = content.diff};
    const auto edit = [id = proposal.id, content](Engine &engine, const Answers &answers) {
        const QString diff = answers.text("diff");
        return editProposal(engine.workspace(), id,
                            {content.kind, answers.text("title"), answers.text("summary"),
                             answers.text("undo"), diff == content.diff ? QString() : recountedDiff(diff),
                             stepsIn(answers.values["steps"])},
                            answers.signer);
    };
    return leadingTo({.heading = content.isPlan() ? Tr::tr("Edit this plan") : Tr::tr("Edit this diff"),
                      .explanation = Tr::tr(
                          "Your edit takes the proposal's place, and starts with no approval. Signing it "
                          "does not approve it."),
                      .signers = possibleEditors(overview, proposal),
                      .fields = {{.name = "title", .label = Tr::tr("T&itle"), .initial = content.title},
                                 {.name = "summary",
                                  .label = Tr::tr("Su&mmary"),
                                  .kind = Text,
                                  .initial = content.summary,
                                  .whenEmpty = Tr::tr("As it was")},
                                 substance,
                                 {.name = "undo",
                                  .label = Tr::tr("&Undo"),
                                  .kind = content.undo.contains('\n') ? Text : Line,
                                  .initial = content.undo}},
                      .confirmText = Tr::tr("Sign the edit"),
                      .isEditor = true},
                     edit, proposed);
}

Question submissionQuestion(const Overview &overview, const Incident &incident, ProposalKind kind,
                            const Proposed &proposed)
{
    using enum Field::Kind;
    const bool isDiff = kind == ProposalKind::Diff;
    QList<Field> fields = {{.name = "title", .label = Tr::tr("T&itle")},
                           {.name = "summary",
                            .label = Tr::tr("Su&mmary"),
                            .kind = Text,
                            .whenEmpty = Tr::tr("What it does, and why")}};
    if (isDiff)
        fields << Field{.name = "diff", .label = Tr::tr("&Diff"), .kind = Code};
    else
        fields << Field{.name = "planKind",
                        .label = Tr::tr("&Kind"),
                        .kind = List,
                        .options = {{Tr::tr("A replay"), static_cast<int>(ProposalKind::Replay)},
                                    {Tr::tr("A cleanup"), static_cast<int>(ProposalKind::Cleanup)}}}
               << Field{.name = "steps",
                        .label = Tr::tr("S&teps"),
                        .kind = Steps,
                        .initial = stepsValue({PlanStep()})};
    fields << Field{.name = "undo",
                    .label = Tr::tr("&Undo"),
                    .whenEmpty = isDiff ? Tr::tr("Revert the diff.") : QString(),
                    .example = Tr::tr("How it is taken back")}
           << submitterField(overview, Tr::tr("Proposed &by"));
    const auto submit = [id = incident.id, isDiff](Engine &engine, const Answers &answers) {
        return submitProposal(
            engine.workspace(), id,
            {isDiff ? ProposalKind::Diff : static_cast<ProposalKind>(answers.values["planKind"].toInt()),
             answers.text("title"), answers.text("summary"), answers.text("undo"),
             isDiff ? recountedDiff(answers.text("diff")) : QString(), stepsIn(answers.values["steps"])},
            Triage(engine.workspace(), answers.text("person")).by());
    };
    return leadingTo(
        {.heading = isDiff ? Tr::tr("Propose a diff") : Tr::tr("Propose a plan"),
         .explanation =
             Tr::tr("It joins the proposals of %1, and someone else must approve it.").arg(incident.id),
         .fields = fields,
         .confirmText = Tr::tr("Propose"),
         .isEditor = true},
        submit, proposed);
}

Question undoQuestion(const Overview &overview, const Proposal &proposal, const Proposed &proposed)
{
    const HoldView *hold = findHold(overview, proposal.id);
    const Field by = submitterField(overview, Tr::tr("Asked &by"));
    const auto propose = [id = proposal.id](Engine &engine, const Answers &answers) {
        return proposeUndo(engine.workspace(), id, Triage(engine.workspace(), answers.text("person")).by());
    };
    if (hold)
        return leadingTo(
            {.heading = Tr::tr("Ask for its release"),
             .explanation = Tr::tr("The hold stands until someone else approves the release, which says what "
                                   "would then start."),
             .facts = {{Tr::tr("Held"), hold->job.text()},
                       {Tr::tr("Since"), deadlineText(hold->since, overview.now)}},
             .fields = {by},
             .confirmText = Tr::tr("Ask")},
            propose, proposed);
    return leadingTo(
        {.heading = Tr::tr("Propose an undo"),
         .explanation = Tr::tr("Nothing is taken back yet. The undo is a proposal of its own, "
                               "which someone else must approve."),
         .facts = {{Tr::tr("Takes back"), proposal.content.title}, {Tr::tr("How"), proposal.content.undo}},
         .fields = {by},
         .confirmText = Tr::tr("Propose")},
        propose, proposed);
}

Question attestationQuestion(const Policy &policy, const Incident &incident)
{
    using enum Attestable;
    Field figure = {.name = "figure", .label = Tr::tr("&Figure"), .kind = Field::Kind::List};
    for (const Attestable each : {RowsBefore, RowsAfter, MoneyBefore, MoneyAfter, WentOut, Other})
        figure.options << Option{each == Other ? Tr::tr("Something else") : attestableText(each),
                                 static_cast<int>(each)};
    return {.heading = Tr::tr("Attest a figure"),
            .explanation =
                Tr::tr("Sign a figure that you know from outside Plumbline. The receipt shows it as "
                       "attested, with your name. It verifies no fix."),
            .facts = {{Tr::tr("Incident"), captionOf(incident)}},
            .signers = policy.people.keys(),
            .fields = {figure,
                       {.name = "value",
                        .label = Tr::tr("&Value"),
                        .whenEmpty = Tr::tr("A plain number, or yes or no")},
                       {.name = "currency",
                        .label = Tr::tr("C&urrency"),
                        .whenEmpty = Tr::tr("Only of money: USD")},
                       {.name = "note",
                        .label = Tr::tr("&How you know"),
                        .example = Tr::tr("Matches the source's report")}},
            .confirmText = Tr::tr("Sign and attest"),
            .carryOut = [id = incident.id](Engine &engine, const Answers &answers) {
                return attest(engine.workspace(), id,
                              {static_cast<Attestable>(answers.values["figure"].toInt()),
                               answers.text("value"), answers.text("currency"), answers.text("note")},
                              answers.signer);
            }};
}

} // namespace plumbline
