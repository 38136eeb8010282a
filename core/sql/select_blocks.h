#pragma once

#include "sql/select_reader.h"

namespace plumbline {

/// A table, a CTE or a subquery after FROM or JOIN.
struct RowSource
{
    Tokens tokens;   ///< With its alias.
    Tokens relation; ///< Without.
    Token alias;     ///< By which its columns are qualified: its own name, if it is given no other.

    bool isSubquery() const { return !relation.isEmpty() && relation.first().is("("); }
    /// The last part of its name; empty for a subquery.
    QString name() const { return relation.isEmpty() || isSubquery() ? QString() : relation.last().name(); }
};

struct Join
{
    Tokens keywords; ///< `left outer join`
    RowSource source;
    Tokens condition; ///< From its ON or USING.

    bool isInner() const { return !condition.isEmpty() && keywords.first().isAnyOf({"join", "inner"}); }
    /// Those of its ON.
    QList<Tokens> terms() const;
};

/// One SELECT of a query, by its clauses.
struct SelectBlock
{
    Tokens tokens;
    QString cteName;          ///< If it is the body of one.
    qsizetype preludeEnd = 0; ///< The text before this defines the CTEs that it may read.
    QList<SelectItem> items;
    RowSource first;
    QList<Join> joins;
    Tokens where; ///< From its WHERE.
    bool groups = false;
    bool isInSetOperation = false;

    /// Those of its WHERE.
    QList<Tokens> terms() const;
};

/// The SELECTs that give rows, in the order of the text: not those inside an expression. It reads compiled
/// SQL and a model's source alike, and passes over what it cannot read.
QList<SelectBlock> readSelectBlocks(const Tokens &query);

/// The SELECT that a source is, or names. Null for a table.
const SelectBlock *blockBehind(const RowSource &source, const QList<SelectBlock> &blocks);

/// The query's last SELECT, the one that it reads first, and so on.
QList<const SelectBlock *> spineOf(const QList<SelectBlock> &blocks);

/// Splits a condition at every AND that binds all of it, less needless parentheses and Jinja tags at the
/// ends.
QList<Tokens> termsOf(Tokens condition);

} // namespace plumbline
