#pragma once

#include <QList>
#include <QString>

#include <functional>

namespace plumbline {

enum class TokenKind {
    Word,
    QuotedName,
    String,
    Number,
    Symbol,
    JinjaValue, ///< `{{ ... }}`
    JinjaTag,   ///< `{% ... %}`
};

struct Token
{
    TokenKind kind = TokenKind::Symbol;
    QString text; ///< As written.
    qsizetype begin = 0;
    int depth = 0; ///< How many parentheses are open around it. A parenthesis has the depth outside it.

    qsizetype end() const { return begin + text.size(); }
    bool isName() const { return kind == TokenKind::Word || kind == TokenKind::QuotedName; }
    /// Whether it is this keyword, in any case, or this symbol.
    bool is(const char *wordOrSymbol) const;
    bool isAnyOf(std::initializer_list<const char *> wordsOrSymbols) const;
    /// A name without its quotes.
    QString name() const;
};

using Tokens = QList<Token>;

enum class Jinja { Absent, Present };

/// Splits SQL of any dialect into tokens, dropping white space and comments. It never fails: what is
/// left unclosed runs to the end.
Tokens tokenize(const QString &sql, Jinja jinja = Jinja::Absent);

/// Where the tokens of `wanted` next stand in `tokens`, at or after `from`; -1 if nowhere.
qsizetype findTokens(const Tokens &tokens, const Tokens &wanted, qsizetype from = 0);

/// The index of the parenthesis that closes the one at `open`, or the size of `tokens`.
qsizetype closingParenthesis(const Tokens &tokens, qsizetype open);

/// The text that `tokens`, a run of those of `sql`, cover.
QString textOf(const QString &sql, const Tokens &tokens);

/// The same text without its comments and empty lines. `spell` may give a token another spelling.
QString plainTextOf(const QString &sql, const Tokens &tokens,
                    const std::function<QString(const Token &)> &spell = &Token::text);

bool sameTokens(const Tokens &left, const Tokens &right);

} // namespace plumbline
