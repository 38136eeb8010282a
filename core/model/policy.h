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

struct Domain
{
    QStringList assets; ///< Patterns, matched against each of an asset's names.
    Level level = Level::Observe;
    QStringList approvers;
    QStringList escalateTo; ///< Who may also decide once a request has expired unanswered.
    Seconds expiresAfter = std::chrono::hours(24);

    bool operator==(const Domain &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("assets", self.assets);
        field("level", self.level);
        field("approvers", self.approvers);
        field("escalate_to", self.escalateTo);
        field("expires_after", self.expiresAfter);
    }
};

/// Something that Plumbline may run.
struct Job
{
    QStringList command; ///< An argument vector; no shell reads it.
    QString directory;   ///< Where it runs, relative to plumbline.yml; empty for that folder.
    QStringList rebuilds;

    bool operator==(const Job &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("command", self.command);
        field("dir", self.directory);
        field("rebuilds", self.rebuilds);
    }
};

struct Policy
{
    QMap<QString, Person> people;
    QStringList admins;
    QMap<QString, Domain> domains;
    QMap<QString, Job> jobs;

    bool operator==(const Policy &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("people", self.people);
        field("admins", self.admins);
        field("domains", self.domains);
        field("jobs", self.jobs);
    }
};

} // namespace plumbline
