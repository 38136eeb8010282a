#pragma once

#include "model/asset.h"
#include "sql/tokens.h"

namespace plumbline {

/// One thing that a statement does to a table or a view.
struct DdlAction
{
    enum class Kind {
        Other, ///< It leaves the columns and the rows as they are.
        AddColumn,
        DropColumn,
        RenameColumn,
        RetypeColumn,
        AddConstraint,
        DropConstraint,
        CreateTable,
        CreateView,
        DropTable,
        RenameTable,
        ChangeRows, ///< It empties the table, or deletes or updates some of its rows.
        DropSchema, ///< Or renames it. Its name stands in place of a table's.
    };

    Kind kind = Kind::Other;
    Relation table;
    QString column;
    QString to;         ///< A name, a type, a constraint, or the SELECT of a view.
    QString constraint; ///< Its name.
    QString
        options; ///< What follows a column's type, without USING; or the name of what is dropped or renamed.
    QString conversion; ///< What follows USING.
};

/// What follows a column's name in a definition.
struct ColumnClause
{
    Tokens type;
    Tokens options;
};

/// An item between the parentheses of a CREATE TABLE.
struct TableElement
{
    Tokens tokens;
    QString column; ///< Empty for a constraint or an index.

    bool mentions(const QString &name) const;
};

/// Splits at each `separator` that is as deep as the first token. No part is empty.
QList<Tokens> splitAt(const Tokens &tokens, const char *separator);
ColumnClause readColumnClause(const Tokens &tokens);
/// Empty for any other statement.
QList<TableElement> elementsOfCreateTable(const Tokens &statement);
/// `statement` holds tokens of `sql`. Names without quotes are folded as `platform` does. Empty if it is no
/// DDL of a table or a view.
QList<DdlAction> readDdl(const QString &sql, const Tokens &statement, const QString &platform);

} // namespace plumbline
