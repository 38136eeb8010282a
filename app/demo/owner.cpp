#include "demo/owner.h"

#include "base/tr.h"
#include "demo/demo.h"
#include "demo/repository.h"
#include "engine/workspace.h"

#include <QThread>

namespace plumbline::demo {

namespace {

Signer ownerSigning()
{
    return {"owner", passphrase};
}

Result<> settle(Engine &engine)
{
    TRY_LET(report, engine.scan());
    for (bool isRunning = report.jobsRunning; isRunning;) {
        QThread::msleep(30);
        TRY_LET(stillRuns, engine.advance());
        isRunning = stillRuns;
    }
    return {};
}

Result<> approveAndMerge(Engine &engine, const QString &folder, const Proposal &proposal,
                         const Narrator &narrate)
{
    narrate(Tr::tr("owner approves."), &proposal);
    TRY(engine.decide(proposal.id, Verdict::Approve, ownerSigning()));
    if (proposal.content.kind != ProposalKind::Diff)
        return {};
    narrate(Tr::tr("owner merges the diff."), nullptr);
    return commitDiff(folder, proposal.content.diff, proposal.content.title, engine.workspace().now());
}

Result<> runErrand(const Errand &errand, Engine &engine, const QString &folder, const Narrator &narrate)
{
    if (!errand.run)
        return {};
    narrate(Tr::tr("owner: %1.").arg(errand.label), nullptr);
    return errand.run(folder, engine);
}

} // namespace

Result<> playOwner(Engine &engine, const QString &folder, const Story &story, const Narrator &narrate)
{
    TRY_LET(before, engine.overview());
    const IncidentView *view = incidentOf(story, before);
    if (!view)
        return Error{Tr::tr("The demo has no incident on %1.").arg(story.asset)};
    const Incident &incident = view->incident;
    for (const Proposal &proposal : incident.proposals) {
        if (proposal.state == ProposalState::Waiting)
            TRY(approveAndMerge(engine, folder, proposal, narrate));
    }
    TRY(settle(engine));
    for (const Proposal &proposal : incident.proposals) {
        if (proposal.state != ProposalState::Waiting || !proposal.content.isPlan())
            continue;
        TRY(runErrand(story.repair, engine, folder, narrate));
        narrate(Tr::tr("owner signs that the plan is done."), nullptr);
        TRY(engine.decide(proposal.id, Verdict::Done, ownerSigning()));
        TRY(runErrand(story.followUp, engine, folder, narrate));
        TRY(settle(engine));
    }

    TRY_LET(after, engine.overview());
    if (engine.workspace().history().incident(incident.id)->state != IncidentState::Resolved)
        return Error{Tr::tr("%1 of the demo was not resolved. `plumb incidents` in its folder says why.")
                         .arg(incident.id)};
    for (const HoldView &hold : std::as_const(after.holds)) {
        if (const Proposal *found = engine.workspace().history().proposal(hold.release)) {
            TRY(approveAndMerge(engine, folder, Proposal(*found), narrate));
            TRY(engine.advance());
        }
    }
    return {};
}

const IncidentView *incidentOf(const Story &story, const Overview &overview)
{
    const IncidentView *oldest = nullptr;
    for (const IncidentView &view : overview.incidents) {
        if (view.incident.asset.name == story.asset &&
            (!oldest || view.incident.openedAt < oldest->incident.openedAt))
            oldest = &view;
    }
    return oldest;
}

} // namespace plumbline::demo
