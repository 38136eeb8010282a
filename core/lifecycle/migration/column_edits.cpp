#include "lifecycle/migration/column_edits.h"

#include "diagnose/dbt_edits/text_edits.h"
#include "lifecycle/review/query_change.h"
#include "lineage/readers/dbt_template.h"
#include "sql/ddl.h"
#include "sql/select_blocks.h"

#include <algorithm>

namespace plumbline {
namespace {

bool isCalled(const Token &token, const QString &name)
{
    return token.isName() && token.name().compare(name, Qt::CaseInsensitive) == 0;
}

/// Without its `config`, which would hide that the query starts with WITH.
Tokens queryOfModel(const QString &model)
{
    const Tokens tokens = tokenize(model, Jinja::Present);
    return tokens.mid(std::ranges::find_if(tokens,
                                           [](const Token &token) {
                                               return token.isAnyOf({"with", "select"});
                                           }) -
                      tokens.begin());
}

/// It is the table, or a CTE that is only `select * from` it.
bool isTheTable(const RowSource &source, const TableRead &read, const QList<SelectBlock> &blocks)
{
    if (const SelectBlock *behind = blockBehind(source, blocks))
        return behind->items.size() == 1 && behind->items.first().isStar() && behind->joins.isEmpty() &&
               behind->where.isEmpty() && isTheTable(behind->first, read, blocks);
    bool isIt = false;
    std::ignore = renderDbtTemplate(source.relation.value(0).text, [&](const DbtReference &reference) {
        isIt = reference.names.endsWith(read.table) &&
               (read.source.isEmpty() ? reference.function == "ref" : reference.names.first() == read.source);
        return QString();
    });
    return isIt;
}

std::optional<QList<TextEdit>> editsInJoin(const QString &model, const SelectBlock &block, const Token &alias,
                                           const QString &column,
                                           const std::function<QString(const QString &)> &expressionFor)
{
    const Tokens &tokens = block.tokens;
    QList<TextEdit> edits;
    for (qsizetype at = 1; at < tokens.size(); ++at) {
        const bool isQualified = tokens[at - 1].is(".");
        const qsizetype first = isQualified ? at - 2 : at;
        if (isQualified && !isCalled(tokens[first], alias.name()))
            continue;
        const bool isStar = tokens[at].is("*") && tokens[at - 1].isAnyOf({"select", "distinct", ",", "."});
        if (isStar || tokens[at].isAnyOf({"select", "natural"}) ||
            (tokens[at].is("using") && TableElement{tokens.mid(at)}.mentions(column)))
            return std::nullopt;
        if (!isCalled(tokens[at], column) || tokens[at - 1].isAnyOf({"as", ")", "end"}) ||
            tokens.value(at + 1).isAnyOf({"(", "."}))
            continue;
        const bool isWholeItem = std::ranges::any_of(block.items, [&](const SelectItem &item) {
            return item.expression.value(0).begin == tokens[first].begin &&
                   item.expression.size() == at - first + 1 && tokens.value(at + 1).isAnyOf({",", "from"});
        });
        edits << TextEdit{tokens[first].begin, tokens[at].end(),
                          expressionFor(textOf(model, tokens.mid(first, at - first + 1))) +
                              (isWholeItem ? " as " + tokens[at].text : QString())};
    }
    return edits;
}

/// An item of a select list, and the places of its first and last tokens in its block.
struct OutputItem
{
    Tokens block;
    SelectItem item;
    qsizetype first = 0;
    qsizetype last = 0;
};

std::optional<OutputItem> outputItemOf(const QString &model, const QString &column)
{
    const QList<SelectBlock> blocks = readSelectBlocks(queryOfModel(model));
    for (const SelectBlock *block : spineOf(blocks)) {
        const auto item = std::ranges::find_if(block->items, [&](const SelectItem &one) {
            return one.name.compare(column, Qt::CaseInsensitive) == 0;
        });
        // Those go by an item's place.
        if (block->groups || block->isInSetOperation ||
            (item == block->items.end() && !std::ranges::all_of(block->items, &SelectItem::isStar)))
            return std::nullopt;
        if (item == block->items.end())
            continue;
        const Tokens &tokens = block->tokens;
        OutputItem output{tokens, *item,
                          std::ranges::find(tokens, item->expression.first().begin, &Token::begin) -
                              tokens.begin()};
        output.last = output.first + item->expression.size() - 1;
        while (output.last + 1 < tokens.size() && !tokens[output.last + 1].isAnyOf({",", "from"}))
            ++output.last;
        return output;
    }
    return std::nullopt;
}

} // namespace

std::optional<QString> withColumnReplaced(const QString &model, const TableRead &read, const QString &column,
                                          const std::function<QString(const QString &written)> &expressionFor)
{
    if (auto alone = withColumnReadAs(model, read, column, expressionFor))
        return alone;
    const QList<SelectBlock> blocks = readSelectBlocks(queryOfModel(model));
    QList<TextEdit> edits;
    for (const SelectBlock &block : blocks) {
        QList<RowSource> sources = {block.first};
        std::ranges::transform(block.joins, std::back_inserter(sources), &Join::source);
        const bool onlyPasses = !block.cteName.isEmpty() && block.items.size() == 1 &&
                                block.items.first().isStar() && block.joins.isEmpty() &&
                                block.where.isEmpty();
        sources.removeIf(
            [&](const RowSource &source) { return onlyPasses || !isTheTable(source, read, blocks); });
        const auto found = sources.isEmpty()
                               ? QList<TextEdit>()
                               : editsInJoin(model, block, sources.first().alias, column, expressionFor);
        if (!found || sources.size() > 1)
            return std::nullopt;
        edits += *found;
    }
    return edits.isEmpty() ? std::nullopt : std::optional(edited(model, edits));
}

std::optional<QString> withoutOutput(const QString &model, const QString &column)
{
    const auto output = outputItemOf(model, column);
    if (!output || ordersByPlace(queryOfModel(model)))
        return std::nullopt;
    const Token before = output->block.value(output->first - 1);
    const Token after = output->block.value(output->last + 1);
    if (after.is(","))
        return edited(model, {{before.end(), after.end()}});
    return before.is(",") ? std::optional(edited(model, {{before.begin, output->block[output->last].end()}}))
                          : std::nullopt;
}

std::optional<QString>
withOutputAs(const QString &model, const QString &column,
             const std::function<QString(const QString &expression, const QString &name)> &itemFor)
{
    const auto output = outputItemOf(model, column);
    if (!output)
        return std::nullopt;
    const Token &name = output->block[output->last];
    return edited(model, {{output->block[output->first].begin, name.end(),
                           itemFor(textOf(model, output->item.expression), name.text)}});
}

} // namespace plumbline
