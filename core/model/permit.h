#pragma once

#include "model/policy.h"

#include <utility>

namespace plumbline {

/// Leave to run, hold or release one job once. Only the gate can make one, and nothing acts without one.
class Permit
{
public:
    enum class Action { Run, Hold, Release };

    Permit(Permit &&) = default;
    Permit &operator=(Permit &&) = default;

    const QString &proposal() const { return m_proposal; }
    const Job &job() const { return m_job; }
    Action action() const { return m_action; }
    /// The switches that a release may turn on.
    const QStringList &restores() const { return m_restores; }
    /// The clean cases on which it was granted, if no one approved it.
    const QStringList &precedents() const { return m_precedents; }

private:
    friend class Gate;
    Permit(QString proposal, Job job, Action action, QStringList restores, QStringList precedents)
        : m_proposal(std::move(proposal)),
          m_job(std::move(job)),
          m_action(action),
          m_restores(std::move(restores)),
          m_precedents(std::move(precedents))
    {
    }

    QString m_proposal;
    Job m_job;
    Action m_action;
    QStringList m_restores;
    QStringList m_precedents;
};

} // namespace plumbline
