#pragma once

#include <QDateTime>
#include <QStringList>

namespace plumbline {

/// What a person can vouch for. Rows and money are those missing or wrong, before and after the repair.
enum class Attestable { Other, RowsBefore, RowsAfter, MoneyBefore, MoneyAfter, WentOut };
inline QStringList namesOf(Attestable)
{
    return {"other", "rows_before", "rows_after", "money_before", "money_after", "went_out"};
}

/// A figure that a person knows from outside Plumbline. It verifies no fix.
struct AttestedFigure
{
    Attestable figure = Attestable::Other;
    QString value;    ///< An exact decimal; `yes` or `no` for whether a wrong number went out; or empty.
    QString currency; ///< If they named one.
    QString note;     ///< How they know: "matches the source's report".

    static void fields(auto &self, auto &&field)
    {
        field("figure", self.figure);
        field("value", self.value);
        field("currency", self.currency);
        field("note", self.note);
    }
};

/// One whose signature has been checked.
struct Attestation
{
    AttestedFigure said;
    QString person;
    QString key;
    QDateTime at;

    static void fields(auto &self, auto &&field)
    {
        AttestedFigure::fields(self.said, field);
        field("person", self.person);
        field("key", self.key);
        field("at", self.at);
    }
};

} // namespace plumbline
