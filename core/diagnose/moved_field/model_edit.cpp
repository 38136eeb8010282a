#include "diagnose/moved_field/model_edit.h"

#include "diagnose/dbt_edits/text_edits.h"
#include "diagnose/fixes/preview.h"
#include "diagnose/fixes/project_file.h"
#include "diagnose/moved_field/payloads.h"
#include "sql/tokens.h"

#include <QRegularExpression>

namespace plumbline::moved_field {

namespace {

/// The index of the column's token in the one `coalesce(column, ...)`; -1 if there is not just one, or if a
/// join or an earlier list of columns could hide the new column from it.
qsizetype coalescedAt(const Tokens &tokens, const QString &column)
{
    qsizetype found = -1;
    qsizetype listsBefore = 0;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const Token &token = tokens[index];
        if (token.isAnyOf({"join", "union", "group"}))
            return -1;
        if (found < 0 && token.is("select") &&
            !(tokens.value(index + 1).is("*") && tokens.value(index + 2).is("from")))
            ++listsBefore;
        const qsizetype name = index + (tokens.value(index + 3).is(".") ? 4 : 2);
        if (!token.is("coalesce") || !tokens.value(name + 1).is(",") ||
            tokens.value(name).name().compare(column, Qt::CaseInsensitive) != 0)
            continue;
        if (found >= 0)
            return -1;
        found = name;
    }
    // Its own FROM must be a table or an earlier CTE.
    const bool readsASubquery = findTokens(tokens, tokenize("from (")) >= 0;
    return listsBefore == 1 && !readsASubquery ? found : -1;
}

/// As a SELECT; empty if it has Jinja beyond its config and its one input.
QString renderedOver(const QString &text, const QString &relation)
{
    static const QRegularExpression call(R"(\A\{\{-?\s*(config|ref|source)\s*\()");
    QList<TextEdit> edits;
    for (const Token &token : tokenize(text, Jinja::Present)) {
        if (token.kind != TokenKind::JinjaTag && token.kind != TokenKind::JinjaValue)
            continue;
        const QString name = call.match(token.text).captured(1);
        if (name.isEmpty())
            return {};
        edits << TextEdit{token.begin, token.end(), name == "config" ? QString() : relation};
    }
    return edited(text, edits);
}

std::optional<Draft> draftFor(Case &subject, const Asset &model, const FilledColumn &filled, bool isInFull)
{
    static const QRegularExpression plain(R"(\A[a-z_][a-z0-9_]*\z)");
    const auto found = nodeOf(model, *subject.around.estate);

    if (!found || found->node->resourceType != "model" || found->node->parents.size() != 1 ||
        found->node->package != found->project->dbt.name)
        return std::nullopt;
    const auto file = DeployedText::read(found->project->settings, found->node->file);
    const Tokens tokens = file ? tokenize(file->text, Jinja::Present) : Tokens();
    const qsizetype at = coalescedAt(tokens, filled.column);
    if (at < 0 || std::ranges::any_of(tokens, [&](const Token &token) {
            return token.name().compare(filled.movedTo, Qt::CaseInsensitive) == 0;
        }))
        return std::nullopt;

    if (!isInFull)
        return Draft{.assets = {model.id}};
    const auto origin = subject.table();
    if (!origin)
        return std::nullopt;
    const QString other =
        (tokens[at - 1].is(".") ? tokens[at - 2].text + '.' : QString()) +
        (filled.movedTo.contains(plain) ? filled.movedTo : origin->dialect().identifier(filled.movedTo));
    const QString value = convertedExactly(other, filled.divisor);
    const QString text = edited(file->text, {{tokens[at].end(), tokens[at].end(), ", " + value}});
    Draft draft{.title = Tr::tr("Make %1 read %2 too").arg(model.name, filled.movedTo),
                .summary =
                    Tr::tr("Where %1 is null, %2 takes `%3` before its default: %4 is %5.")
                        .arg(filled.column, model.name, value, filled.movedTo, scaleText(filled.divisor)),
                .assets = {model.id},
                .project = found->project->settings.path,
                .changes = {file->changedTo(text)}};
    const QString select = renderedOver(text, origin->relation());
    if (const auto table = select.isEmpty() ? Error() : subject.tableOf(model)) {
        const Token alias =
            tokens.value(closingParenthesis(tokens, at - (tokens[at - 1].is(".") ? 3 : 1)) + 2);
        draft.preview = previewOf(*table, select, {table->info.column(alias.name()).value_or(Column())});
    }
    return draft;
}

} // namespace

std::optional<Draft> draftModelDiff(Case &subject, const FilledColumn &filled, bool isInFull)
{
    if (!filled.isToColumn || filled.filler != "null")
        return std::nullopt;
    const QString &root = subject.incident.asset.id;
    QList<Asset> models = subject.graph().children(subject.origin().id);
    if (const QSet<QString> above = subject.graph().ancestors(root); root != subject.origin().id)
        models.removeIf([&](const Asset &model) { return model.id != root && !above.contains(model.id); });
    return models.size() == 1 ? draftFor(subject, models.first(), filled, isInFull) : std::nullopt;
}

} // namespace plumbline::moved_field
