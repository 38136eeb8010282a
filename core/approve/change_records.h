#pragma once

#include "model/change.h"

namespace plumbline::record {

// The entries of a migration or a wave, beside those of its proposals.

struct ChangePlanned
{
    static constexpr auto kind = "change_planned";
    ChangePlan plan;

    static void fields(auto &self, auto &&field) { field("plan", self.plan); }
};

struct ChangeChecked
{
    static constexpr auto kind = "change_checked";
    QList<ChangeCheck> results; ///< One without a query has that of its check's last result.

    static void fields(auto &self, auto &&field) { field("results", self.results); }
};

/// A migration's completion, or either's abandonment. Only the approval of its sign-off completes a wave.
struct ChangeClosed
{
    static constexpr auto kind = "change_closed";
    ChangeState state = ChangeState::Abandoned;
    QString note;
    QString by; ///< Unproven.

    static void fields(auto &self, auto &&field)
    {
        field("state", self.state);
        field("note", self.note);
        field("by", self.by);
    }
};

/// A claim that a person signs.
struct Waived
{
    static constexpr auto kind = "waived";
    QString change;
    QString object;
    Aspect aspect = Aspect::Columns;
    QString finding; ///< Of the result that they saw; empty if there was none.
    QString reason;

    static void fields(auto &self, auto &&field)
    {
        field("change", self.change);
        field("object", self.object);
        field("check", self.aspect);
        field("finding", self.finding);
        field("reason", self.reason);
    }
};

} // namespace plumbline::record
