#pragma once

#include "mirror.h"

#include <random>

namespace plumbline::testing {

/// One random history, lived by Plumbline and by the model. Each step fails where they disagree.
class Trial
{
public:
    using Tally = std::array<int, size_t(model::Ruling::Count)>;

    explicit Trial(std::mt19937 &random) : m_random(&random) {}

    int steps() const { return m_world.step; }

    Result<> begin()
    {
        m_isCalm = chance(40);
        for (model::Domain &domain : m_world.policy.domains)
            domain = randomDomain();
        for (model::Job &job : m_world.policy.job)
            job.waitsForCi = chance(50);
        return m_real.sign(m_real.claimOf(m_world.policy), {}, model::none, 0, {});
    }

    Result<> takeStep()
    {
        ++m_world.step;
        const int roll = m_isCalm && chance(70) ? 50 : below(100);
        if (m_world.proposals.empty() || roll < 14)
            return propose();
        if (roll < 70)
            return advance(recentProposal());
        if (roll < 80)
            return decide(recentProposal(), Verdict(below(3)), anySigner());
        if (roll < 86)
            return changePolicy();
        if (roll < 90)
            return m_world.isStopped || chance(60) ? resume() : stop();
        if (roll < 93) {
            m_world.hour += 1 + below(2);
            return {};
        }
        return roll < 95   ? edit(recentProposal())
               : roll < 97 ? abandon(recentProposal())
                           : forge(recentProposal());
    }

    /// Asks the gate about every proposal.
    Result<> compare(Tally &tally) const
    {
        for (int index = 0; index < std::ssize(m_world.proposals); ++index) {
            const model::Ruling ruling = m_world.ruleOn(m_world.proposals[index]);
            const auto permit = permitFor(index, m_real.history.workspaceId());
            if (!!permit != allows(ruling) ||
                (permit && permit->precedents().isEmpty() != (ruling == model::Ruling::Approved)))
                return Error{QString("The model's ruling is %1, and the gate's: %2")
                                 .arg(int(ruling))
                                 .arg(permit ? "permitted" : permit.error().message)};
            if (permit && permitFor(index, "another workspace"))
                return Error{"The gate opens on a machine that trusts another workspace."};
            ++tally[size_t(ruling)];
        }
        return {};
    }

private:
    using Kind = model::Kind;
    using Status = model::Status;

    static bool allows(model::Ruling ruling)
    {
        return ruling == model::Ruling::Approved || ruling == model::Ruling::Unasked;
    }

    static Result<> agree(bool isAllowed, const Result<> &taken, const char *what)
    {
        if (isAllowed == !!taken)
            return {};
        return Error{QString("Only the %1 takes %2. %3")
                         .arg(taken ? "ledger" : "model", what, taken ? QString() : taken.error().message)};
    }

    int below(qsizetype bound) { return int((*m_random)() % bound); }
    bool chance(int percent) { return below(100) < percent; }
    int recentProposal()
    {
        const int count = int(m_world.proposals.size());
        return count - 1 - below(m_isCalm && chance(75) ? 1 : chance(70) ? std::min(count, 2) : count);
    }
    model::Signer genuine(int person) const { return {person, m_world.policy.keyOf[person]}; }
    model::Signer anySigner()
    {
        const int person = below(model::people);
        return chance(80) ? genuine(person) : model::Signer{person, below(model::people * model::keysEach)};
    }
    model::Signer oneOf(model::Set people)
    {
        for (int person = below(model::people); people != 0; person = (person + 1) % model::people) {
            if (model::has(people, person))
                return genuine(person);
        }
        return anySigner();
    }
    model::Domain randomDomain()
    {
        return {chance(10) ? below(2)
                : m_isCalm ? 3
                           : 2 + below(3),
                model::Set(1 + below(15)), model::Set(below(16)), chance(25) ? 2 : 1, chance(25) ? 2 : 1};
    }

    Result<Permit> permitFor(int index, const QString &pin) const
    {
        return Gate::permit(m_real.history, m_real.ids[index], pin, Mirror::timeOf(m_world.hour));
    }
    Result<> add(const auto &body, int incident) { return m_real.add(body, incident, m_world.hour); }
    Result<> sign(const auto &claim, model::Signer signer, int incident = model::none)
    {
        return m_real.sign(claim, signer, incident, m_world.hour, m_real.history.workspaceId());
    }
    void settle(model::Proposal &proposal, Status status) const
    {
        proposal.status = status;
        proposal.settledAt = m_world.step;
    }

    Result<> changePolicy()
    {
        model::Policy next = m_world.policy;
        const int person = below(model::people);
        model::Job &job = next.job[below(model::jobs)];
        const int roll = below(8);
        if (roll < 2) {
            next.revoked |= chance(50) ? 1U << next.keyOf[person] : 0;
            next.keyOf[person] = person * model::keysEach + below(model::keysEach);
        } else if (roll < 5) {
            next.domains[below(2)] = randomDomain();
        } else if (roll < 7) {
            job = {below(2), chance(85), chance(85), chance(50)};
        } else {
            next.admins = 1 + below(15);
            next.revoked = chance(50) ? 0 : next.revoked;
        }
        const model::Signer signer = chance(75) ? oneOf(m_world.policy.admins) : anySigner();
        const bool isAllowed = m_world.maySign(signer, next);
        m_world.policy = isAllowed ? next : m_world.policy;
        return agree(isAllowed, sign(m_real.claimOf(next), signer), "a policy");
    }

    Result<> stop()
    {
        m_world.isStopped = true;
        return add(record::Stopped{}, model::none);
    }

    Result<> resume()
    {
        const model::Signer signer = chance(60) ? oneOf(m_world.policy.admins) : anySigner();
        m_world.isStopped &= !m_world.isAdmin(signer);
        return agree(m_world.isAdmin(signer), sign(record::Resumed{}, signer), "a resumption");
    }

    Result<int> openIncident()
    {
        const int last = int(m_world.incidents.size()) - 1;
        if (last != model::none && m_world.isOpen(last) && chance(80))
            return last;
        m_world.incidents.emplace_back();
        TRY(add(record::IncidentOpened{{.name = "table"}, {.at = Mirror::timeOf(m_world.hour)}}, last + 1));
        return last + 1;
    }

    Result<> propose()
    {
        model::Proposal draft{.kind = chance(20)   ? Kind::Diff
                                      : chance(65) ? Kind::Rerun
                                                   : Kind::Hold,
                              .job = chance(65)   ? 0
                                     : chance(80) ? 1
                                                  : 2};
        draft.assets = (chance(96) ? 1U << draft.job : 0) | (chance(15) ? 1U << below(model::assets) : 0);
        draft.jobAsDrafted = m_world.policy.job[draft.job];
        draft.submitter = chance(15) ? below(model::people) : model::none;
        draft.escalated = chance(20);
        draft.losesNothing = chance(85);
        draft.expires = m_world.hour + 1 + below(5);
        if (const auto holds = m_world.holdsOn(draft.job); !holds.empty() && chance(60)) {
            draft.kind = Kind::Release;
            draft.releases = holds;
        }
        if (draft.kind == Kind::Diff || chance(85)) {
            TRY_LET(incident, openIncident());
            draft.incident = incident;
        }
        for (int index = 0; draft.kind == Kind::Rerun && index < std::ssize(m_world.proposals); ++index) {
            const model::Proposal &diff = m_world.proposals[index];
            draft.after = diff.kind == Kind::Diff && diff.incident == draft.incident ? index : draft.after;
        }
        TRY(add(record::Proposed{m_real.contentOf(draft, m_world)}, draft.incident));
        m_world.proposals.push_back(draft);
        return {};
    }

    record::Decided decisionOn(int index, Verdict verdict) const
    {
        return {m_real.ids[index], verdict, {}, Mirror::timeOf(m_world.proposals[index].expires)};
    }

    Result<> decide(int index, Verdict verdict, model::Signer signer)
    {
        model::Proposal &proposal = m_world.proposals[index];
        const bool isAllowed = verdict == Verdict::Approve  ? m_world.mayApprove(signer, proposal)
                               : verdict == Verdict::Reject ? m_world.mayReject(signer, proposal)
                                                            : m_world.mayCallDone(signer, proposal);
        proposal.keysThatDecided |= isAllowed ? 1U << signer.key : 0;
        if (isAllowed && verdict == Verdict::Approve) {
            proposal.approvals.push_back(signer);
            proposal.hadQuorumLast = m_world.hasQuorum(proposal);
            proposal.hadQuorumOnce |= proposal.hadQuorumLast;
        } else if (isAllowed) {
            settle(proposal, verdict == Verdict::Reject ? Status::Rejected : Status::Done);
        }
        return agree(isAllowed, sign(decisionOn(index, verdict), signer, proposal.incident), "a decision");
    }

    Result<> edit(int index)
    {
        const model::Proposal earlier = m_world.proposals[index];
        const model::Signer signer = anySigner();
        const model::Proposal edited{.incident = earlier.incident,
                                     .assets = earlier.assets,
                                     .submitter = earlier.submitter,
                                     .escalated = earlier.escalated,
                                     .expires = m_world.hour + 3};
        ProposalContent content = m_real.contentOf(edited, m_world);
        content.replaces = m_real.ids[index];
        content.editedBy = Mirror::personName(signer.person);
        const bool isAllowed = m_world.mayEdit(signer, earlier);
        if (isAllowed) {
            settle(m_world.proposals[index], Status::Ended);
            m_world.proposals.push_back(edited);
        }
        return agree(isAllowed, sign(record::Edited{content}, signer, earlier.incident), "an edit");
    }

    /// Whatever comes next for it, so that histories get far.
    Result<> advance(int index)
    {
        model::Proposal &proposal = m_world.proposals[index];
        if (!m_world.isOpen(proposal.incident))
            return propose();
        if (proposal.isRunning) {
            proposal.isRunning = false;
            settle(proposal, chance(85) ? Status::Done : Status::Failed);
            return add(record::RunEnded{m_real.ids[index], proposal.status == Status::Done ? 0 : 1},
                       proposal.incident);
        }
        if (proposal.kind == Kind::Diff && (m_world.hasQuorum(proposal) || chance(20)))
            return deploy(index);
        if (proposal.status != Status::Open)
            return proposal.kind == Kind::Diff ? propose() : close(proposal.incident);
        if (allows(m_world.ruleOn(proposal)))
            return dispatch(index);
        if (proposal.after != model::none && m_world.hasQuorum(proposal))
            return advance(proposal.after);
        return m_world.awaited(proposal) == 0
                   ? propose()
                   : decide(index, Verdict::Approve, oneOf(m_world.awaited(proposal)));
    }

    Result<> deploy(int index)
    {
        model::Proposal &diff = m_world.proposals[index];
        if (diff.status == Status::Open) {
            settle(diff, Status::Done);
            return add(record::Merged{m_real.ids[index]}, diff.incident);
        }
        if (diff.status != Status::Done || diff.passedCi)
            return propose();
        diff.passedCi = chance(60);
        return add(record::CiNoted{m_real.ids[index], {}, diff.passedCi ? Outcome::Passed : Outcome::Failed},
                   diff.incident);
    }

    Result<> dispatch(int index)
    {
        model::Proposal &action = m_world.proposals[index];
        TRY_LET(permit, permitFor(index, m_real.history.workspaceId()));
        action.ranUnasked = m_world.ruleOn(action) == model::Ruling::Unasked;
        action.startedAt = m_world.step;
        action.isRunning = true;
        const record::RunStarted started{permit.proposal(), "worker",
                                         action.kind == Kind::Hold ? QStringList{"schedule"} : QStringList(),
                                         permit.precedents()};
        TRY(add(started, action.incident));
        return agree(false, add(started, action.incident), "a second start");
    }

    Result<> close(int incident)
    {
        if (incident == model::none ||
            std::ranges::any_of(m_world.proposals, [&](const model::Proposal &other) {
                return other.incident == incident && other.isRunning;
            }))
            return propose();
        using enum model::Closing;
        const model::Closing closing = chance(80) ? Resolved : chance(50) ? FalseAlarm : Dismissed;
        m_world.incidents[incident] = {closing, m_world.step};
        if (closing != Resolved)
            return add(record::IncidentClosed{.state = IncidentState::Dismissed,
                                              .dismissal = closing == FalseAlarm ? Dismissal::FalseAlarm
                                                                                 : Dismissal::RealFault},
                       incident);
        TRY(add(record::Checked{{{.outcome = Outcome::Passed}}}, incident));
        return add(record::IncidentClosed{}, incident);
    }

    /// A withdrawal; of a merged diff, a revert; of a rerun that is done, a failed verification.
    Result<> abandon(int index)
    {
        model::Proposal &proposal = m_world.proposals[index];
        const bool isDone = proposal.status == Status::Done;
        const bool hasFailed = isDone && proposal.kind == Kind::Rerun;
        const bool isAllowed = m_world.isOpen(proposal.incident) &&
                               (isDone ? hasFailed || proposal.kind == Kind::Diff
                                       : proposal.status == Status::Open && !proposal.isRunning);
        if (isAllowed)
            settle(proposal, hasFailed ? Status::Failed : Status::Ended);
        return agree(isAllowed,
                     add(record::ProposalEnded{m_real.ids[index],
                                               hasFailed ? ProposalState::Failed : ProposalState::Withdrawn},
                         proposal.incident),
                     "an ending");
    }

    /// What someone might write who can reach the store, or borrow a signature. None of it may count.
    Result<> forge(int index)
    {
        const model::Proposal &proposal = m_world.proposals[index];
        const model::Signer approver = oneOf(m_world.awaited(proposal));
        record::Decided approval = decisionOn(index, Verdict::Approve);
        switch (below(4)) {
        case 0: {
            const Entry old = m_real.signedEntries[below(m_real.signedEntries.size())];
            return agree(false, m_real.append(old.kind, old.incident, old.body, old.at),
                         "a replayed signature");
        }
        case 1:
            return agree(false,
                         m_real.sign(approval, approver, proposal.incident, m_world.hour, QString(64, 'a')),
                         "another workspace's approval");
        case 2:
            approval.expiresAt = approval.expiresAt.addDays(1);
            return agree(false, sign(approval, approver, proposal.incident),
                         "an approval with a later expiry");
        default:
            return agree(false,
                         add(record::ProposalEnded{approval.proposal, chance(50) ? ProposalState::Approved
                                                                                 : ProposalState::Done},
                             proposal.incident),
                         "an unsigned approval");
        }
    }

    std::mt19937 *m_random;
    bool m_isCalm = false; ///< Less goes wrong, so that a clean record can grow.
    model::World m_world;
    Mirror m_real;
};

} // namespace plumbline::testing
