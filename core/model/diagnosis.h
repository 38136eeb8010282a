#pragma once

#include "model/asset.h"
#include "model/check.h"

namespace plumbline {

/// An observation that anyone can repeat.
struct Evidence
{
    QString summary;
    QString query;   ///< That measured it, if one did.
    QString place;   ///< `models/orders.sql:12`, if it was read from a file.
    QString excerpt; ///< What stands there.

    static void fields(auto &self, auto &&field)
    {
        field("summary", self.summary);
        field("query", self.query);
        field("place", self.place);
        field("excerpt", self.excerpt);
    }
};

enum class CauseStatus { Untestable, RuledOut, Suspected, Confirmed };
inline QStringList namesOf(CauseStatus)
{
    return {"untestable", "ruled_out", "suspected", "confirmed"};
}

struct Cause
{
    QString kind = "unknown";
    CauseStatus status = CauseStatus::Untestable;
    QString summary;
    QList<Evidence> evidence;

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("status", self.status);
        field("summary", self.summary);
        field("evidence", self.evidence);
    }
};

/// Something that happened near an incident.
struct Event
{
    QDateTime at;
    QString summary;

    static void fields(auto &self, auto &&field)
    {
        field("at", self.at);
        field("summary", self.summary);
    }
};

struct Diagnosis
{
    QString title;
    Cause cause;
    QList<Cause> otherCauses; ///< Tested too, and not the best supported.
    Damage damage;
    QDateTime onset;
    QList<Event> events;
    QList<Reach> blastRadius;
    QStringList gaps;    ///< Why that may be incomplete.
    QList<Check> checks; ///< That will prove the damage gone.

    static void fields(auto &self, auto &&field)
    {
        field("title", self.title);
        field("cause", self.cause);
        field("other_causes", self.otherCauses);
        field("damage", self.damage);
        field("onset", self.onset);
        field("events", self.events);
        field("blast_radius", self.blastRadius);
        field("gaps", self.gaps);
        field("checks", self.checks);
    }
};

} // namespace plumbline
