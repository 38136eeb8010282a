#include "sql/select_reader.h"

#include "base/tr.h"

#include <algorithm>

namespace plumbline {
namespace {

bool isCallAt(const Tokens &tokens, qsizetype at)
{
    return at + 1 < tokens.size() && tokens[at + 1].is("(");
}

bool sameName(const QString &left, const QString &right)
{
    return left.compare(right, Qt::CaseInsensitive) == 0;
}

Error notRowForRow()
{
    return {Tr::tr("it is more than a chain of plain SELECTs from one table")};
}

/// Reads one SELECT. `previous` is the CTE that it must read; empty for the first of a chain.
Result<SimpleSelect> readSelect(const Tokens &tokens, const QString &previous)
{
    if (tokens.isEmpty() || !tokens.first().is("select"))
        return notRowForRow();
    const int depth = tokens.first().depth;
    SimpleSelect select{.tokens = tokens};
    qsizetype itemStart = 1;
    for (qsizetype at = 1; at < tokens.size() && select.fromIndex == 0; ++at) {
        const bool isFrom = tokens[at].is("from") && !tokens[at - 1].is("distinct");
        if (tokens[at].depth != depth || !(isFrom || tokens[at].is(",")))
            continue;
        select.items << readSelectItem(tokens.mid(itemStart, at - itemStart));
        itemStart = at + 1;
        select.fromIndex = isFrom ? at : 0;
    }
    if (select.fromIndex == 0 || itemStart == tokens.size())
        return notRowForRow();

    for (qsizetype at = itemStart; at < tokens.size() && !tokens[at].isAnyOf({"where", "order"}); ++at) {
        const bool isRelation = tokens[at].kind == TokenKind::JinjaValue && at == itemStart;
        if (!tokens[at].isName() && !tokens[at].is(".") && !isRelation)
            return notRowForRow();
    }
    if (!previous.isEmpty() && !sameName(tokens[itemStart].name(), previous))
        return notRowForRow();
    return select;
}

Result<> refuseSetOperations(const Tokens &query)
{
    if (aggregates(query))
        return Error{Tr::tr("it groups or aggregates rows")};
    if (usesWindows(query))
        return Error{Tr::tr("it uses a window function")};
    for (qsizetype at = 0; at < query.size(); ++at) {
        const Token &token = query[at];
        if (token.is("join"))
            return Error{Tr::tr("it joins tables")};
        const bool isDistinct = token.is("distinct") && at > 0 && query[at - 1].is("select");
        if (isDistinct ||
            token.isAnyOf({"union", "intersect", "except", "limit", "fetch", "qualify", "having"}))
            return Error{Tr::tr("it uses %1").arg(token.text.toUpper())};
    }
    return {};
}

} // namespace

SelectItem readSelectItem(const Tokens &tokens)
{
    const qsizetype size = tokens.size();
    if (size >= 3 && tokens[size - 2].is("as"))
        return {tokens.first(size - 2), tokens.last().name()};
    SelectItem item{tokens, {}};
    item.name = item.plainColumn();
    const bool hasBareAlias = size >= 2 && tokens.last().isName() && !tokens.last().is("end") &&
                              (tokens[size - 2].kind != TokenKind::Symbol || tokens[size - 2].is(")"));
    return hasBareAlias ? SelectItem{tokens.first(size - 1), tokens.last().name()} : item;
}

QString SelectItem::plainColumn() const
{
    const bool isPlain = expression.size() == 1 || (expression.size() == 3 && expression[1].is("."));
    return isPlain && expression.last().isName() ? expression.last().name() : QString();
}

bool SimpleSelect::hasStar() const
{
    return std::ranges::any_of(items, &SelectItem::isStar);
}

const SelectItem *SimpleSelect::item(const QString &name) const
{
    const auto found =
        std::ranges::find_if(items, [&](const SelectItem &item) { return sameName(item.name, name); });
    return found == items.end() ? nullptr : &*found;
}

Result<QList<SimpleSelect>> readRowForRow(const Tokens &query)
{
    TRY(refuseSetOperations(query));
    QList<SimpleSelect> chain;
    QString previous;
    qsizetype at = 0;
    for (const char *joiner = "with"; at < query.size() && query[at].is(joiner); joiner = ",") {
        const qsizetype open = at + 3;
        if (open >= query.size() || !query[at + 2].is("as") || !query[open].is("("))
            return notRowForRow();
        const qsizetype close = closingParenthesis(query, open);
        TRY_LET(select, readSelect(query.mid(open + 1, close - open - 1), previous));
        chain << select;
        previous = query[at + 1].name();
        at = close + 1;
    }
    TRY_LET(last, readSelect(query.mid(at), previous));
    chain << last;
    if (std::ranges::count_if(query, [](const Token &token) { return token.is("select"); }) != chain.size())
        return Error{Tr::tr("it has a subquery")};
    return chain;
}

bool aggregates(const Tokens &query)
{
    for (qsizetype at = 0; at + 1 < query.size(); ++at) {
        if (query[at].is("group") && query[at + 1].is("by"))
            return true;
        if (isCallAt(query, at) &&
            query[at].isAnyOf({"sum", "count", "avg", "min", "max", "array_agg", "string_agg"})) {
            const qsizetype next = closingParenthesis(query, at + 1) + 1;
            if (next >= query.size() || !query[next].is("over"))
                return true;
        }
    }
    return false;
}

bool usesWindows(const Tokens &query)
{
    return std::ranges::any_of(query, [](const Token &token) { return token.is("over"); });
}

QString clockFunction(const Tokens &query)
{
    for (qsizetype at = 0; at < query.size(); ++at) {
        const Token &token = query[at];
        const bool isKeyword =
            token.isAnyOf({"current_date", "current_time", "current_timestamp", "current_datetime",
                           "localtime", "localtimestamp", "sysdate", "systimestamp"});
        const bool isCall =
            isCallAt(query, at) &&
            token.isAnyOf({"now", "getdate", "today", "curdate", "utc_timestamp", "clock_timestamp",
                           "statement_timestamp", "transaction_timestamp", "random", "rand", "uuid",
                           "gen_random_uuid", "uuid_generate_v4", "generate_uuid", "uuid_string", "nextval"});
        if (isKeyword || isCall || sameName(token.text, "'now'"))
            return token.text;
    }
    return {};
}

QList<Tokens> conjuncts(const Tokens &condition)
{
    QList<Tokens> terms = {{}};
    int openCases = 0;
    bool inBetween = false;
    for (const Token &token : condition) {
        openCases += token.is("case") ? 1 : (token.is("end") ? -1 : 0);
        const bool isOutermost = token.depth == condition.first().depth && openCases == 0;
        if (isOutermost && token.is("or"))
            return {condition};
        if (isOutermost && token.is("and") && !std::exchange(inBetween, false)) {
            terms.emplace_back();
            continue;
        }
        inBetween |= isOutermost && token.is("between");
        terms.last() << token;
    }
    return terms;
}

} // namespace plumbline
