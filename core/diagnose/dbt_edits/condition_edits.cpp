#include "diagnose/dbt_edits/condition_edits.h"

#include "detect/completeness/incremental_blocks.h"
#include "diagnose/dbt_edits/text_edits.h"

#include <algorithm>

namespace plumbline {

namespace {

/// A term, and the clause that it stands in, from its WHERE or ON.
struct PlacedTerm
{
    Tokens term;
    Tokens clause;
};

QList<PlacedTerm> filteringTermsOf(const QList<SelectBlock> &blocks)
{
    QList<PlacedTerm> terms;
    for (const SelectBlock &block : blocks) {
        for (const Tokens &term : block.terms())
            terms << PlacedTerm{term, block.where};
        for (const Join &join : block.joins) {
            for (const Tokens &term : join.isInner() ? join.terms() : QList<Tokens>())
                terms << PlacedTerm{term, join.condition};
        }
    }
    return terms;
}

QList<Join> joinsAmong(const QList<SelectBlock> &blocks)
{
    QList<Join> joins;
    for (const SelectBlock &block : blocks)
        joins += block.joins;
    for (Join &join : joins) {
        while (!join.condition.isEmpty() && join.condition.last().kind == TokenKind::JinjaTag)
            join.condition.removeLast();
    }
    return joins;
}

QList<PlacedTerm> termsNotIn(QList<PlacedTerm> terms, const QList<PlacedTerm> &others)
{
    terms.removeIf([&](const PlacedTerm &one) {
        return std::ranges::any_of(others,
                                   [&](const PlacedTerm &other) { return sameTokens(one.term, other.term); });
    });
    return terms;
}

bool shareAColumn(const Tokens &one, const Tokens &other)
{
    for (qsizetype at = 0; at < one.size(); ++at) {
        const bool isColumn =
            one[at].isName() && !one.value(at + 1).isAnyOf({".", "("}) &&
            !one[at].isAnyOf({"is", "not", "null", "in", "or", "and", "like", "between", "true", "false"});
        if (isColumn && findTokens(other, {one[at]}) >= 0)
            return true;
    }
    return false;
}

QString asOneTerm(const QString &condition)
{
    const bool hasOr = std::ranges::any_of(
        tokenize(condition), [](const Token &token) { return token.depth == 0 && token.is("or"); });
    return hasOr ? '(' + condition + ')' : condition;
}

TextEdit removalOf(const PlacedTerm &placed, const QString &text)
{
    const Tokens &clause = placed.clause;
    const qsizetype first =
        std::ranges::find(clause, placed.term.first().begin, &Token::begin) - clause.begin();
    const Token previous = clause.value(first - 1);
    const Token next = clause.value(first + placed.term.size());
    TextEdit removal{placed.term.first().begin, placed.term.last().end(), {}};
    if (next.is("and") && !previous.is("and") && first + placed.term.size() + 1 < clause.size())
        return {removal.begin, clause[first + placed.term.size() + 1].begin, {}};
    if (!previous.is("and") && !(previous.is("where") && next.text.isEmpty()))
        return {removal.begin, removal.end, "1 = 1"};
    removal.begin = previous.begin;
    const qsizetype lineStart = startOfLine(text, removal.begin);
    const qsizetype lineEnd = endOfLine(text, removal.end);
    const bool endsItsLine = text.mid(removal.end, lineEnd - removal.end).trimmed().isEmpty();
    if (endsItsLine && text.mid(lineStart, removal.begin - lineStart).trimmed().isEmpty() &&
        text.indexOf('\n', lineEnd) >= 0)
        return {lineStart, text.indexOf('\n', lineEnd) + 1, {}};
    while (removal.begin > lineStart && text[removal.begin - 1] == ' ')
        --removal.begin;
    return removal;
}

} // namespace

QList<ConditionEdit> conditionEditsBetween(const QString &before, const QString &after)
{
    const QList<SelectBlock> old = readSelectBlocks(tokenize(before, Jinja::Present));
    const QList<SelectBlock> current = readSelectBlocks(tokenize(after, Jinja::Present));
    QList<ConditionEdit> edits;
    QList<PlacedTerm> known = filteringTermsOf(old);
    const QList<PlacedTerm> gone = termsNotIn(known, filteringTermsOf(current));
    for (const Join &join : joinsAmong(current)) {
        const bool wasInner = std::ranges::any_of(joinsAmong(old), [&](const Join &other) {
            return other.isInner() && sameTokens(other.source.relation, join.source.relation);
        });
        if (!join.isInner() || wasInner)
            continue;
        edits << ConditionEdit{textOf(after, join.condition), {}, true};
        for (const Tokens &term : join.terms())
            known << PlacedTerm{term, {}};
    }
    const QList<PlacedTerm> added = termsNotIn(filteringTermsOf(current), known);
    for (const PlacedTerm &now : added) {
        QList<PlacedTerm> replaced = gone;
        replaced.removeIf([&](const PlacedTerm &one) { return !shareAColumn(now.term, one.term); });
        const Tokens earlier = replaced.value(0).term;
        if (replaced.size() <= 1 && std::ranges::none_of(now.term + earlier, holdsJinja))
            edits << ConditionEdit{textOf(after, now.term),
                                   earlier.isEmpty() ? QString() : textOf(before, earlier)};
    }
    return edits;
}

std::optional<QString> withoutEdit(const QString &text, Jinja jinja, const ConditionEdit &edit)
{
    const QList<SelectBlock> blocks = readSelectBlocks(tokenize(text, jinja));
    const Tokens wanted = tokenize(edit.now, jinja);
    QList<TextEdit> edits;
    for (const Join &join : edit.isInnerJoin ? joinsAmong(blocks) : QList<Join>()) {
        if (join.isInner() && sameTokens(join.condition, wanted))
            edits << TextEdit{join.keywords.first().begin, join.keywords.last().end(),
                              leftJoinKeywords(join)};
    }
    for (const PlacedTerm &placed : filteringTermsOf(blocks)) {
        if (sameTokens(placed.term, wanted))
            edits << (edit.before.isEmpty() ? removalOf(placed, text)
                                            : TextEdit{placed.term.first().begin, placed.term.last().end(),
                                                       asOneTerm(edit.before)});
    }
    return edits.size() == 1 ? std::optional(edited(text, edits)) : std::nullopt;
}

std::optional<QString> withEarlierJoinTerms(const QString &text, Jinja jinja, const QString &alias,
                                            const QString &before)
{
    const auto joinIn = [&](const Tokens &tokens) {
        QList<Join> joins = joinsAmong(readSelectBlocks(tokens));
        joins.removeIf([&](const Join &join) { return join.source.alias.text != alias; });
        return joins.size() == 1 ? joins.first() : Join();
    };
    const Join now = joinIn(tokenize(text, jinja));
    QString restored;
    for (const Tokens &term : joinIn(tokenize(before, Jinja::Present)).terms()) {
        if (std::ranges::any_of(now.terms(), [&](const Tokens &kept) { return sameTokens(kept, term); }))
            continue;
        if (std::ranges::any_of(term, holdsJinja))
            return std::nullopt;
        restored += " and " + asOneTerm(textOf(before, term));
    }
    if (restored.isEmpty() || now.terms().isEmpty() ||
        std::ranges::any_of(now.condition, [](const Token &token) { return token.is("or"); }))
        return std::nullopt;
    return edited(text, {{now.condition.last().end(), now.condition.last().end(), restored}});
}

QString leftJoinKeywords(const Join &join)
{
    return join.keywords.last().text == "JOIN" ? "LEFT JOIN" : "left join";
}

} // namespace plumbline
