#pragma once

#include "base/times.h"

#include <QMap>
#include <QStringList>

namespace plumbline {

enum class Level { Manual, Observe, Propose, ActReversibly, Anticipate };
inline QStringList namesOf(Level)
{
    return {"L0", "L1", "L2", "L3", "L4"};
}

struct Person
{
    QString key; ///< As `plumb key create` prints it.

    bool operator==(const Person &) const = default;

    static void fields(auto &self, auto &&field) { field("key", self.key); }
};

/// What a repair must show, beyond its own checks.
struct Verification
{
    Seconds catchUp{0};       ///< After a repair, for how long a failing measurement is not yet a failure.
    QStringList afterBuildOf; ///< Assets downstream, whose next build must pass too.

    bool operator==(const Verification &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("catch_up", self.catchUp);
        field("after_build_of", self.afterBuildOf);
    }
};

struct Domain
{
    QStringList assets; ///< Patterns, matched against each of an asset's names.
    Level level = Level::Observe;
    QStringList approvers;
    QStringList escalateTo; ///< Who may also decide once a request has expired unanswered.
    Seconds expiresAfter = std::chrono::hours(24);
    int approvals = 1;    ///< By as many different people.
    QStringList copies;   ///< Who are told of each request, and decide nothing.
    int unaskedAfter = 5; ///< From L3: the clean cases after which a kind of action needs no approval.
    Seconds remindEvery = std::chrono::hours(12); ///< While a hold stands.
    Verification verification;

    bool operator==(const Domain &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("assets", self.assets);
        field("level", self.level);
        field("approvers", self.approvers);
        field("escalate_to", self.escalateTo);
        field("expires_after", self.expiresAfter);
        field("approvals", self.approvals);
        field("copy", self.copies);
        field("unasked_after", self.unaskedAfter);
        field("remind_every", self.remindEvery);
        field("verify", self.verification);
    }
};

/// A connection's address as written, so that pointing it elsewhere needs a signature.
using Route = QMap<QString, QString>;

/// Something that Plumbline may run or hold: a command, a job of an orchestrator, or a guard. A guard stands
/// for whatever asks `plumb check` before it reads; it can only be held, and no policy needs to list it.
struct Job
{
    QStringList command; ///< An argument vector; no shell reads it.
    QString directory;   ///< Where it runs, relative to plumbline.yml; empty for that folder.
    QStringList rebuilds;

    QString via;        ///< The orchestrator's connection; empty for a command.
    Route route;        ///< That connection's `type`, `url` and `proxy`.
    QString name;       ///< In the orchestrator; or that of the guarded asset.
    QString parameters; ///< A JSON object, as text since the ledger's numbers are integers; or empty.
    bool mayRun = true;
    bool mayHold = false;
    bool waitsForCi = false; ///< After the merge of a diff that must come first.
    QString guarded;         ///< A guard's: the id of its asset.

    static Job guardOf(const QString &assetId, const QString &assetName);

    bool isOrchestrated() const { return !via.isEmpty(); }
    bool isGuard() const { return !guarded.isEmpty(); }
    bool isCommand() const { return !isOrchestrated() && !isGuard(); }
    /// The command, or the job and its orchestrator. For display only.
    QString text() const;
    bool operator==(const Job &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("command", self.command);
        field("dir", self.directory);
        field("rebuilds", self.rebuilds);
        field("via", self.via);
        field("route", self.route);
        field("job", self.name);
        field("parameters", self.parameters);
        field("may_run", self.mayRun);
        field("may_hold", self.mayHold);
        field("wait_for_ci", self.waitsForCi);
        field("guarded", self.guarded);
    }
};

struct Policy
{
    QMap<QString, Person> people;
    QStringList admins;
    QMap<QString, Domain> domains;
    QMap<QString, Job> jobs;
    QStringList revoked;            ///< Keys that no later policy may list again.
    QMap<QString, Route> codeHosts; ///< By a project's path: where its diffs are offered, with `repository`.

    bool operator==(const Policy &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("people", self.people);
        field("admins", self.admins);
        field("domains", self.domains);
        field("jobs", self.jobs);
        field("revoked", self.revoked);
        field("code_hosts", self.codeHosts);
    }
};

} // namespace plumbline
