#include "diagnose/dbt_edits/new_column.h"

#include "base/files.h"
#include "sql/tokens.h"

#include <QSet>

#include <algorithm>

namespace plumbline {
namespace {

enum class Stars { None, PassColumnsOn, CombineTables };

/// Whether the query around the token at `at` joins or stacks tables, where a new column may clash or not
/// fit.
bool combinesTables(const Tokens &tokens, qsizetype at)
{
    const int depth = tokens[at].depth;
    const auto isOutside = [&](const Token &token) { return token.depth < depth; };
    const auto begin =
        std::find_if(std::make_reverse_iterator(tokens.begin() + at), tokens.rend(), isOutside).base();
    return std::any_of(
        begin, std::find_if(tokens.begin() + at, tokens.end(), isOutside), [&](const Token &token) {
            return token.depth == depth && token.isAnyOf({"join", "union", "except", "intersect"});
        });
}

Stars starsIn(const DbtNode &model, const Project &project)
{
    const auto file = readFile(project.settings.folder + '/' + model.file, mebibyte);
    const Tokens tokens = tokenize(file ? decodeText(*file) : QString(), Jinja::Present);
    Stars stars = Stars::None;
    for (qsizetype at = 1; at < tokens.size(); ++at) {
        if (tokens[at].is("*") && tokens[at - 1].isAnyOf({"select", "distinct", ",", "."}))
            stars = std::max(stars, combinesTables(tokens, at) ? Stars::CombineTables : Stars::PassColumnsOn);
    }
    return stars;
}

} // namespace

bool canGainColumn(const DbtNode &model, const Project &project)
{
    QSet<QString> gaining = {model.id};
    for (QList<const DbtNode *> pending = {&model}; !pending.isEmpty();) {
        const DbtNode &parent = *pending.takeLast();
        if (parent.hasFixedColumns)
            return false;
        for (const DbtNode &child : project.dbt.nodes) {
            if (child.resourceType != "model" || !child.parents.contains(parent.id) ||
                gaining.contains(child.id))
                continue;
            const Stars stars = starsIn(child, project);
            if (stars == Stars::CombineTables)
                return false;
            if (stars == Stars::PassColumnsOn) {
                gaining << child.id;
                pending << &child;
            }
        }
    }
    return true;
}

} // namespace plumbline
