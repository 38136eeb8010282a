#pragma once

#include "engine/workspace.h"

#include <QDeadlineTimer>

namespace plumbline {

/// Takes every open incident through its steps. The caller holds the lease.
class Advancer
{
public:
    explicit Advancer(Workspace &workspace) : m_workspace(workspace) {}

    enum class Occasion { AfterScan, BetweenScans };

    /// Gives the incidents that it resolved.
    Result<QStringList> advance(Occasion occasion);

private:
    using Step = Result<> (*)(Workspace &, const QString &);

    /// What can make a step due between scans: only a new entry, or also a file, a branch or a process.
    enum class Trigger { Ledger, Outside };

    /// What a step last came to, and on how long a ledger.
    struct Attempt
    {
        qint64 ledgerLength = -1;
        QDeadlineTimer restUntil;
        Result<> result;
    };

    Result<> advanceIncident(const QString &incident, Occasion occasion);
    Result<> attempt(Step step, Trigger trigger, const QString &incident);

    Workspace &m_workspace;
    std::map<std::pair<QString, Step>, Attempt> m_attempts;
};

bool anyJobRuns(const History &history);

} // namespace plumbline
