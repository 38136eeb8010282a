#include "engine/advancer.h"

#include "approve/actions.h"
#include "approve/gate.h"
#include "diagnose/fixes/report.h"
#include "engine/changes/changes.h"
#include "engine/documents.h"
#include "engine/receipts.h"
#include "engine/steps/steps.h"

#include <QElapsedTimer>

#include <algorithm>

namespace plumbline {
namespace {

// A step that was slow to fail, as a query that timed out is, rests before it is tried again.
constexpr qint64 slowStepMSecs = 1000;
constexpr qint64 restPerEffort = 20;
constexpr qint64 pollMSecs = 1000;
constexpr qint64 pollAfterFailureMSecs = 15'000;

/// Copies, as each step may add to the history.
QList<Incident> openIncidentsOf(const History &history)
{
    QList<Incident> open;
    std::ranges::copy_if(history.incidents(), std::back_inserter(open), &Incident::isOpen);
    return open;
}

/// Whether one of its proposals, from the place `first` on, needs no approval.
bool hasDraftToRun(const History &history, const QString &incident, qsizetype first, const QDateTime &now)
{
    return std::ranges::any_of(history.incident(incident)->proposals.mid(first), [&](const Proposal &draft) {
        return !!Gate::permit(history, draft.id, history.workspaceId(), now);
    });
}

} // namespace

Result<QStringList> Advancer::advance(Occasion occasion)
{
    TRY(m_workspace.ledger().refresh());
    if (occasion == Occasion::AfterScan)
        m_attempts.clear();

    // First, as the end of one incident's job lets another's start.
    for (const Incident &incident : openIncidentsOf(m_workspace.history()))
        std::ignore = attempt(followRuns, Trigger::Outside, incident.id);

    // The end of one may let an earlier one start.
    for (bool hasOneEnded = true; std::exchange(hasOneEnded, false);) {
        for (const Proposal &action : QList<Proposal>(m_workspace.history().looseProposals())) {
            if (!action.isPending())
                continue;
            TRY(advanceLooseProposal(action.id));
            hasOneEnded |= !m_workspace.history().proposal(action.id)->isPending();
        }
    }

    QStringList resolved;
    for (const Incident &before : openIncidentsOf(m_workspace.history())) {
        if (m_workspace.options().closing.stop_requested())
            break;
        TRY(advanceIncident(before.id, occasion));
        if (hasDraftToRun(m_workspace.history(), before.id, before.proposals.size(), m_workspace.now()))
            TRY(advanceIncident(before.id, Occasion::BetweenScans));
        if (m_workspace.history().incident(before.id)->state == IncidentState::Resolved)
            resolved << before.id;
    }
    // A failure shows in the change's own checks, or in its gate.
    for (const Change &change : QList<Change>(m_workspace.history().changes())) {
        if (change.isOpen())
            std::ignore = attempt(advanceChange, Trigger::Ledger, change.id);
    }

    // If that fails, asking for a receipt says why.
    std::ignore = refreshReceipts(m_workspace);

    m_problems.clear();
    for (const HeldJob &held : heldJobs(m_workspace.history())) {
        if (const Result<> proposed = attempt(proposeRelease, Trigger::Ledger, held.holds.last().id);
            !proposed)
            m_problems << Tr::tr("The job '%1' is still held, and its release could not be drafted. %2")
                              .arg(held.name, proposed.error().message);
    }
    TRY(escalateFacts(m_workspace));
    return resolved;
}

void Advancer::forgetFailures()
{
    std::erase_if(m_attempts, [](const auto &attempt) { return !attempt.second.result; });
}

bool Advancer::awaitsJobs() const
{
    return std::ranges::any_of(runningActionsOf(m_workspace.history()), [&](const Proposal &action) {
        const auto last = m_attempts.find({action.id, followAction});
        return last == m_attempts.end() || last->second.result;
    });
}

namespace {

bool onlyAReportIsPending(const Incident &incident)
{
    QList<Proposal> pending = incident.proposals;
    pending.removeIf([](const Proposal &one) { return !one.isPending() || !one.content.changesRows(); });
    return !pending.isEmpty() && std::ranges::none_of(pending, isRepair, &Proposal::content);
}

} // namespace

Result<> Advancer::advanceIncident(const QString &incident, Occasion occasion)
{
    const auto isOpen = [&] { return m_workspace.history().incident(incident)->isOpen(); };
    QString obstacle;
    const auto takeOn = [&](const QString &subject, Step step, Trigger trigger) {
        const Result<> taken = isOpen() ? attempt(step, trigger, subject) : Result<>();
        if (!taken && obstacle.isEmpty())
            obstacle = taken.error().message;
        return !!taken;
    };
    const auto take = [&](Step step, Trigger trigger) { takeOn(incident, step, trigger); };
    const auto takeOnActions = [&](Step step, ProposalKind kind) {
        for (const Proposal &action : QList<Proposal>(m_workspace.history().incident(incident)->proposals)) {
            if (action.isPending() && action.content.kind == kind &&
                !action.content.job.value_or(Job()).isCommand())
                takeOn(action.id, step, Trigger::Remote);
        }
    };

    take(diagnoseIfDue, Trigger::Ledger);
    take(withdrawOutdatedDrafts, Trigger::Ledger);
    take(rateIfDue, Trigger::Ledger);
    take(followRuns, Trigger::Outside);
    takeOnActions(followAction, ProposalKind::Rerun);
    take(trackProposals, Trigger::Outside);
    if (Attempt &last = m_attempts[{incident, verifyRepair}];
        isVerificationDue(m_workspace, *m_workspace.history().incident(incident), last.at))
        last = {};
    // A verification that waits for points must not keep back the run that brings one.
    const bool mayReport =
        obstacle.isEmpty() && onlyAReportIsPending(*m_workspace.history().incident(incident));
    take(verifyRepair, Trigger::Ledger);
    // Only once all before it is known to hold: a diff that has been reverted must stop its rerun. A hold
    // depends on none of that, and the repair does not depend on a hold.
    const bool mayRepair = obstacle.isEmpty();
    takeOnActions(followAction, ProposalKind::Hold);
    takeOnActions(dispatchAction, ProposalKind::Hold);
    if ((mayRepair || mayReport) && takeOn(incident, trackCi, Trigger::Remote)) {
        take(launchIfPermitted, Trigger::Outside);
        takeOnActions(dispatchAction, ProposalKind::Rerun);
    }
    for (const Proposal &diff : QList<Proposal>(m_workspace.history().incident(incident)->proposals)) {
        if (mayRepair && diff.content.kind == ProposalKind::Diff)
            takeOn(diff.id, openPullRequest, Trigger::Ledger);
    }
    if (occasion == Occasion::AfterScan)
        take(noticeRecovery, Trigger::Ledger);
    take(proposeHolds, Trigger::Ledger);
    take(propose, Trigger::Ledger);
    return keepObstacle(incident, isOpen() ? obstacle : QString());
}

Result<> Advancer::advanceLooseProposal(const QString &proposal)
{
    Result<> taken = attempt(trackLooseProposal, Trigger::Outside, proposal);
    const ProposalKind kind = m_workspace.history().proposal(proposal)->content.kind;
    if (taken && kind == ProposalKind::Diff)
        taken = attempt(openPullRequest, Trigger::Ledger, proposal);
    for (const Step step : {followAction, dispatchAction})
        taken = taken ? attempt(step, Trigger::Remote, proposal) : taken;
    return keepObstacle(proposal, taken ? QString() : taken.error().message);
}

Result<> Advancer::keepObstacle(const QString &subject, const QString &obstacle)
{
    Store &store = m_workspace.store();
    TRY_LET(stored, store.document(document::obstacle, subject));
    if (obstacle.isEmpty())
        return stored ? store.removeDocument(document::obstacle, subject) : Result<>();
    const QJsonObject current{{"text", obstacle}};
    return stored == current ? Result<>() : store.putDocument(document::obstacle, subject, current);
}

Result<> Advancer::attempt(Step step, Trigger trigger, const QString &subject)
{
    Attempt &last = m_attempts[{subject, step}];
    if (last.ledgerLength == m_workspace.history().length() && !last.restUntil.hasExpired())
        return last.result;

    QElapsedTimer timer;
    timer.start();
    last.at = m_workspace.now();
    last.result = step(m_workspace, subject);
    last.ledgerLength = m_workspace.history().length();
    qint64 rest = !last.result && timer.elapsed() > slowStepMSecs ? timer.elapsed() * restPerEffort : 0;
    if (trigger == Trigger::Remote)
        rest = std::max(rest, last.result ? pollMSecs : pollAfterFailureMSecs);
    last.restUntil =
        trigger == Trigger::Ledger ? QDeadlineTimer(QDeadlineTimer::Forever) : QDeadlineTimer(rest);
    return last.result;
}

} // namespace plumbline
