#include "sql/tokens.h"

#include <algorithm>

namespace plumbline {
namespace {

class Lexer
{
public:
    Lexer(const QString &sql, Jinja jinja) : m_sql(sql), m_hasJinja(jinja == Jinja::Present) {}

    Tokens run()
    {
        while (m_at < m_sql.size()) {
            if (m_sql[m_at].isSpace())
                ++m_at;
            else if (!skipComment())
                readToken();
        }
        return m_tokens;
    }

private:
    bool sees(const char *text, qsizetype at) const
    {
        return QStringView(m_sql).mid(at).startsWith(QLatin1StringView(text));
    }

    qsizetype after(const QString &closer, qsizetype from) const
    {
        const qsizetype found = m_sql.indexOf(closer, from);
        return found < 0 ? m_sql.size() : found + closer.size();
    }

    bool skipComment()
    {
        if (m_hasJinja && sees("{#", m_at))
            m_at = after("#}", m_at + 2);
        else if (sees("--", m_at))
            skipTo(after("\n", m_at));
        else if (sees("/*", m_at))
            skipTo(after("*/", m_at + 2));
        else
            return false;
        return true;
    }

    /// Jinja runs before SQL is read, so a tag inside a SQL comment still counts.
    void skipTo(qsizetype end)
    {
        while (m_at < end) {
            if (m_hasJinja && sees("{%", m_at))
                add(TokenKind::JinjaTag, endOfJinja("%}"));
            else
                ++m_at;
        }
    }

    qsizetype endOfQuoted(qsizetype open, bool backslashEscapes) const
    {
        const QChar quote = m_sql[open];
        for (qsizetype at = open + 1; at < m_sql.size(); ++at) {
            const bool doubled = m_sql[at] == quote && at + 1 < m_sql.size() && m_sql[at + 1] == quote;
            if (doubled || (backslashEscapes && m_sql[at] == '\\'))
                ++at;
            else if (m_sql[at] == quote)
                return at + 1;
        }
        return m_sql.size();
    }

    qsizetype endOfJinja(const char *closer) const
    {
        int braces = 0;
        for (qsizetype at = m_at + 2; at < m_sql.size();) {
            if (braces == 0 && sees(closer, at))
                return at + 2;
            if (m_sql[at] == '\'' || m_sql[at] == '"') {
                at = endOfQuoted(at, true);
                continue;
            }
            braces += m_sql[at] == '{' ? 1 : (m_sql[at] == '}' && braces > 0 ? -1 : 0);
            ++at;
        }
        return m_sql.size();
    }

    template <typename Predicate>
    qsizetype endOfRun(qsizetype from, Predicate continues) const
    {
        return std::find_if_not(m_sql.begin() + from, m_sql.end(), continues) - m_sql.begin();
    }

    /// `$$` or `$tag$`, if one opens a string here.
    QString dollarQuote() const
    {
        const qsizetype end = endOfRun(m_at + 1, [](QChar c) { return c.isLetter() || c == '_'; });
        return sees("$", end) ? m_sql.mid(m_at, end + 1 - m_at) : QString();
    }

    void readToken()
    {
        const QChar first = m_sql[m_at];
        if (m_hasJinja && sees("{{", m_at)) {
            add(TokenKind::JinjaValue, endOfJinja("}}"));
        } else if (m_hasJinja && sees("{%", m_at)) {
            add(TokenKind::JinjaTag, endOfJinja("%}"));
        } else if (first == '\'') {
            add(TokenKind::String, endOfQuoted(m_at, false));
        } else if (sees("e'", m_at) || sees("E'", m_at)) {
            add(TokenKind::String, endOfQuoted(m_at + 1, true));
        } else if (first == '"' || first == '`') {
            add(TokenKind::QuotedName, endOfQuoted(m_at, false));
        } else if (const QString quote = first == '$' ? dollarQuote() : QString(); !quote.isEmpty()) {
            add(TokenKind::String, after(quote, m_at + quote.size()));
        } else if (first.isDigit()) {
            add(TokenKind::Number, endOfRun(m_at, [](QChar c) { return c.isLetterOrNumber() || c == '.'; }));
        } else if (first.isLetter() || first == '_') {
            add(TokenKind::Word,
                endOfRun(m_at, [](QChar c) { return c.isLetterOrNumber() || c == '_' || c == '$'; }));
        } else {
            const auto pairs = {">=", "<=", "<>", "!=", "::", "||", "->"};
            const bool isPair =
                std::ranges::any_of(pairs, [&](const char *pair) { return sees(pair, m_at); });
            m_depth -= first == ')' ? 1 : 0;
            add(TokenKind::Symbol, m_at + (isPair ? 2 : 1));
            m_depth += first == '(' ? 1 : 0;
        }
    }

    void add(TokenKind kind, qsizetype end)
    {
        m_tokens.append({kind, m_sql.mid(m_at, end - m_at), m_at, m_depth});
        m_at = end;
    }

    const QString &m_sql;
    bool m_hasJinja;
    qsizetype m_at = 0;
    int m_depth = 0;
    Tokens m_tokens;
};

} // namespace

bool Token::is(const char *wordOrSymbol) const
{
    return (kind == TokenKind::Word || kind == TokenKind::Symbol) &&
           text.compare(QLatin1StringView(wordOrSymbol), Qt::CaseInsensitive) == 0;
}

bool Token::isAnyOf(std::initializer_list<const char *> wordsOrSymbols) const
{
    return std::ranges::any_of(wordsOrSymbols, [this](const char *candidate) { return is(candidate); });
}

QString Token::name() const
{
    if (kind != TokenKind::QuotedName || text.size() < 2)
        return text;
    return text.mid(1, text.size() - 2).replace(QString(2, text[0]), text.left(1));
}

Tokens tokenize(const QString &sql, Jinja jinja)
{
    return Lexer(sql, jinja).run();
}

qsizetype findTokens(const Tokens &tokens, const Tokens &wanted, qsizetype from)
{
    if (from > tokens.size())
        return -1;
    const auto found = std::search(tokens.begin() + from, tokens.end(), wanted.begin(), wanted.end(),
                                   [](const Token &left, const Token &right) {
                                       const bool isWord = left.kind == TokenKind::Word;
                                       return left.text.compare(right.text, isWord ? Qt::CaseInsensitive
                                                                                   : Qt::CaseSensitive) == 0;
                                   });
    return found == tokens.end() && !wanted.isEmpty() ? -1 : found - tokens.begin();
}

qsizetype closingParenthesis(const Tokens &tokens, qsizetype open)
{
    qsizetype at = open + 1;
    while (at < tokens.size() && tokens[at].depth > tokens[open].depth)
        ++at;
    return at;
}

QString textOf(const QString &sql, const Tokens &tokens)
{
    return tokens.isEmpty() ? QString()
                            : sql.mid(tokens.first().begin, tokens.last().end() - tokens.first().begin);
}

QString plainTextOf(const QString &sql, const Tokens &tokens,
                    const std::function<QString(const Token &)> &spell)
{
    QString text;
    qsizetype previousEnd = tokens.isEmpty() ? 0 : tokens.first().begin;
    for (const Token &token : tokens) {
        const QStringView gap = QStringView(sql).mid(previousEnd, token.begin - previousEnd);
        const qsizetype newline = gap.lastIndexOf('\n');
        const QStringView lastLine = gap.mid(newline + 1);
        if (newline >= 0)
            text += '\n';
        text += lastLine.trimmed().isEmpty() ? lastLine.toString() : " ";
        text += spell(token);
        previousEnd = token.end();
    }
    return text;
}

bool sameTokens(const Tokens &left, const Tokens &right)
{
    return left.size() == right.size() && findTokens(left, right) == 0;
}

} // namespace plumbline
