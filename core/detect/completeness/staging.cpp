#include "detect/completeness/staging.h"

#include "base/tr.h"
#include "detect/completeness/incremental_sql.h"
#include "detect/completeness/model_text.h"
#include "sql/select_reader.h"

namespace plumbline {
namespace {

/// A model that is read along several paths is written out for each.
constexpr qsizetype longestStagedSelect = 100'000;

bool isAliasAt(const Tokens &tokens, qsizetype at)
{
    return at < tokens.size() && tokens[at].isName() &&
           !tokens[at].isAnyOf({"where",   "join",   "inner",     "left",    "right",  "full",   "cross",
                                "natural", "asof",   "semi",      "anti",    "on",     "using",  "group",
                                "order",   "having", "window",    "qualify", "limit",  "offset", "fetch",
                                "union",   "except", "intersect", "minus",   "lateral"});
}

QString withSelectFor(QString sql, const DbtNode &model, const QString &select)
{
    const Tokens tokens = tokenize(sql);
    const Tokens name = tokenize(model.relationName);
    QList<qsizetype> places;
    for (qsizetype at = findTokens(tokens, name); at >= 0; at = findTokens(tokens, name, at + name.size())) {
        if (at == 0 || !tokens[at - 1].is("."))
            places.prepend(at);
    }
    const QString &alias = name.last().text;
    for (const qsizetype at : std::as_const(places)) {
        const qsizetype next = at + name.size();
        QString text = "(\n" + select + "\n)" + (isAliasAt(tokens, next) ? QString() : " as " + alias);
        if (next < tokens.size() && tokens[next].is(".")) // It qualifies a column.
            text = alias;
        sql.replace(tokens[at].begin, tokens[next - 1].end() - tokens[at].begin, text);
    }
    return sql;
}

Result<QString> stagedSelectOf(const DbtNode &model, const DbtProject &project)
{
    if (model.incremental) {
        TRY_LET(sql, deriveIncrementalSql(model, project));
        return sql.expected;
    }
    TRY_LET(sql, plainModelSql(model, project));
    if (const QString clock = clockFunction(tokenize(sql)); !clock.isEmpty())
        return Error{Tr::tr("its result changes from run to run, as it uses %1").arg(clock)};
    return sql.endsWith(';') ? sql.chopped(1) : sql;
}

} // namespace

Staging::Staging(const DbtNode &model, const DbtProject &project, Keeper keepsUp)
    : m_project(&project), m_keepsUp(std::move(keepsUp)), m_relations({model.relation})
{
    m_visited.insert(model.id, false);
    visitParents(model);
}

QString Staging::onceBuilt(QString sql) const
{
    for (const auto &[model, select] : m_selects)
        sql = withSelectFor(sql, *model, select);
    return sql;
}

bool Staging::visitParents(const DbtNode &node)
{
    bool canChange = false;
    for (const QString &id : node.parents) {
        const DbtNode *parent = m_project->node(id);
        if (parent && !m_visited.contains(id)) {
            m_visited.insert(id, false);
            const bool changes = visit(*parent);
            m_visited.insert(id, changes);
        }
        canChange |= m_visited.value(id);
    }
    return canChange;
}

bool Staging::visit(const DbtNode &node)
{
    // An ephemeral model is compiled into those that read it.
    if (node.relationName.isEmpty())
        return visitParents(node);
    m_relations << node.relation;
    if (node.resourceType != "model")
        return false;
    const bool isView = node.materialized == "view";
    if (!visitParents(node) && isView)
        return false;

    Result<QString> select = stagedSelectOf(node, *m_project);
    if (select && node.incremental && !m_keepsUp(node))
        select = Error{Tr::tr("its table is not known to follow its SELECT")};
    if (select)
        select = onceBuilt(*select);
    if (select && select->size() > longestStagedSelect)
        select = Error{Tr::tr("its SQL, with that of the models before it, is too long")};
    if (!select) {
        m_obstacles << Tr::tr("What %1 will hold cannot be told: %2.").arg(node.name, select.error().message);
        return false;
    }
    m_selects.emplace_back(&node, *select);
    if (!isView)
        m_tables << node.name;
    return true;
}

} // namespace plumbline
