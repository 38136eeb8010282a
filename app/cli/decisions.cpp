#include "approve/gate.h"
#include "base/text.h"
#include "command.h"
#include "engine/standing.h"
#include "engine/submissions/attesting.h"
#include "engine/workspace.h"
#include "model/attestation_text.h"
#include "proposal_output.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

QString nextAfterDecision(Workspace &workspace, const Proposal &decided)
{
    const History &history = workspace.history();
    const ProposalStanding standing = standingOf(history, decided, {}, workspace.now());
    if (!standing.awaited.isEmpty())
        return Tr::tr("It still needs the approval of %1.").arg(standing.awaited);
    if (const Change *change = history.change(decided.content.incident);
        change && change->state == ChangeState::Completed)
        return Tr::tr("`plumb receipt %1` writes its receipt.").arg(change->id);
    const bool isForTheScan =
        decided.isPending() ? !!Gate::permit(history, decided.id, history.workspaceId(), workspace.now())
                            : decided.state == ProposalState::Done && !decided.content.incident.isEmpty();
    return isForTheScan ? Tr::tr("`plumb scan` takes it from here.") : standing.waitingOn;
}

Result<Exit> runDecision(const Invocation &invocation, Verdict verdict)
{
    TRY_LET(engine, invocation.openEngine());
    const History &history = engine->workspace().history();
    TRY_LET(proposal, findProposal(engine->workspace().ledger(), invocation.value("ID")));
    const QStringList questions = {Tr::tr("Approve this as %1?"), Tr::tr("Reject this as %1?"),
                                   Tr::tr("Sign, as %1, that this was carried out?")};
    TRY(invocation.confirmSigning(proposalText(proposal), questions[static_cast<int>(verdict)]));
    QString reason = invocation.value("--reason").trimmed();
    if (verdict == Verdict::Reject && reason.isEmpty() && !invocation.has("--yes") && isInteractive()) {
        reason = ask(Tr::tr("Why is it rejected?")).trimmed();
        if (reason.isEmpty())
            return Error{Tr::tr("A rejection takes a reason. Nothing was signed.")};
    }

    TRY_LET(signer, invocation.signer());
    TRY(engine->decide(proposal.id, verdict, signer, reason));
    sendDueAlerts(*engine);

    const Proposal &decided = *history.proposal(proposal.id);
    const QString state = enumName(decided.state);
    const QString next = nextAfterDecision(engine->workspace(), decided);
    return invocation.report(QJsonObject{{"id", proposal.id}, {"state", state}},
                             Tr::tr("Signed. %1 (%2) is %3. %4")
                                 .arg(proposal.content.title, shortId(proposal.id), state, next)
                                 .trimmed());
}

Result<Exit> runAttest(const Invocation &invocation)
{
    AttestedFigure said{.value = invocation.value("--value"),
                        .currency = invocation.value("--currency"),
                        .note = invocation.value("NOTE")};
    if (invocation.has("--figure") &&
        !readJson(invocation.value("--figure").toLower().replace('-', '_'), said.figure))
        return wrongUsage(Tr::tr("--figure is one of: %1.").arg(namesOf(Attestable()).join(", ")));
    TRY_LET(engine, invocation.openEngine());
    const History &history = engine->workspace().history();
    TRY_LET(incident, findIncident(engine->workspace().ledger(), invocation.value("ID")));
    TRY(invocation.confirmSigning(incident.id + ": " + incident.diagnosis.title + '\n' +
                                      attestationText(said),
                                  Tr::tr("Attest this as %1?")));
    TRY_LET(signer, invocation.signer());
    TRY(attest(engine->workspace(), incident.id, said, signer));
    sendDueAlerts(*engine);
    const Attestation &signedFor = history.incident(incident.id)->attestations.last();
    return invocation.report(toJson(signedFor), Tr::tr("Signed. %1").arg(attestationText(signedFor.said)));
}

} // namespace

void addDecisionCommands(Commands &commands)
{
    const QList<Parameter> parameters = {{"ID", "The proposal, or the start of its id", Parameter::Required},
                                         {"--as", "Who signs", Parameter::Required},
                                         {"--reason", "Why; kept in the ledger"},
                                         {"-y,--yes", "Do not show the proposal and ask", Parameter::Flag}};
    const auto add = [&](Verdict verdict, const QString &help) {
        commands << Command{enumName(verdict), help, parameters, [verdict](const Invocation &invocation) {
                                return runDecision(invocation, verdict);
                            }};
    };
    add(Verdict::Approve, "Sign your approval of a proposal");
    add(Verdict::Reject, "Sign your rejection of a proposal");
    add(Verdict::Done, "Sign that a person carried out an approved proposal");
    commands << Command{"attest",
                        "Sign a figure that you know from elsewhere, for an incident's receipt",
                        {{"ID", "The incident", Parameter::Required},
                         {"NOTE", "How you know: \"matches the source's report\"", Parameter::Required},
                         {"--as", "Who signs", Parameter::Required},
                         {"--figure", "rows_before, rows_after, money_before, money_after or went_out"},
                         {"--value", "A plain number; yes or no for went_out"},
                         {"--currency", "Of an amount: USD"},
                         {"-y,--yes", "Do not show it and ask", Parameter::Flag}},
                        runAttest};
}

} // namespace plumbline::cli
