#include "detect/completeness/model_text.h"

#include "base/tr.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

/// Where a block stands among the compiled tokens.
struct BlockSpan
{
    qsizetype begin = 0;
    qsizetype size = 0;
};

QStringList textAround(const QString &compiled, const Tokens &tokens, const QList<BlockSpan> &spans)
{
    QStringList around;
    qsizetype from = 0;
    for (const BlockSpan &span : spans) {
        around << plainTextOf(compiled, tokens.mid(from, span.begin - from));
        from = span.begin + span.size;
    }
    return around << plainTextOf(compiled, tokens.mid(from));
}

/// Each block's place, longest first so that none is taken for the start of another. Empty if none is there.
Result<QList<BlockSpan>> findBlocks(const ModelSource &source, const DbtNode &model, const Tokens &compiled)
{
    QList<Tokens> bodies;
    for (const IncrementalBlock &block : source.blocks)
        bodies << tokenize(blockSql(source, block.body, model));
    QList<Tokens> longestFirst = bodies;
    std::ranges::stable_sort(longestFirst, std::greater{}, &Tokens::size);

    Tokens unclaimed = compiled;
    QMap<qsizetype, Tokens> found;
    for (const Tokens &body : longestFirst) {
        for (qsizetype at = findTokens(unclaimed, body); at >= 0; at = findTokens(unclaimed, body, at)) {
            found.insert(at, body);
            std::fill_n(unclaimed.begin() + at, body.size(), Token{});
        }
    }
    if (!found.isEmpty() && !std::ranges::equal(found.values(), bodies, sameTokens))
        return Error{Tr::tr("its is_incremental() blocks do not match its compiled SQL one for one")};
    QList<BlockSpan> spans;
    for (auto block = found.cbegin(); block != found.cend(); ++block)
        spans << BlockSpan{block.key(), block.value().size()};
    return spans;
}

/// What a `config`, `ref`, `source` or `this` compiles to. None for any other Jinja.
std::optional<QString> renderValue(const Token &token, const DbtNode &model, const DbtProject &project)
{
    static const QRegularExpression config(R"(\Aconfig\s*\()");
    static const QRegularExpression reference(
        R"(\A(ref|source)\s*\(\s*(?:['"]([^'"]+)['"]\s*,\s*)?['"]([^'"]+)['"]\s*(?:,\s*(?:v|version)\s*=\s*['"]?([\w.]+)['"]?\s*)?\)\z)");
    if (token.kind != TokenKind::JinjaValue)
        return std::nullopt;
    if (isThis(token))
        return model.relationName;
    const QString content = jinjaContent(token);
    if (content.contains(config))
        return QString();

    const auto call = reference.match(content);
    const bool isSource = call.captured(1) == "source";
    QStringList relations;
    for (const QString &id : model.parents) {
        const DbtNode *parent = project.node(id);
        if (parent && parent->name == call.captured(3) && (parent->resourceType == "source") == isSource &&
            (!call.hasCaptured(2) || call.captured(2) == (isSource ? parent->sourceName : parent->package)) &&
            (!call.hasCaptured(4) || call.captured(4) == parent->version)) {
            relations << parent->relationName;
        }
    }
    return relations.size() == 1 && !relations.first().isEmpty() ? std::optional(relations.first())
                                                                 : std::nullopt;
}

std::optional<QStringList> renderAround(const ModelSource &source, const DbtNode &model,
                                        const DbtProject &project)
{
    bool isRendered = true;
    QStringList around;
    for (const Tokens &tokens : source.around) {
        around << plainTextOf(source.text, tokens, [&](const Token &token) {
                      const auto text = holdsJinja(token) ? renderValue(token, model, project) : token.text;
                      isRendered &= text.has_value();
                      return text.value_or(QString());
                  }).trimmed();
    }
    return isRendered ? std::optional(around) : std::nullopt;
}

/// Source text that must stand, unbroken, in the compiled SQL of a full build.
struct LiteralRun
{
    Tokens tokens;
    QList<qsizetype> blockOffsets;
};

/// Splits the source at Jinja whose output is unknown. None if a block stands inside such Jinja.
std::optional<QList<LiteralRun>> literalRuns(const ModelSource &source, const DbtNode &model,
                                             const DbtProject &project)
{
    QList<LiteralRun> runs(1);
    int nesting = 0;
    for (qsizetype part = 0; part < source.around.size(); ++part) {
        if (part > 0 && nesting > 0)
            return std::nullopt;
        if (part > 0)
            runs.last().blockOffsets << runs.last().tokens.size();
        for (const Token &token : source.around[part]) {
            const QString keyword = tagKeyword(token);
            const bool opens = QStringList{"if", "for", "call", "filter", "macro", "raw"}.contains(keyword) ||
                               (keyword == "set" && !token.text.contains('='));
            nesting += opens ? 1 : (keyword.startsWith("end") ? -1 : 0);
            // Half a name, as in `total_{{ method }}`, is no token of the compiled SQL; and dbt rewrites a
            // leading WITH when it inlines ephemeral models.
            const bool isGlued =
                token.kind != TokenKind::Symbol &&
                (source.text.mid(token.end(), 2) == "{{" || source.text.mid(token.begin - 2, 2) == "}}");
            auto text = holdsJinja(token) ? renderValue(token, model, project) : token.text;
            if (nesting == 0 && text && !isGlued && !(token.is("with") && token.depth == 0))
                runs.last().tokens += tokenize(*text);
            else
                runs.emplace_back();
        }
    }
    return runs;
}

/// Where each run starts if each is taken as early as it can be. Empty if they do not all fit.
QList<qsizetype> earliestFit(const QList<LiteralRun> &runs, const Tokens &compiled)
{
    QList<qsizetype> starts;
    qsizetype from = 0;
    for (const LiteralRun &run : runs) {
        starts << findTokens(compiled, run.tokens, from);
        if (starts.last() < 0)
            return {};
        from = starts.last() + run.tokens.size();
    }
    return starts;
}

QList<qsizetype> latestFit(QList<LiteralRun> runs, Tokens compiled)
{
    std::ranges::reverse(compiled);
    std::ranges::reverse(runs);
    for (LiteralRun &run : runs)
        std::ranges::reverse(run.tokens);
    QList<qsizetype> starts = earliestFit(runs, compiled);
    for (qsizetype index = 0; index < starts.size(); ++index)
        starts[index] = compiled.size() - starts[index] - runs[index].tokens.size();
    std::ranges::reverse(starts);
    return starts;
}

/// A block's place is certain where the earliest and the latest fit of the source agree, or at its very end.
std::optional<QList<BlockSpan>> placeAbsentBlocks(const QList<LiteralRun> &runs, const Tokens &compiled)
{
    const QList<qsizetype> earliest = earliestFit(runs, compiled);
    const QList<qsizetype> latest = latestFit(runs, compiled);
    if (earliest.isEmpty() || latest.isEmpty())
        return std::nullopt;
    QList<BlockSpan> spans;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        for (const qsizetype offset : runs[index].blockOffsets) {
            if (earliest[index] != latest[index] && index != runs.size() - 1)
                return std::nullopt;
            spans << BlockSpan{latest[index] + offset, 0};
        }
    }
    return spans;
}

} // namespace

QString blockSql(const ModelSource &source, const Tokens &tokens, const DbtNode &model)
{
    return plainTextOf(source.text, tokens,
                       [&](const Token &token) { return isThis(token) ? model.relationName : token.text; });
}

Result<QStringList> sqlAroundBlocks(const ModelSource &source, const DbtNode &model,
                                    const DbtProject &project)
{
    const QString compiled = model.incremental.value_or(IncrementalConfig()).compiledCode;
    const Tokens tokens = tokenize(compiled);
    const auto spans = findBlocks(source, model, tokens);
    if (spans && !spans->isEmpty())
        return textAround(compiled, tokens, *spans);
    if (const auto rendered = renderAround(source, model, project))
        return *rendered;
    if (!spans)
        return spans.error();
    if (tokens.isEmpty())
        return Error{
            Tr::tr("the manifest holds no compiled SQL for it; run `dbt compile` against production")};

    const auto runs = literalRuns(source, model, project);
    if (const auto places = runs ? placeAbsentBlocks(*runs, tokens) : std::nullopt)
        return textAround(compiled, tokens, *places);
    return Error{Tr::tr(
        "it was last compiled for a full build, without its filter; run `dbt compile` against production")};
}

Result<QString> plainModelSql(const DbtNode &model, const DbtProject &project)
{
    if (model.rawCode.isEmpty() && model.compiledCode.isEmpty())
        return Error{Tr::tr("the manifest holds no SQL for it")};
    if (!model.compiledCode.isEmpty())
        return plainTextOf(model.compiledCode, tokenize(model.compiledCode));
    if (const auto rendered = renderAround(
            {.text = model.rawCode, .around = {tokenize(model.rawCode, Jinja::Present)}}, model, project))
        return rendered->first();
    return Error{Tr::tr("the manifest holds no compiled SQL for it; run `dbt compile` against production")};
}

} // namespace plumbline
