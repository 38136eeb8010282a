#pragma once

#include "base/result.h"
#include "model/asset.h"
#include "sql/tokens.h"

namespace plumbline::singlestore {

struct Statement
{
    /// At their positions in the script. `@name` is one word, and `"text"` is a string.
    Tokens tokens;
    int line = 1;
    bool isCutShort = false; ///< A quote or a comment in it is never closed.
};

/// Splits a script as the `mysql` client does, but keeps a procedure whole even without a DELIMITER line.
QList<Statement> splitScript(const QString &script);

/// What a CREATE statement makes: `pipeline`, `table`, `view`, `procedure`, `function` or `link`, and the
/// index of its name. The kind is empty for any other statement.
std::pair<QString, qsizetype> createdBy(const Tokens &tokens);

/// SQL with the tokens of a statement, without its comments.
QString sqlOf(const Tokens &tokens);

QString stringValue(const Token &string);

/// A position in a run of tokens. Past the end it sees an empty symbol.
class Cursor
{
public:
    explicit Cursor(Tokens tokens, qsizetype at = 0) : m_tokens(std::move(tokens)), m_at(at) {}

    bool atEnd() const { return m_at >= m_tokens.size(); }
    Token peek(qsizetype ahead = 0) const { return m_tokens.value(m_at + ahead); }
    Token take() { return atEnd() ? Token() : m_tokens.at(m_at++); }
    Token previous() const { return m_tokens.value(m_at - 1); }
    Tokens rest() const { return m_tokens.mid(m_at); }

    bool sees(std::initializer_list<const char *> words) const;
    /// Passes these words, if they come next.
    bool accept(std::initializer_list<const char *> words);
    /// `table` or `database.table`, where the database is the relation's schema. Empty if no name comes next.
    Relation takeName();
    /// The items, between commas, of the parentheses that open here.
    QList<Tokens> takeList();
    /// Up to where `ends` first holds outside parentheses.
    Tokens takeUntil(const std::function<bool(const Cursor &)> &ends);

private:
    Tokens m_tokens;
    qsizetype m_at;
};

/// Splits at the commas that are outside parentheses.
QList<Tokens> splitAtCommas(const Tokens &tokens);

} // namespace plumbline::singlestore
