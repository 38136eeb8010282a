#pragma once

#include "lifecycle/review/code_review.h"
#include "sql/tokens.h"

#include <functional>

namespace plumbline {

/// How the result of a SELECT differs once its text has changed.
struct QueryChange
{
    QStringList added;
    QStringList dropped; ///< Without those that are renamed.
    QMap<QString, QString> renamed;
    QMap<QString, std::pair<QString, QString>> retyped; ///< By a cast, from one type to another.
    QStringList altered;                                ///< The other columns whose values may differ.
    bool altersRows = false;
    bool movesColumns = false; ///< It has others, or has them in another order.
    QString problem;           ///< Why its columns are not known.
    bool losesItems = false;   ///< Some select list lacks an item that it had, even if there is a problem.

    bool isEmpty() const
    {
        return added.isEmpty() && !altersRows && problem.isEmpty() && formerColumns().isEmpty() &&
               retyped.isEmpty() && altered.isEmpty();
    }
    QStringList formerColumns() const { return dropped + renamed.keys(); }
};

/// The columns that an input is known to have, by its name: `orders`, or `shop.orders` for a source or a
/// table.
using InputColumns = std::function<QStringList(const QString &name)>;

/// The tokens that bear on a query's result: no comment, no `config`, and Jinja in one spelling.
Tokens significantTokens(const QString &sql);

/// Whether it has `order by 2` or `distinct on (2)`.
bool ordersByPlace(const Tokens &query);

/// Either text may be a dbt model's, with its Jinja.
QueryChange compareQueries(const QString &before, const QString &after, const QString &platform,
                           const InputColumns &columnsOf);

/// `subject` gives the asset, its name and its file.
Alterations alterationsOf(const QueryChange &change, const Alteration &subject);

// Each is `subject`, with its kind, columns and summary.
Alteration columnRemoved(const Alteration &subject, const QString &column);
Alteration columnRenamed(const Alteration &subject, const QString &column, const QString &to);
Alteration columnRetyped(const Alteration &subject, const QString &column, const QString &from,
                         const QString &to);
Alteration altered(Alteration subject, Alteration::Kind kind, const QString &summary,
                   const QStringList &columns = {});

} // namespace plumbline
