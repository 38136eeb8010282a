#include "diagnose/dbt_edits/column_reading.h"

#include "diagnose/dbt_edits/text_edits.h"
#include "diagnose/fixes/project_file.h"
#include "sql/tokens.h"

#include <QRegularExpression>

namespace plumbline {

namespace {

/// One SELECT, by the places of its tokens.
struct ReadingSelect
{
    qsizetype select = 0;
    qsizetype table = 0;      ///< What follows FROM.
    qsizetype afterTable = 0; ///< And its alias.
    qsizetype end = 0;
};

bool namesTable(const Token &token, const TableRead &read)
{
    const Tokens call =
        token.kind == TokenKind::JinjaValue ? tokenize(QString(token.text).replace('"', '\'')) : Tokens();
    QStringList arguments;
    for (const Token &part : call) {
        if (part.kind == TokenKind::String)
            arguments << part.text.mid(1).chopped(1);
    }
    const char *function = read.source.isEmpty() ? "ref" : "source";
    return std::ranges::any_of(call, [&](const Token &part) { return part.is(function); }) &&
           arguments ==
               (read.source.isEmpty() ? QStringList{read.table} : QStringList{read.source, read.table});
}

bool startsClause(const Token &token)
{
    return token.isAnyOf({"where", "group", "order", "having", "qualify", "window", "limit"});
}

/// The one SELECT that reads what `isTable` finds, and nothing else.
std::optional<ReadingSelect> onlyBlockReading(const Tokens &tokens,
                                              const std::function<bool(qsizetype)> &isTable)
{
    QList<qsizetype> places;
    for (qsizetype at = 1; at < tokens.size(); ++at) {
        if (isTable(at))
            places << at;
    }
    if (places.size() != 1 || !tokens[places.first() - 1].is("from"))
        return std::nullopt;
    ReadingSelect block{places.first(), places.first(), places.first() + 1, places.first() + 1};
    const int depth = tokens[block.table].depth;
    while (block.select > 0 && !(tokens[block.select].depth == depth && tokens[block.select].is("select")))
        --block.select;
    while (block.end < tokens.size() && tokens[block.end].depth >= depth &&
           !(tokens[block.end].depth == depth &&
             tokens[block.end].isAnyOf({"union", "except", "intersect", ";"})))
        ++block.end;
    const auto isAlias = [&](qsizetype at) {
        return at < block.end && tokens[at].isName() && !startsClause(tokens[at]);
    };
    if (isAlias(block.afterTable))
        block.afterTable += tokens[block.afterTable].is("as") ? 2 : 1;
    const bool isAlone =
        block.afterTable == block.end ||
        (block.afterTable < block.end &&
         (startsClause(tokens[block.afterTable]) || tokens[block.afterTable].kind == TokenKind::JinjaTag));
    const bool joins =
        std::any_of(tokens.begin() + block.table, tokens.begin() + block.end,
                    [&](const Token &token) { return token.depth == depth && token.is("join"); });
    return isAlone && !joins && tokens[block.select].is("select") ? std::optional(block) : std::nullopt;
}

std::optional<ReadingSelect> firstBlockReading(const Tokens &tokens, const TableRead &read)
{
    return onlyBlockReading(tokens, [&](qsizetype at) { return namesTable(tokens[at], read); });
}

/// Past the CTEs that are only `select * from`.
std::optional<ReadingSelect> firstBlockNamingColumns(const Tokens &tokens, const TableRead &read)
{
    std::optional<ReadingSelect> block = firstBlockReading(tokens, read);
    while (block && block->table == block->select + 3 && tokens[block->select + 1].is("*")) {
        const ReadingSelect passing = *block;
        if (passing.select < 3 || !tokens[passing.select - 1].is("(") ||
            !tokens[passing.select - 2].is("as") || passing.afterTable < passing.end)
            return std::nullopt;
        const QString name = tokens[passing.select - 3].name();
        block = onlyBlockReading(tokens, [&](qsizetype at) {
            return at > passing.end && tokens[at].isName() && tokens[at - 1].isAnyOf({"from", "join"}) &&
                   tokens[at].name().compare(name, Qt::CaseInsensitive) == 0;
        });
    }
    return block;
}

bool readsColumn(const Flow *flow, const QString &column)
{
    return column.isEmpty() || !flow || !flow->hasAllColumns ||
           std::ranges::any_of(flow->columns, [&](const ColumnLink &link) {
               return link.from == everyColumn || link.from.compare(column, Qt::CaseInsensitive) == 0;
           });
}

} // namespace

std::optional<QString> withColumnReadAs(const QString &model, const TableRead &read, const QString &column,
                                        const std::function<QString(const QString &written)> &expressionFor)
{
    const Tokens tokens = tokenize(model, Jinja::Present);
    const auto block = firstBlockNamingColumns(tokens, read);
    if (!block)
        return std::nullopt;
    const int depth = tokens[block->select].depth;
    QList<TextEdit> edits;
    for (qsizetype at = block->select + 1; at < block->end; ++at) {
        const Token &token = tokens[at];
        const Token next = tokens.value(at + 1);
        const bool isStar =
            token.is("*") && token.depth == depth && tokens[at - 1].isAnyOf({"select", "distinct", ",", "."});
        const bool isInMacro = token.kind == TokenKind::JinjaValue && at != block->table &&
                               token.text.contains(column, Qt::CaseInsensitive);
        if (isStar || isInMacro || token.is("select"))
            return std::nullopt;
        if (!token.isName() || token.name().compare(column, Qt::CaseInsensitive) != 0 ||
            tokens[at - 1].isAnyOf({"as", ")", "end"}) || next.isAnyOf({"(", "."}))
            continue;
        const qsizetype first = tokens[at - 1].is(".") ? at - 2 : at;
        const bool isWholeItem = at < block->table && token.depth == depth &&
                                 tokens[first - 1].isAnyOf({"select", "distinct", ","}) &&
                                 next.isAnyOf({",", "from"});
        const QString written = textOf(model, tokens.mid(first, at - first + 1));
        edits << TextEdit{tokens[first].begin, token.end(),
                          expressionFor(written) + (isWholeItem ? " as " + token.text : QString())};
    }
    return edits.isEmpty() ? std::nullopt : std::optional(edited(model, edits));
}

std::optional<QString> withRowsKept(const QString &model, const TableRead &read, const QString &condition)
{
    const Tokens tokens = tokenize(model, Jinja::Present);
    const auto block = firstBlockReading(tokens, read);
    if (!block)
        return std::nullopt;
    const int depth = tokens[block->select].depth;
    const Tokens rest = tokens.mid(block->afterTable, block->end - block->afterTable);
    const QString indentation = indentationAt(model, tokens[block->table - 1].begin);
    if (!rest.isEmpty() && rest.first().is("where")) {
        if (std::ranges::any_of(rest,
                                [&](const Token &token) { return token.depth == depth && token.is("or"); }))
            return std::nullopt;
        return edited(model, {{rest.first().end(), rest.first().end(),
                               ' ' + condition + '\n' + indentation + "  and"}});
    }
    // An `is_incremental()` block may bring a WHERE of its own.
    if (std::ranges::count(rest, TokenKind::JinjaTag, &Token::kind) > 0)
        return std::nullopt;
    const qsizetype end = tokens[block->afterTable - 1].end();
    const qsizetype lineEnd = endOfLine(model, end);
    const bool endsLine = tokens.value(block->afterTable, {.begin = model.size()}).begin >= lineEnd &&
                          !model.mid(end, lineEnd - end).contains("/*") &&
                          !model.mid(end, lineEnd - end).contains("{#");
    return edited(model, {endsLine ? TextEdit{lineEnd, lineEnd, '\n' + indentation + "where " + condition}
                                   : TextEdit{end, end, " where " + condition}});
}

std::optional<Draft> editReadersOf(Case &subject, const Asset &table, const QString &column,
                                   const ModelEdit &edit)
{
    constexpr qsizetype mostModelsEdited = 3;
    const Graph &graph = subject.graph();
    const auto read = nodeOf(table, *subject.around.estate);
    if (!read)
        return std::nullopt;
    Draft draft{.project = read->project->settings.path};
    for (const Asset &child : graph.children(table.id)) {
        const auto reader = nodeOf(child, *subject.around.estate);
        if (!reader || reader->node->resourceType != "model" ||
            !readsColumn(graph.flow(graph.indexOf(table.id), graph.indexOf(child.id)), column))
            continue;
        if (reader->project != read->project || reader->node->package != read->project->dbt.name ||
            draft.changes.size() == mostModelsEdited)
            return std::nullopt;
        const auto file = DeployedText::read(read->project->settings, reader->node->file);
        const auto text = file ? edit(file->text, {read->node->sourceName, read->node->name}) : std::nullopt;
        if (!text)
            return std::nullopt;
        draft.changes << file->changedTo(*text);
        draft.assets << child.id;
    }
    return draft.changes.isEmpty() ? std::nullopt : std::optional(draft);
}

QString writtenName(const Column &column, const Dialect &dialect)
{
    // No reserved word that a column could be called has an underscore.
    static const QRegularExpression plain(R"(\A(?!current_|session_)[a-z][a-z0-9]*_[a-z0-9_]*\z)");
    return column.name.contains(plain) ? column.name : dialect.identifier(column.name);
}

} // namespace plumbline
