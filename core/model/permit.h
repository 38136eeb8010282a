#pragma once

#include "model/policy.h"

#include <utility>

namespace plumbline {

/// Leave to run one job once. Only the gate can make one, and nothing launches without one.
class Permit
{
public:
    Permit(Permit &&) = default;
    Permit &operator=(Permit &&) = default;

    const QString &proposal() const { return m_proposal; }
    const Job &job() const { return m_job; }

private:
    friend class Gate;
    Permit(QString proposal, Job job) : m_proposal(std::move(proposal)), m_job(std::move(job)) {}

    QString m_proposal;
    Job m_job;
};

} // namespace plumbline
