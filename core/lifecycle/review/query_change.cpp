#include "lifecycle/review/query_change.h"

#include "base/text.h"
#include "base/tr.h"
#include "lifecycle/review/sketch.h"
#include "lifecycle/type_names.h"
#include "sql/ddl.h"
#include "sql/query_lineage.h"
#include "sql/select_blocks.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

constexpr qsizetype columnsInSummary = 8;

bool isJinja(const Token &token)
{
    return token.kind == TokenKind::JinjaValue || token.kind == TokenKind::JinjaTag;
}

struct ListedItem
{
    Tokens tokens;
    SelectItem item;
    QString cte;
    bool decidesRows = false; ///< Its SELECT groups, or drops repeats.
    bool goesByPlace = false;

    bool isLike(const ListedItem &other) const
    {
        return cte == other.cte && sameTokens(tokens, other.tokens);
    }
    bool isCalled(const QString &name) const { return item.name.compare(name, Qt::CaseInsensitive) == 0; }

    /// Jinja decides how many columns it gives, or what they are called.
    bool isOpen() const
    {
        const bool isGlued = tokens.size() > 1 && isJinja(tokens[tokens.size() - 2]) &&
                             tokens[tokens.size() - 2].end() == tokens.last().begin;
        return isJinja(tokens.last()) || isGlued ||
               std::ranges::count(tokens, TokenKind::JinjaTag, &Token::kind) > 0;
    }
};

/// A query as its select items, and all the rest.
struct ItemisedQuery
{
    Tokens tokens;
    Tokens frame;
    QList<ListedItem> items;

    explicit ItemisedQuery(const QString &sql) : tokens(significantTokens(sql))
    {
        QSet<qsizetype> listed;
        for (const SelectBlock &block : readSelectBlocks(tokens)) {
            const bool isDistinct = block.tokens.value(1).is("distinct");
            const Tokens list = selectListOf(block, isDistinct ? 2 : 1);
            for (const Token &token : list)
                listed << token.begin;
            const bool isUnited = block.isInSetOperation && findTokens(tokens, tokenize("union all")) < 0;
            for (const Tokens &item : splitAt(list, ","))
                items << ListedItem{item, readSelectItem(item), block.cteName.toLower(),
                                    isDistinct || isUnited || block.groups,
                                    block.groups || block.isInSetOperation};
        }
        std::ranges::copy_if(tokens, std::back_inserter(frame),
                             [&](const Token &token) { return !listed.contains(token.begin); });
    }

    static Tokens selectListOf(const SelectBlock &block, qsizetype first)
    {
        qsizetype end = first;
        const auto endsList = [&](const Token &token) {
            return token.depth == block.tokens.first().depth && token.isAnyOf({"from", "where"}) &&
                   !block.tokens[end - 1].isAnyOf({"distinct", "."});
        };
        while (end < block.tokens.size() && !endsList(block.tokens[end]))
            ++end;
        return block.tokens.mid(first, end - first);
    }

    /// Those that `other` lacks.
    QList<ListedItem> itemsBeyond(const ItemisedQuery &other) const
    {
        QList<ListedItem> beyond = items;
        for (const ListedItem &item : other.items) {
            if (const auto twin =
                    std::ranges::find_if(beyond, [&](const ListedItem &own) { return own.isLike(item); });
                twin != beyond.end())
                beyond.erase(twin);
        }
        return beyond;
    }
};

/// `x::type` or `cast(x as type)`; empty for anything else.
QString castTypeOf(const Tokens &expression)
{
    const bool isCall = expression.size() > 3 && expression[0].isAnyOf({"cast", "try_cast", "safe_cast"}) &&
                        closingParenthesis(expression, 1) == expression.size() - 1;
    const QList<Tokens> parts =
        isCall ? splitAt(expression.mid(2, expression.size() - 3), "as") : splitAt(expression, "::");
    const bool isOperand = parts.size() > 1 && std::ranges::any_of(parts.last(), [](const Token &token) {
                               return token.isAnyOf({"+", "-", "*", "/", "||", "end"});
                           });
    QString type;
    for (const Token &token : parts.size() > 1 && !isOperand ? parts.last() : Tokens())
        type += (token.isName() && !type.isEmpty() ? " " : "") + token.text.toLower();
    return type;
}

QStringList namesLacking(QStringList names, const QStringList &others)
{
    names.removeIf([&](const QString &name) {
        return name.isEmpty() || isHoleName(name) || others.contains(name, Qt::CaseInsensitive);
    });
    return names;
}

class QueryComparer
{
public:
    QueryComparer(const QString &before, const QString &after, const QString &platform,
                  const InputColumns &columnsOf)
        : m_before(before), m_after(after), m_platform(platform), m_columnsOf(columnsOf)
    {
    }

    QueryChange compare()
    {
        if (sameTokens(m_before.tokens, m_after.tokens))
            return {};
        m_removed = m_before.itemsBeyond(m_after);
        m_added = m_after.itemsBeyond(m_before);
        m_change.altersRows = !sameTokens(m_before.frame, m_after.frame) || isReordered();
        m_change.losesItems = std::ranges::any_of(
            m_removed, [&](const ListedItem &item) { return !counterpartOf(item, m_added); });
        if (std::ranges::any_of(m_removed + m_added, &ListedItem::isOpen)) {
            m_change.problem = Tr::tr("Jinja decides which columns it has.");
            return m_change;
        }
        const QueryLineage before = traced(m_before, m_removed, m_added);
        const QueryLineage after = traced(m_after, m_added, m_removed);
        m_change.problem = after.problem.isEmpty() ? before.problem : after.problem;
        if (m_change.problem.isEmpty())
            compareColumns(before, after);
        return m_change;
    }

private:
    static const ListedItem *counterpartOf(const ListedItem &item, const QList<ListedItem> &others)
    {
        const auto found = std::ranges::find_if(others, [&](const ListedItem &other) {
            return other.cte == item.cte && other.isCalled(item.item.name);
        });
        return found == others.end() || item.item.name.isEmpty() ? nullptr : &*found;
    }

    /// Where a union or a GROUP BY goes by the places of items.
    bool isReordered() const
    {
        const auto isInItsPlace = [](const ListedItem &old, const ListedItem &now) {
            return old.isLike(now) || (!old.item.name.isEmpty() && now.isCalled(old.item.name));
        };
        if (ordersByPlace(m_after.tokens) &&
            !std::ranges::equal(m_before.items, m_after.items.mid(0, m_before.items.size()), isInItsPlace))
            return true;
        const auto keptInPlace = [](QList<ListedItem> items, const QList<ListedItem> &changed) {
            items.removeIf([&](const ListedItem &item) {
                return !item.goesByPlace || std::ranges::any_of(changed, [&](const ListedItem &other) {
                    return other.tokens.first().begin == item.tokens.first().begin;
                });
            });
            return items;
        };
        return !std::ranges::equal(keptInPlace(m_before.items, m_removed),
                                   keptInPlace(m_after.items, m_added), &ListedItem::isLike);
    }

    /// With the changed items made to read the marker, so that its links show what they bear on.
    QueryLineage traced(const ItemisedQuery &query, const QList<ListedItem> &changed,
                        const QList<ListedItem> &others) const
    {
        QList<MarkedItem> marked;
        for (const ListedItem &one : changed) {
            const bool isPassedOn = one.isCalled(one.item.plainColumn()) && !one.item.name.isEmpty() &&
                                    !counterpartOf(one, others);
            const bool isRenamed = std::ranges::any_of(others, [&](const ListedItem &other) {
                return other.cte == one.cte && sameTokens(other.item.expression, one.item.expression);
            });
            if (!one.item.isStar() && !isRenamed && (one.decidesRows || !isPassedOn))
                marked << MarkedItem{one.item.expression, one.tokens.size() == one.item.expression.size() &&
                                                              !one.item.name.isEmpty()};
        }
        const Sketch sketch = sketchOf(query.tokens, marked);
        return traceQuery(sketch.sql, m_platform, [&](const Relation &table) {
            return TableColumns{
                table.table.compare(markerTable, Qt::CaseInsensitive) == 0
                    ? QStringList()
                    : m_columnsOf(sketch.inputs.value(table.table.toLower(), table.dotted()))};
        });
    }

    void compareColumns(const QueryLineage &before, const QueryLineage &after)
    {
        m_change.movesColumns = before.columns.names != after.columns.names;
        m_change.added = namesLacking(after.columns.names, before.columns.names);
        m_change.dropped = namesLacking(before.columns.names, after.columns.names);
        const auto hasStar = [](const QList<ListedItem> &items) {
            return std::ranges::any_of(items, [](const ListedItem &one) { return one.item.isStar(); });
        };
        if (!after.columns.areAll && hasStar(m_added)) {
            m_change.dropped.removeIf([&](const QString &name) {
                return std::ranges::any_of(m_removed, [&](const ListedItem &one) {
                    return one.isCalled(name) && one.isCalled(one.item.plainColumn());
                });
            });
        }
        for (const ListedItem &old : std::as_const(m_removed))
            pairUp(old);
        QStringList marked;
        for (const QueryInput &input : before.inputs + after.inputs) {
            for (const ColumnLink &link : input.relation.table.compare(markerTable, Qt::CaseInsensitive) == 0
                                              ? input.links
                                              : ColumnLinks()) {
                m_change.altersRows |= link.to == everyColumn;
                marked << link.to;
            }
        }
        marked.removeDuplicates();
        m_change.altered =
            namesLacking(marked, QStringList{everyColumn} + m_change.added + m_change.formerColumns() +
                                     m_change.renamed.values() + m_change.retyped.keys());
        m_change.retyped.removeIf([&](const auto &column) {
            return !after.columns.names.contains(column.key(), Qt::CaseInsensitive);
        });
    }

    /// Finds what a removed item has been renamed or cast to.
    void pairUp(const ListedItem &old)
    {
        const auto placeIn = [](const QStringList &names, const ListedItem &item) {
            return std::ranges::find_if(names, [&](const QString &name) { return item.isCalled(name); }) -
                   names.begin();
        };
        for (const ListedItem &now : std::as_const(m_added)) {
            const qsizetype from = placeIn(m_change.dropped, old);
            const qsizetype to = placeIn(m_change.added, now);
            if (from < m_change.dropped.size() && to < m_change.added.size() &&
                sameTokens(old.item.expression, now.item.expression))
                m_change.renamed.insert(m_change.dropped.takeAt(from), m_change.added.takeAt(to));
        }
        const ListedItem *now = counterpartOf(old, m_added);
        const std::pair types(castTypeOf(old.item.expression),
                              now ? castTypeOf(now->item.expression) : QString());
        if (!types.first.isEmpty() && !types.second.isEmpty() && types.first != types.second &&
            !keepsEveryValue(types.first, types.second, m_platform))
            m_change.retyped.insert(old.item.name, types);
    }

    ItemisedQuery m_before;
    ItemisedQuery m_after;
    const QString &m_platform;
    const InputColumns &m_columnsOf;
    QList<ListedItem> m_removed;
    QList<ListedItem> m_added;
    QueryChange m_change;
};

} // namespace

Tokens significantTokens(const QString &sql)
{
    static const QRegularExpression config(R"(\A\{\{-?\s*config\s*\()");
    static const QRegularExpression spacing(
        R"((?:'[^']*'|"[^"]*")(*SKIP)(*FAIL)|\s+(?!\w)|(?<!\w)\s+|(?<=\A..)-|-(?=..\z))");
    static const QRegularExpression simpleString(R"("([\w .-]*)\")");
    Tokens tokens = tokenize(sql, Jinja::Present);
    tokens.removeIf([](const Token &token) {
        return token.is(";") || (token.kind == TokenKind::JinjaValue && token.text.contains(config));
    });
    // Places move with the texts, so that a name which is glued to Jinja stays so.
    qsizetype shift = 0;
    for (Token &token : tokens) {
        token.begin += shift;
        shift -= token.text.size();
        if (isJinja(token))
            token.text.remove(spacing).replace(simpleString, "'\\1'");
        shift += token.text.size();
    }
    return tokens;
}

bool ordersByPlace(const Tokens &query)
{
    int depth = -1;
    for (qsizetype at = 1; at < query.size(); ++at) {
        const Token &previous = query[at - 1];
        if ((previous.is("by") && query.value(at - 2).is("order")) ||
            (previous.is("(") && query.value(at - 3).is("distinct")))
            depth = query[at].depth;
        if (query[at].depth < depth || query[at].isAnyOf({"limit", "select"}))
            depth = -1;
        if (query[at].depth == depth && query[at].kind == TokenKind::Number &&
            previous.isAnyOf({"by", ",", "("}))
            return true;
    }
    return false;
}

QueryChange compareQueries(const QString &before, const QString &after, const QString &platform,
                           const InputColumns &columnsOf)
{
    return QueryComparer(before, after, platform, columnsOf).compare();
}

Alterations alterationsOf(const QueryChange &change, const Alteration &subject)
{
    using enum Alteration::Kind;
    Alterations all;
    const QString &name = subject.name;
    if (!change.problem.isEmpty() && change.losesItems)
        all.unread
            << subject.file + ": " +
                   Tr::tr(
                       "It may lose a column, but its SQL cannot be read. %1 Give both manifests, compiled.")
                       .arg(change.problem);
    for (const QString &column : change.dropped)
        all.found << columnRemoved(subject, column);
    for (const auto &[column, to] : change.renamed.asKeyValueRange())
        all.found << columnRenamed(subject, column, to);
    for (const auto &[column, types] : change.retyped.asKeyValueRange())
        all.found << columnRetyped(subject, column, types.first, types.second);
    if (change.altersRows || !change.problem.isEmpty())
        all.found << altered(subject, RowsChanged,
                             Tr::tr("The logic of %1 changes, so its rows may.").arg(name));
    else if (!change.altered.isEmpty())
        all.found << altered(subject, ValuesChanged,
                             Tr::tr("%1 computes %2 in another way.")
                                 .arg(name, shortenedList(change.altered, columnsInSummary)),
                             change.altered);
    if (!change.added.isEmpty())
        all.harmless << Tr::tr("%1 gains %2.").arg(name, shortenedList(change.added, columnsInSummary));
    return all;
}

Alteration altered(Alteration subject, Alteration::Kind kind, const QString &summary,
                   const QStringList &columns)
{
    subject.kind = kind;
    subject.columns = columns;
    subject.summary = summary;
    return subject;
}

Alteration columnRemoved(const Alteration &subject, const QString &column)
{
    return altered(subject, Alteration::Kind::ColumnRemoved,
                   Tr::tr("%1 loses the column %2.").arg(subject.name, column), {column});
}

Alteration columnRenamed(const Alteration &subject, const QString &column, const QString &to)
{
    return altered(subject, Alteration::Kind::ColumnRenamed,
                   Tr::tr("The column %2 of %1 is renamed to %3.").arg(subject.name, column, to), {column});
}

Alteration columnRetyped(const Alteration &subject, const QString &column, const QString &from,
                         const QString &to)
{
    const QString summary =
        from.isEmpty()
            ? Tr::tr("The column %2 of %1 becomes %3.").arg(subject.name, column, to)
            : Tr::tr("The column %2 of %1 changes from %3 to %4.").arg(subject.name, column, from, to);
    return altered(subject, Alteration::Kind::ColumnRetyped, summary, {column});
}

} // namespace plumbline
