#pragma once

#include "model/incident.h"

/// The bodies of ledger entries. Each names the `kind` of its entry; docs/formats.md describes them.
namespace plumbline::record {

struct IncidentOpened
{
    static constexpr auto kind = "incident_opened";
    Asset asset;
    Signal signal;

    static void fields(auto &self, auto &&field)
    {
        field("asset", self.asset);
        field("signal", self.signal);
    }
};

struct Signalled
{
    static constexpr auto kind = "signal";
    Signal signal;
    bool isCatchUp = false;

    static void fields(auto &self, auto &&field)
    {
        field("signal", self.signal);
        field("catch_up", self.isCatchUp);
    }
};

struct Diagnosed
{
    static constexpr auto kind = "diagnosed";
    Diagnosis diagnosis;

    static void fields(auto &self, auto &&field) { field("diagnosis", self.diagnosis); }
};

struct Proposed
{
    static constexpr auto kind = "proposed";
    ProposalContent content;

    static void fields(auto &self, auto &&field) { field("content", self.content); }
};

struct Merged
{
    static constexpr auto kind = "merged";
    QString proposal;
    QString branch;
    QString commit;

    static void fields(auto &self, auto &&field)
    {
        field("proposal", self.proposal);
        field("branch", self.branch);
        field("commit", self.commit);
    }
};

/// Expired, withdrawn or failed.
struct ProposalEnded
{
    static constexpr auto kind = "proposal_ended";
    QString proposal;
    ProposalState state = ProposalState::Withdrawn;
    QString reason;

    static void fields(auto &self, auto &&field)
    {
        field("proposal", self.proposal);
        field("state", self.state);
        field("reason", self.reason);
    }
};

/// Written before the job starts, so that no crash can start it twice.
struct RunStarted
{
    static constexpr auto kind = "run_started";
    QString proposal;
    QString runner;

    static void fields(auto &self, auto &&field)
    {
        field("proposal", self.proposal);
        field("runner", self.runner);
    }
};

struct RunEnded
{
    static constexpr auto kind = "run_ended";
    QString proposal;
    std::optional<int> exitCode;
    QString summary;

    static void fields(auto &self, auto &&field)
    {
        field("proposal", self.proposal);
        field("exit_code", self.exitCode);
        field("summary", self.summary);
    }
};

struct Checked
{
    static constexpr auto kind = "checked";
    QList<CheckResult> results;

    static void fields(auto &self, auto &&field) { field("results", self.results); }
};

/// Resolved or dismissed.
struct IncidentClosed
{
    static constexpr auto kind = "incident_closed";
    IncidentState state = IncidentState::Resolved;
    QString note;

    static void fields(auto &self, auto &&field)
    {
        field("state", self.state);
        field("note", self.note);
    }
};

struct Stopped
{
    static constexpr auto kind = "stopped";
    QString account; ///< Of the operating system; unproven, as anyone may stop.

    static void fields(auto &self, auto &&field) { field("account", self.account); }
};

// A person signs each of the following: it is the `claim` of a statement.

struct PolicySigned
{
    static constexpr auto kind = "policy_signed";
    Policy policy;
    QString sealKey;
    QString replaces; ///< The hash of the entry of the policy in force.

    static void fields(auto &self, auto &&field)
    {
        field("policy", self.policy);
        field("seal_key", self.sealKey);
        field("replaces", self.replaces);
    }
};

struct Decided
{
    static constexpr auto kind = "decided";
    QString proposal;
    Verdict verdict = Verdict::Reject;
    QString reason;
    QDateTime expiresAt;

    static void fields(auto &self, auto &&field)
    {
        field("proposal", self.proposal);
        field("verdict", self.verdict);
        field("reason", self.reason);
        field("expires_at", self.expiresAt);
    }
};

struct Resumed
{
    static constexpr auto kind = "resumed";

    static void fields(auto & /*self*/, auto && /*field*/) {}
};

} // namespace plumbline::record
