#pragma once

#include "design.h"

namespace plumbline::bench {

/// Something that happened in the business, and how it reaches the warehouse.
struct Fact
{
    qint64 id = 0;
    qint64 sequence = 0;
    qint64 at = 0;
    int segment = 0; ///< Negative for none.
    int party = 0;
    int status = 0;
    int host = 0;
    double amount = 0;
    double measure = 0;

    qint64 landsAt = never;
    qint64 damagedAt = never;     ///< From when it counts as missing, surplus or wrong.
    bool isCopy = false;          ///< The producer has it only once.
    QMap<Role, QString> produced; ///< SQL for what the producer writes in place of the usual.
    QMap<Role, QString> landed;   ///< The same for the warehouse alone.

    void lose() { damagedAt = std::exchange(landsAt, never); }
    void landWith(Role role, const QString &sql)
    {
        landed[role] = sql;
        damagedAt = landsAt;
    }
};

/// A loaded table.
struct Feed
{
    QString table;
    QList<Role> columns;
    QList<Fact> facts;
    QList<double> segmentScales; ///< Of amounts and measures.
    double usualAmount = 0;
    double usualMeasure = 0;
    double spread = 0;

    Fact drawFact(const Design &design, Dice &dice, qint64 at) const;
    /// Sorts the facts by time and gives them keys and sequence numbers, as their producer would.
    void number(const Design &design);
};

Feed drawMainFeed(const Design &design, Dice &dice);
Feed drawSibling(const Design &design, Dice &dice, const QString &table, double rowsADay);

} // namespace plumbline::bench
