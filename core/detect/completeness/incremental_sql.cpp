#include "detect/completeness/incremental_sql.h"

#include "base/tr.h"
#include "detect/completeness/model_text.h"
#include "sql/select_reader.h"

namespace plumbline {
namespace {

/// Joins the SQL around the blocks, with `spell(block)` in the place of each.
QString withBlocks(const QStringList &around, const ModelSource &source,
                   const std::function<QString(const IncrementalBlock &)> &spell)
{
    QStringList lines = {around.first()};
    for (qsizetype index = 0; index < source.blocks.size(); ++index)
        lines << spell(source.blocks[index]) << around[index + 1];
    lines.removeAll(QString());
    QString sql = lines.join('\n');
    if (sql.endsWith(';'))
        sql.chop(1);
    return sql;
}

bool readsTable(const Tokens &query, const Relation &table)
{
    const auto names = [](const Token &token, const QString &name) {
        return token.isName() && token.name().compare(name, Qt::CaseInsensitive) == 0;
    };
    for (qsizetype at = 0; at + 2 < query.size(); ++at) {
        if (names(query[at], table.schema) && query[at + 1].is(".") && names(query[at + 2], table.table))
            return true;
    }
    return false;
}

QStringList watermarkCandidates(const ModelSource &source)
{
    QStringList insideMax;
    QStringList others;
    for (const IncrementalBlock &block : source.blocks) {
        for (const Tokens &term : block.newnessTerms()) {
            qsizetype maxEnd = 0;
            for (qsizetype at = 0; at + 1 < term.size(); ++at) {
                if (term[at].is("max") && term[at + 1].is("("))
                    maxEnd = closingParenthesis(term, at + 1);
                const bool isColumn = term[at].isName() && !term[at + 1].isAnyOf({"(", "."}) &&
                                      (at == 0 || !term[at - 1].is("::"));
                if (isColumn && at < maxEnd)
                    insideMax << term[at].name();
                else if (isColumn && term[at + 1].isAnyOf({">", ">=", "::"}))
                    others << term[at].name();
            }
        }
    }
    return insideMax + others;
}

} // namespace

Result<IncrementalSql> deriveIncrementalSql(const DbtNode &model, const DbtProject &project)
{
    if (!model.incremental || model.relationName.isEmpty())
        return Error{Tr::tr("it is not an incremental model with a table")};
    const IncrementalConfig &config = *model.incremental;
    if (config.language == "python")
        return Error{Tr::tr("it is a Python model")};
    if (config.strategy == "microbatch")
        return Error{Tr::tr("it is a microbatch model, whose filter dbt writes for each batch")};
    if (config.hookChangesRows)
        return Error{Tr::tr("a hook deletes or changes rows of its table")};
    if (!config.incrementalMacro.isEmpty())
        return Error{Tr::tr("its macro %1 calls is_incremental() itself").arg(config.incrementalMacro)};

    TRY_LET(source, readModelSource(config.rawCode));
    TRY_LET(around, sqlAroundBlocks(source, model, project));
    IncrementalSql sql{.source = source, .watermarkCandidates = watermarkCandidates(source)};
    sql.unfiltered = withBlocks(around, source, [](const IncrementalBlock &) { return QString(); });
    sql.filtered = withBlocks(
        around, source, [&](const IncrementalBlock &block) { return blockSql(source, block.body, model); });

    const Tokens unfiltered = tokenize(sql.unfiltered);
    if (readsTable(unfiltered, model.relation))
        return Error{Tr::tr("it reads its own table outside its is_incremental() blocks")};
    if (const QString clock = clockFunction(unfiltered); !clock.isEmpty())
        return Error{Tr::tr("its result changes from run to run, as it uses %1").arg(clock)};

    sql.aggregates = aggregates(unfiltered);
    sql.expected = withBlocks(around, source, [&](const IncrementalBlock &block) {
        QStringList terms;
        for (const Tokens &term : block.deliberateTerms())
            terms << blockSql(source, term, model);
        return terms.isEmpty() ? QString() : block.body.first().text + ' ' + terms.join(" and ");
    });
    // The first build took rows that later ones leave out, so no one SELECT gives the totals.
    if (sql.expected != sql.unfiltered && (sql.aggregates || usesWindows(unfiltered)))
        return Error{Tr::tr("it aggregates, and only its incremental builds leave some rows out on purpose")};
    return sql;
}

} // namespace plumbline
