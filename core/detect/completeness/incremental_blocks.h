#pragma once

#include "base/result.h"
#include "sql/tokens.h"

namespace plumbline {

/// One `{% if is_incremental() %} WHERE ... {% endif %}` of a model's source.
struct IncrementalBlock
{
    Token opening;
    Tokens body; ///< From its WHERE or AND.
    Token closing;
    /// Set where the block applies only once the table has this column, as Plumbline's own fix writes it.
    QString guardColumn;

    /// The conditions that depend on the table or the clock: they say which rows are new.
    QList<Tokens> newnessTerms() const;
    /// The others, which leave rows out on purpose.
    QList<Tokens> deliberateTerms() const;
};

/// A model's source, cut at its incremental blocks.
struct ModelSource
{
    QString text;
    QList<Tokens> around; ///< One more than there are blocks.
    QList<IncrementalBlock> blocks;
};

/// Applies the safe rule: every block is a bare filter, with no Jinja but `{{ this }}`. The error says how
/// a model breaks it.
Result<ModelSource> readModelSource(const QString &text);

/// The opening tag of a block with a `guardColumn`.
QString guardedOpening(const QString &column);

/// The word that a Jinja tag starts with: `if`, `endfor`.
QString tagKeyword(const Token &tag);

/// What stands between a Jinja token's delimiters.
QString jinjaContent(const Token &token);

/// Whether Jinja stands in the token: as the token itself, or inside its quotes.
bool holdsJinja(const Token &token);

bool isThis(const Token &token);

} // namespace plumbline
