#pragma once

#include "base/result.h"
#include "sql/tokens.h"

namespace plumbline {

struct SelectItem
{
    Tokens expression; ///< Without its alias.
    QString name;      ///< Of the column that it gives; empty if the text does not say.

    bool isStar() const { return !expression.isEmpty() && expression.last().is("*"); }
    /// The column that it passes on unchanged, if that is all that it does.
    QString plainColumn() const;
};

SelectItem readSelectItem(const Tokens &tokens);

/// `SELECT items FROM source [WHERE ...]`.
struct SimpleSelect
{
    QList<SelectItem> items;
    Tokens tokens;
    qsizetype fromIndex = 0; ///< Of FROM in `tokens`.

    bool hasStar() const;
    const SelectItem *item(const QString &name) const;
};

/// Reads a query in which each output row comes from one row of one table: a SELECT, or a chain of CTEs
/// that each read the one before. The error says what makes any other query more than that.
Result<QList<SimpleSelect>> readRowForRow(const Tokens &query);

/// Whether some output row may depend on several input rows, by GROUP BY or an aggregate.
bool aggregates(const Tokens &query);
bool usesWindows(const Tokens &query);

/// The first function or keyword whose value changes from one run to the next; empty if there is none.
QString clockFunction(const Tokens &query);

/// Splits a condition at its outermost ANDs. A condition with an outermost OR stays whole.
QList<Tokens> conjuncts(const Tokens &condition);

} // namespace plumbline
