#pragma once

#include "dice.h"

#include <QMap>
#include <QStringList>

namespace plumbline::bench {

/// What a column is for.
enum class Role {
    Key,
    Time,
    Segment,
    Party, ///< Joins the lookup.
    Status,
    Amount,
    Measure,
    Host,
    Sequence, ///< The producer's own count, for each host.
    Release,
    Agent,
    TestFlag,
    Payload,
    UpdatedAt,
    LoadedAt,
    Note,
    Added,    ///< Later, and harmless.
    Overflow, ///< Later, by a loader, for amounts of another type.
};

/// What one estate calls things.
struct Names
{
    QString project;
    QString table;
    QStringList siblings;
    QString lookup;
    QString staging;
    QString fact;
    QString summary;
    QMap<Role, QString> columns; ///< As they land.
    QMap<Role, QString> plain;   ///< In the models and payloads.
    QStringList segments;        ///< More than are in use.
    QStringList statuses;        ///< Two that count, one that does not, and a new word for the first.
    QString hostPrefix;
    bool areMeaningless = false;
};

Names drawNames(Dice &dice);

/// In quotes where SQL needs them.
QString identifier(const QString &name);
QString textLiteral(const QString &text);
/// A JSON string, which YAML reads too.
QString jsonString(const QString &text);

} // namespace plumbline::bench
