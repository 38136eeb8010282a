#include "engine/advancer.h"

#include "engine/receipts.h"
#include "engine/steps/steps.h"

#include <algorithm>

namespace plumbline {

Result<QStringList> Advancer::advance(Occasion occasion)
{
    TRY(m_workspace.ledger().refresh());
    if (occasion == Occasion::AfterScan)
        m_attempts.clear();

    QStringList resolved;
    for (const Incident &before : QList<Incident>(m_workspace.history().incidents())) {
        if (!before.isOpen())
            continue;
        TRY(advanceIncident(before.id, occasion));
        if (m_workspace.history().incident(before.id)->state == IncidentState::Resolved) {
            resolved << before.id;
            // Sealed now for those without the workspace's key; if that fails, asking for it says why.
            std::ignore = receiptOf(m_workspace, before.id);
        }
    }
    return resolved;
}

Result<> Advancer::advanceIncident(const QString &incident, Occasion occasion)
{
    const auto current = [&] { return m_workspace.history().incident(incident); };
    QString obstacle;
    const auto take = [&](Step step, bool isCostly) {
        if (!current()->isOpen())
            return;
        const Result<> taken = isCostly ? unlessTried(step, incident) : step(m_workspace, incident);
        if (!taken && obstacle.isEmpty())
            obstacle = taken.error().message;
    };

    take(diagnoseIfDue, true);
    take(followRuns, false);
    take(trackProposals, false);
    take(verifyRepair, true);
    take(launchIfPermitted, false);
    if (occasion == Occasion::AfterScan)
        take(noticeRecovery, false);
    take(propose, true);

    if (!current()->isOpen() || current()->obstacle == obstacle)
        return {};
    return m_workspace.ledger().record(incident, record::Obstructed{obstacle});
}

Result<> Advancer::unlessTried(Step step, const QString &incident)
{
    Attempt &attempt = m_attempts[{incident, step}];
    if (attempt.ledgerLength != m_workspace.history().length()) {
        attempt.result = step(m_workspace, incident);
        attempt.ledgerLength = m_workspace.history().length();
    }
    return attempt.result;
}

bool anyJobRuns(const History &history)
{
    return std::ranges::any_of(history.incidents(), [](const Incident &incident) {
        return std::ranges::any_of(incident.proposals, &Proposal::isRunning);
    });
}

} // namespace plumbline
