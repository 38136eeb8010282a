#pragma once

#include "model/attestation.h"
#include "model/proposal.h"

/// What a person signs: each is the `claim` of a statement, and names the `kind` of its entry.
namespace plumbline::record {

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

/// A proposal in place of the one that its content `replaces`.
struct Edited
{
    static constexpr auto kind = "edited";
    ProposalContent content;

    static void fields(auto &self, auto &&field) { field("content", self.content); }
};

struct Attested
{
    static constexpr auto kind = "attested";
    QString incident;
    AttestedFigure said;

    static void fields(auto &self, auto &&field)
    {
        field("incident", self.incident);
        AttestedFigure::fields(self.said, field);
    }
};

struct Resumed
{
    static constexpr auto kind = "resumed";

    static void fields(auto & /*self*/, auto && /*field*/) {}
};

} // namespace plumbline::record
