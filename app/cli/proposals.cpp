#include "base/files.h"
#include "base/text.h"
#include "command.h"
#include "engine/documents.h"
#include "engine/jobs/drafts.h"
#include "engine/jobs/requests.h"
#include "engine/standing.h"
#include "engine/submissions/diff_content.h"
#include "engine/submissions/plan_file.h"
#include "proposal_output.h"
#include "terminal.h"

#include <QJsonArray>

namespace plumbline::cli {
namespace {

using Drafter = Result<ProposalContent> (*)(Workspace &, const QString &);

Result<Exit> reportProposed(const Invocation &invocation, Engine &engine, const QString &id)
{
    sendDueAlerts(engine);
    Workspace &workspace = engine.workspace();
    TRY_LET(proposal, findProposal(workspace.ledger(), id));
    const FactView view{shownUnder(workspace.history().policy(), proposal),
                        standingOf(workspace.history(), proposal, {}, workspace.now())};
    return invocation.report(proposalJson(view.proposal, view.standing), looseProposalText(view));
}

Result<Exit> runRequest(const Invocation &invocation, Drafter draft)
{
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(content, draft(engine->workspace(), invocation.value("JOB")));
    TRY_LET(id, submitAction(engine->workspace(), content, invocation.submitter()));
    return reportProposed(invocation, *engine, id);
}

Result<Submission> submissionOf(const Invocation &invocation)
{
    TRY_LET(submission, invocation.has("--plan") ? readPlanFile(invocation.value("--plan")) : Submission());
    if (const QString path = invocation.value("--diff"); !path.isEmpty()) {
        TRY_LET(file, path == "-" ? readStandardInput(maxDiffBytes) : readFile(path, maxDiffBytes));
        submission.diff = decodeText(file);
        if (submission.diff.trimmed().isEmpty())
            return Error{Tr::tr("The diff is empty.")}.at(path);
    }
    for (const auto &[option, text] : {std::pair{"--title", &submission.title},
                                       {"--summary", &submission.summary},
                                       {"--undo", &submission.undo}}) {
        if (invocation.has(option))
            *text = invocation.value(option);
    }
    return submission;
}

Result<Exit> runPropose(const Invocation &invocation)
{
    if (invocation.has("--diff") == invocation.has("--plan"))
        return wrongUsage(Tr::tr("Give either --diff or --plan."));
    TRY_LET(submission, submissionOf(invocation));
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(id,
            submitProposal(engine->workspace(), invocation.value("ID"), submission, invocation.submitter()));
    return reportProposed(invocation, *engine, id);
}

Result<Exit> runEdit(const Invocation &invocation)
{
    TRY_LET(changes, submissionOf(invocation));
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(signer, invocation.signer());
    TRY_LET(id, editProposal(engine->workspace(), invocation.value("ID"), changes, signer));
    return reportProposed(invocation, *engine, id);
}

Result<Exit> runUndo(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(id, proposeUndo(engine->workspace(), invocation.value("ID"), invocation.submitter()));
    return reportProposed(invocation, *engine, id);
}

Result<Exit> showProposal(const Invocation &invocation, Workspace &workspace)
{
    TRY_LET(recorded, findProposal(workspace.ledger(), invocation.value("ID")));
    const Proposal proposal = shownUnder(workspace.history().policy(), recorded);
    TRY_LET(obstacle, workspace.store().document(document::obstacle,
                                                 !workspace.history().incident(proposal.content.incident)
                                                     ? proposal.id
                                                     : proposal.content.incident));
    const ProposalStanding standing = standingOf(
        workspace.history(), recorded, obstacle.value_or(QJsonObject())["text"].toString(), workspace.now());
    return invocation.report(proposalJson(proposal, standing),
                             proposalText(proposal) + "\n\n" +
                                 Tr::tr("It is %1. %2")
                                     .arg(enumName(proposal.state), standing.waitingOn.isEmpty()
                                                                        ? proposal.stateReason
                                                                        : standing.waitingOn)
                                     .trimmed());
}

Result<Exit> runProposals(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    if (invocation.has("ID"))
        return showProposal(invocation, engine->workspace());
    TRY_LET(views, looseProposalViews(engine->workspace()));
    QJsonArray json;
    QStringList texts;
    for (const FactView &view : std::as_const(views)) {
        json << proposalJson(view.proposal, view.standing);
        texts << looseProposalText(view);
    }
    return invocation.report(
        json, texts.isEmpty() ? Tr::tr("No run, hold, release or undo has been proposed outside an incident.")
                              : texts.join('\n'));
}

Result<Exit> runApprovals(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(overview, engine->overview());
    QList<FactView> views = allProposalViews(overview);
    views.removeIf([&](const FactView &view) {
        return view.standing.awaited.isEmpty() ||
               (invocation.has("--as") && !view.standing.deciders.contains(invocation.value("--as")));
    });
    std::ranges::stable_sort(views, std::less{},
                             [](const FactView &view) { return view.proposal.content.expiresAt; });
    QJsonArray json;
    QList<QStringList> rows;
    for (const auto &[proposal, standing] : std::as_const(views)) {
        json << proposalJson(proposal, standing);
        rows << QStringList{
            shortId(proposal.id), proposal.content.incident, oneLine(proposal.content.title),
            Tr::tr("%1, by %2").arg(standing.awaited, minuteText(proposal.content.expiresAt))};
    }
    return invocation.report(json, rows.isEmpty() ? Tr::tr("Nothing waits for approval.") : tableText(rows));
}

} // namespace

void addProposalCommands(Commands &commands)
{
    const Parameter proposal{"ID", "The proposal, or the start of its id", Parameter::Required};
    const QList<Parameter> wording = {{"--diff", "A file with a unified diff; - reads standard input"},
                                      {"--plan", "A YAML file with the steps of a replay or a cleanup"},
                                      {"--title", "A few words"},
                                      {"--summary", "What it does, and why"},
                                      {"--undo", "How it is taken back"}};
    commands << Command{"approvals",
                        "List what waits for approval, soonest to expire first",
                        {{"--as", "Only what this person can approve"}},
                        runApprovals}
             << Command{"proposals",
                        "Show a proposal, or list those that belong to no incident",
                        {{"ID", "One proposal, to show all of it"}},
                        runProposals}
             << Command{"propose", "Propose a diff or a plan of your own for an incident",
                        QList<Parameter>{{"ID", "The incident", Parameter::Required}, byParameter()} +
                            wording,
                        runPropose}
             << Command{"edit", "Sign a change to a diff or a plan, which then needs approving again",
                        QList<Parameter>{proposal, {"--as", "Who signs", Parameter::Required}} + wording,
                        runEdit}
             << Command{"undo",
                        "Propose to take back a proposal that was carried out",
                        {proposal, byParameter()},
                        runUndo};

    const auto add = [&](const QString &name, const QString &help, const QString &job, Drafter draft) {
        commands << Command{name,
                            help,
                            {{"JOB", job, Parameter::Required}, byParameter()},
                            [draft](const Invocation &invocation) { return runRequest(invocation, draft); }};
    };
    const QString jobOrAsset = "Its name under policy.jobs, or an asset that `plumb check` guards";
    add("run", "Propose to run an orchestrator's job once", "Its name under policy.jobs", draftRun);
    add("hold", "Propose to stop a job from starting by itself", jobOrAsset, draftHold);
    add("release", "Propose to end the holds on a job, and see what that will launch", jobOrAsset,
        draftRelease);
}

} // namespace plumbline::cli
