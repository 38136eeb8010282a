#include "detect/completeness/incremental_blocks.h"

#include "base/tr.h"
#include "sql/select_reader.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

bool saysWhatIsNew(const Tokens &term)
{
    return std::ranges::any_of(term,
                               [](const Token &token) { return isThis(token) || token.is("select"); }) ||
           !clockFunction(term).isEmpty();
}

/// The guard column of an opening tag; empty if it is bare, none if it is neither.
std::optional<QString> readOpening(const Token &tag)
{
    static const QRegularExpression bare(R"(^if\s*\(?\s*(dbt\.)?is_incremental\s*\(\s*\)\s*\)?$)");
    static const QRegularExpression quotedName(R"(['"](\w+)['"])");
    const QString condition = jinjaContent(tag);
    if (condition.contains(bare))
        return QString();
    const QString column = quotedName.match(condition).captured(1);
    const auto spelling = [](QString content) { return tokenize(content.replace('"', '\'')); };
    if (sameTokens(spelling(condition), spelling(jinjaContent({.text = guardedOpening(column)}))))
        return column;
    return std::nullopt;
}

Result<> requirePlainFilter(const Tokens &body)
{
    const Error notAFilter{Tr::tr("an is_incremental() block is not a filter that starts with WHERE or AND")};
    if (body.size() < 2 || !body.first().isAnyOf({"where", "and"}))
        return notAFilter;
    const int depth = body.first().depth;
    for (const Token &token : body) {
        if (holdsJinja(token) && !isThis(token))
            return Error{Tr::tr("an is_incremental() block holds other Jinja than {{ this }}")};
        const bool startsClause =
            token.isAnyOf({"group", "order", "limit", "union", "having", "qualify", "join", "select"});
        if (token.depth < depth || (token.depth == depth && startsClause))
            return notAFilter;
    }
    return {};
}

/// Reads the block that opens at `at`, and moves `at` to its closing tag.
Result<IncrementalBlock> readBlock(const Tokens &tokens, qsizetype &at)
{
    const auto guardColumn = tokens[at].kind == TokenKind::JinjaTag ? readOpening(tokens[at]) : std::nullopt;
    if (!guardColumn)
        return Error{Tr::tr("it uses is_incremental() other than as a bare {% if is_incremental() %}")};
    IncrementalBlock block{.opening = tokens[at], .guardColumn = *guardColumn};
    for (++at; at < tokens.size(); ++at) {
        const QString keyword = tagKeyword(tokens[at]);
        if (keyword == "else" || keyword == "elif")
            return Error{Tr::tr("an is_incremental() block has an else branch")};
        if (keyword == "endif") {
            block.closing = tokens[at];
            TRY(requirePlainFilter(block.body));
            return block;
        }
        block.body << tokens[at];
    }
    return Error{Tr::tr("an is_incremental() block has no endif")};
}

} // namespace

QList<Tokens> IncrementalBlock::newnessTerms() const
{
    QList<Tokens> terms = conjuncts(body.mid(1));
    terms.removeIf(std::not_fn(saysWhatIsNew));
    return terms;
}

QList<Tokens> IncrementalBlock::deliberateTerms() const
{
    QList<Tokens> terms = conjuncts(body.mid(1));
    // With no other condition, even a constant one is what says which rows are new.
    return terms.removeIf(saysWhatIsNew) > 0 ? terms : QList<Tokens>();
}

Result<ModelSource> readModelSource(const QString &text)
{
    static const QRegularExpression dependsOnBuild(
        R"(\b(is_incremental|should_full_refresh|FULL_REFRESH)\b)");
    const Tokens tokens = tokenize(text, Jinja::Present);
    ModelSource source{.text = text, .around = {Tokens()}};
    for (qsizetype at = 0; at < tokens.size(); ++at) {
        if (!holdsJinja(tokens[at]) || !tokens[at].text.contains(dependsOnBuild)) {
            source.around.last() << tokens[at];
            continue;
        }
        TRY_LET(block, readBlock(tokens, at));
        source.blocks << block;
        source.around.emplace_back();
    }
    if (source.blocks.isEmpty())
        return Error{Tr::tr("it has no is_incremental() block, so which rows it should hold cannot be told")};
    return source;
}

QString guardedOpening(const QString &column)
{
    return QString("{% if is_incremental() and '%1' in adapter.get_columns_in_relation(this) | "
                   "map(attribute='name') | map('lower') %}")
        .arg(column.toLower());
}

QString jinjaContent(const Token &token)
{
    static const QRegularExpression delimiters(R"(\A\{[{%][-+]?\s*|\s*[-+]?[%}]\}\z)");
    return QString(token.text).remove(delimiters);
}

QString tagKeyword(const Token &tag)
{
    static const QRegularExpression firstWord(R"(\A\w+)");
    return tag.kind == TokenKind::JinjaTag ? firstWord.match(jinjaContent(tag)).captured() : QString();
}

bool holdsJinja(const Token &token)
{
    return token.text.contains("{{") || token.text.contains("{%");
}

bool isThis(const Token &token)
{
    return token.kind == TokenKind::JinjaValue && jinjaContent(token) == "this";
}

} // namespace plumbline
