#pragma once

#include "model/asset.h"
#include "model/check.h"

namespace plumbline {

/// An observation that anyone can repeat.
struct Evidence
{
    QString summary;
    QString query;                  ///< That measured it, if one did.
    QString place;                  ///< `models/orders.sql:12`, if it was read from a file.
    QString excerpt;                ///< What stands there.
    QString connection;             ///< On which the query runs.
    QMap<QString, QString> figures; ///< What it gave, by column, if that was one row of aggregates.
    QString by;                     ///< Who added it, unproven; empty for Plumbline's own.

    static void fields(auto &self, auto &&field)
    {
        field("summary", self.summary);
        field("query", self.query);
        field("place", self.place);
        field("excerpt", self.excerpt);
        field("connection", self.connection);
        field("figures", self.figures);
        field("by", self.by);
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
    std::optional<Evidence> toSettle; ///< The query or connection that would confirm it, or rule it out.
    QString remedy;                   ///< The fix, in words.
    /// What its fixes are drafted from: a column, a stream, a factor. When these change, they are drafted
    /// anew.
    QMap<QString, QString> details;

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("status", self.status);
        field("summary", self.summary);
        field("evidence", self.evidence);
        field("to_settle", self.toSettle);
        field("remedy", self.remedy);
        field("details", self.details);
    }
};

/// What a person or an assistant adds to an incident. It can make a cause suspected, and never confirms one.
struct AddedEvidence
{
    enum class Stance { Neutral, Supports, Refutes };

    Evidence evidence;
    QString cause; ///< The kind that it bears on, if any.
    Stance stance = Stance::Neutral;
    QMap<QString, QString> details; ///< That a cause asked for, as the path to which a field has moved.

    static void fields(auto &self, auto &&field)
    {
        field("evidence", self.evidence);
        field("cause", self.cause);
        field("stance", self.stance);
        field("details", self.details);
    }
};

inline QStringList namesOf(AddedEvidence::Stance)
{
    return {"neutral", "supports", "refutes"};
}

/// An estimate of the damage when a reader next reads, if nothing is done.
struct Projection
{
    QString reader; ///< Its id.
    QString name;
    QDateTime at;
    Damage damage;

    static void fields(auto &self, auto &&field)
    {
        field("reader", self.reader);
        field("name", self.name);
        field("at", self.at);
        field("damage", self.damage);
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

    QString origin; ///< The id of the first asset that is wrong: the root, or one upstream of it.
    QString originName;
    QDateTime onsetBy;        ///< It began between `onset` and this; invalid if no query could bracket it.
    QString segment;          ///< `product = 'pool'`, if it is confined to one.
    QStringList columns;      ///< That changed.
    QList<Evidence> findings; ///< Of the investigation, whatever the cause.
    QStringList similar;      ///< Earlier incidents, the most alike first.
    bool looksReal = false;   ///< No cause is suspected, and it may be a change in the business.
    QList<Projection> projections;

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
        field("origin", self.origin);
        field("origin_name", self.originName);
        field("onset_by", self.onsetBy);
        field("segment", self.segment);
        field("columns", self.columns);
        field("findings", self.findings);
        field("similar", self.similar);
        field("looks_real", self.looksReal);
        field("projections", self.projections);
    }
};

} // namespace plumbline
