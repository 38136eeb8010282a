#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <vector>

/// The rules of docs/approvals.md over small integers. It shares no code or type with Plumbline.
namespace model {

using Set = unsigned; ///< A bit for each person, key, asset or domain.

inline bool has(Set set, int member)
{
    return member >= 0 && (set >> member & 1) != 0;
}

constexpr int none = -1;
constexpr int people = 4;
constexpr int keysEach = 4;
constexpr int jobs = 3;
/// Job N is known as asset N. One asset is in both domains, and one in neither.
constexpr int assets = 4;
constexpr std::array<Set, 2> assetsOfDomain = {0b0011, 0b1010};

struct Domain
{
    int level = 2;
    Set approvers = 0;
    Set escalateTo = 0;
    int approvals = 1;
    int unaskedAfter = 1;
};

struct Job
{
    int address = 0;
    bool mayRun = true;
    bool mayHold = true;
    bool waitsForCi = false;

    bool operator==(const Job &) const = default;
};

struct Policy
{
    std::array<int, people> keyOf = {0, keysEach, 2 * keysEach, 3 * keysEach};
    Set revoked = 0;
    Set admins = 1;
    std::array<Domain, 2> domains;
    std::array<Job, jobs> job;
};

struct Signer
{
    int person = 0;
    int key = 0;
};

enum class Kind { Diff, Rerun, Hold, Release };
enum class Status { Open, Done, Rejected, Failed, Ended };
enum class Closing { Open, Resolved, FalseAlarm, Dismissed };

struct Proposal
{
    Kind kind = Kind::Diff;
    int incident = none;
    Set assets = 0;
    int job = none;
    Job jobAsDrafted;
    int submitter = none;
    bool escalated = false;
    bool losesNothing = true;
    int after = none;
    std::set<int> releases;
    int expires = 0;

    Status status = Status::Open;
    std::vector<Signer> approvals;
    Set keysThatDecided = 0;
    bool hadQuorumOnce = false;
    bool hadQuorumLast = false;
    bool passedCi = false;
    int startedAt = none; ///< This and the next are steps of the history.
    int settledAt = none;
    bool isRunning = false;
    bool ranUnasked = false;
};

struct Incident
{
    Closing closing = Closing::Open;
    int closedAt = none;
};

/// The first reason that the rules give, so that the test can tell that it has met each.
enum class Ruling {
    Approved,
    Unasked,
    NotAnAction,
    Twice,
    Unwanted,
    Expired,
    NotInPolicy,
    LevelTooLow,
    NoAuthority,
    DiffFirst,
    CiFirst,
    Stopped,
    Busy,
    Held,
    WrongHolds,
    Count
};

struct World
{
    Policy policy;
    std::vector<Proposal> proposals;
    std::vector<Incident> incidents;
    bool isStopped = false;
    int hour = 0;
    int step = 0;

    bool isOpen(int incident) const
    {
        return incident == none || incidents[incident].closing == Closing::Open;
    }
    bool isGenuine(Signer signer) const { return policy.keyOf[signer.person] == signer.key; }
    bool isAdmin(Signer signer) const { return isGenuine(signer) && has(policy.admins, signer.person); }

    int levelOf(Set names) const
    {
        int level = 9;
        for (const int domain : {0, 1})
            level = names & assetsOfDomain[domain] ? std::min(level, policy.domains[domain].level) : level;
        return level == 9 ? 1 : level;
    }

    Set approversIn(int domain, const Proposal &of) const
    {
        const Domain &rules = policy.domains[domain];
        const Set all =
            of.assets & assetsOfDomain[domain] ? rules.approvers | (of.escalated ? rules.escalateTo : 0) : 0;
        return of.submitter == none ? all : all & ~(1U << of.submitter);
    }

    Set approversOf(const Proposal &of) const { return approversIn(0, of) | approversIn(1, of); }

    Set signedBy(const Proposal &of) const
    {
        Set signers = 0;
        for (const Signer &signer : of.approvals)
            signers |= isGenuine(signer) ? 1U << signer.person : 0;
        return signers;
    }

    bool lacks(int domain, const Proposal &of) const
    {
        return (of.assets & assetsOfDomain[domain]) != 0 &&
               std::popcount(approversIn(domain, of) & signedBy(of)) < policy.domains[domain].approvals;
    }

    bool hasQuorum(const Proposal &of) const
    {
        return (of.assets & (assetsOfDomain[0] | assetsOfDomain[1])) != 0 && !lacks(0, of) && !lacks(1, of);
    }

    Set awaited(const Proposal &of) const
    {
        return ((lacks(0, of) ? approversIn(0, of) : 0) | (lacks(1, of) ? approversIn(1, of) : 0)) &
               ~signedBy(of);
    }

    bool maySign(Signer signer, const Policy &next) const
    {
        return isAdmin(signer) && (policy.revoked & ~next.revoked) == 0 &&
               std::ranges::none_of(next.keyOf, [&](int key) { return has(next.revoked, key); });
    }

    bool isUndecided(Signer signer, const Proposal &of) const
    {
        const bool isMergedUnapproved = of.kind == Kind::Diff && of.status == Status::Done && !hasQuorum(of);
        return isGenuine(signer) && isOpen(of.incident) && !of.isRunning &&
               (of.status == Status::Open || isMergedUnapproved);
    }

    bool mayApprove(Signer signer, const Proposal &of) const
    {
        return isUndecided(signer, of) && hour < of.expires && has(awaited(of), signer.person);
    }

    bool mayReject(Signer signer, const Proposal &of) const
    {
        return isUndecided(signer, of) &&
               (has(approversOf(of), signer.person) || of.submitter == signer.person);
    }

    bool mayCallDone(Signer signer, const Proposal &of) const
    {
        return isUndecided(signer, of) && hasQuorum(of) &&
               (of.kind == Kind::Rerun || has(approversOf(of), signer.person));
    }

    bool mayEdit(Signer signer, const Proposal &of) const
    {
        return of.kind == Kind::Diff && of.status == Status::Open && mayReject(signer, of) &&
               (of.hadQuorumLast || hour < of.expires);
    }

    std::set<int> holdsOn(int job) const
    {
        std::set<int> holds;
        for (int index = 0; index < std::ssize(proposals); ++index) {
            const Proposal &hold = proposals[index];
            const bool isReleased = std::ranges::any_of(proposals, [&](const Proposal &release) {
                return release.status == Status::Done && release.job == job &&
                       release.releases.contains(index);
            });
            if (hold.kind == Kind::Hold && hold.job == job && !isReleased &&
                (hold.status == Status::Done || hold.startedAt != none))
                holds.insert(index);
        }
        return holds;
    }

    static bool areAlike(const Proposal &one, const Proposal &other)
    {
        return one.kind == other.kind && one.job == other.job && one.jobAsDrafted == other.jobAsDrafted;
    }

    int cleanCases(int domain, const Proposal &like) const
    {
        const auto counts = [&](const Proposal &other) {
            return areAlike(like, other) && (other.assets & assetsOfDomain[domain]) != 0;
        };
        const auto incidentOf = [&](const Proposal &of) {
            return of.incident == none ? Incident() : incidents[of.incident];
        };
        int lastFailure = none;
        for (const Proposal &other : proposals) {
            if (counts(other) && (other.status == Status::Failed || other.status == Status::Rejected))
                lastFailure = std::max(lastFailure, other.settledAt);
            if (counts(other) && other.startedAt != none && incidentOf(other).closing == Closing::FalseAlarm)
                lastFailure = std::max(lastFailure, incidentOf(other).closedAt);
        }
        std::set<int> cases;
        for (const Proposal &other : proposals) {
            if (counts(other) && other.startedAt > lastFailure && !other.ranUnasked &&
                other.status == Status::Done && incidentOf(other).closing == Closing::Resolved &&
                (other.keysThatDecided & policy.revoked) == 0)
                cases.insert(other.incident);
        }
        return int(cases.size());
    }

    bool mayRunUnasked(const Proposal &action) const
    {
        const bool isHarmless =
            action.kind == Kind::Hold || (action.kind == Kind::Rerun && action.losesNothing);
        const bool hasGoneWrong = std::ranges::any_of(proposals, [&](const Proposal &other) {
            return other.incident == action.incident &&
                   (other.status == Status::Failed || other.status == Status::Rejected ||
                    (other.startedAt != none && areAlike(action, other)));
        });
        bool buildsOnUnapproved = false;
        for (int index = 0; index < std::ssize(proposals); ++index) {
            const Proposal &diff = proposals[index];
            buildsOnUnapproved |= action.kind == Kind::Rerun && diff.kind == Kind::Diff &&
                                  index != action.after && diff.incident == action.incident &&
                                  diff.status == Status::Done && !hasQuorum(diff);
        }
        const auto isProvenIn = [&](int domain) {
            return (action.assets & assetsOfDomain[domain]) == 0 ||
                   cleanCases(domain, action) >= policy.domains[domain].unaskedAfter;
        };
        return isHarmless && action.incident != none && action.submitter == none &&
               levelOf(action.assets) >= 3 && !hasGoneWrong && !buildsOnUnapproved && isProvenIn(0) &&
               isProvenIn(1);
    }

    Ruling ruleOn(const Proposal &action) const
    {
        using enum Ruling;
        if (action.kind == Kind::Diff)
            return NotAnAction;
        if (action.startedAt != none)
            return Twice;
        if (action.status != Status::Open || !isOpen(action.incident))
            return Unwanted;
        if (hour >= action.expires)
            return Expired;
        const Job &job = policy.job[action.job];
        if (job != action.jobAsDrafted || !has(action.assets, action.job) ||
            !(action.kind == Kind::Rerun ? job.mayRun : job.mayHold))
            return NotInPolicy;
        if (levelOf(action.assets) < 2 || levelOf(1U << action.job) < 2)
            return LevelTooLow;
        const bool isApproved = action.hadQuorumOnce && hasQuorum(action);
        if (!isApproved && !mayRunUnasked(action))
            return NoAuthority;
        if (action.after != none &&
            (proposals[action.after].status != Status::Done || !hasQuorum(proposals[action.after])))
            return DiffFirst;
        if (action.after != none && job.waitsForCi && !proposals[action.after].passedCi)
            return CiFirst;
        if (isStopped)
            return Stopped;
        return ruleOnItsJob(action, isApproved ? Approved : Unasked);
    }

    Ruling ruleOnItsJob(const Proposal &action, Ruling otherwise) const
    {
        if (std::ranges::any_of(proposals, [&](const Proposal &other) {
                return other.isRunning && other.job == action.job &&
                       (action.kind == Kind::Rerun || other.kind != Kind::Rerun);
            }))
            return Ruling::Busy;
        const std::set<int> holds = holdsOn(action.job);
        if (action.kind == Kind::Rerun && !holds.empty())
            return Ruling::Held;
        const bool coversThem = std::ranges::all_of(
            holds, [&](int hold) { return (proposals[hold].assets & ~action.assets) == 0; });
        return action.kind == Kind::Release && (action.releases != holds || !coversThem) ? Ruling::WrongHolds
                                                                                         : otherwise;
    }
};

} // namespace model
