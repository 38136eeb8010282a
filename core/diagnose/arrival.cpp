#include "diagnose/arrival.h"

#include "diagnose/dbt_edits/load_column.h"

namespace plumbline {
namespace {

/// `rows` gives load_mark, stamp, and whether the row is built and whether it is in question.
Result<std::optional<Arrival>> countLate(const DamagedModel &model, const Column &watermark,
                                         const LoadColumn &load, const QString &rows)
{
    const auto edge = [&](const char *figure) {
        return valueLiteral(model.gaps.figures.value(figure), watermark, model.warehouse->dialect());
    };
    QString query = QString(R"(with plumbline_landed as (
%1
),
plumbline_loads as (
    select load_mark,
        max(max(case when built = 1 then stamp end))
            over (order by load_mark rows between unbounded preceding and 1 preceding) as newest_before
    from plumbline_landed
    where load_mark is not null
    group by load_mark
)
select count(*) as late_rows,
    count(distinct load_mark) as late_loads,
    min(load_mark) as first_load,
    (select count(*) from plumbline_loads) as all_loads
from plumbline_landed
join plumbline_loads using (load_mark)
where in_question = 1 and stamp <= newest_before and stamp between %2 and %3)")
                        .arg(rows, edge("damaged_from"), edge("damaged_to"));
    if (model.staging)
        query = model.staging->onceBuilt(query);
    TRY_LET(figures, model.warehouse->select(query));
    if (figures.count("all_loads") < 2) // The loader rewrites the whole table, so its mark dates nothing.
        return std::nullopt;
    return Arrival{load.column.name, query, figures};
}

/// Row for row, the very rows that are missing can be dated.
Result<std::optional<Arrival>> ofMissingRows(const DamagedModel &model, const Column &watermark,
                                             const QList<SimpleSelect> &chain)
{
    const QString &expected = model.comparison.sql.expected;
    TRY_LET(load, findLoadColumn(model));
    const auto edits = load ? carryThrough(*load, expected, chain, chain) : std::nullopt;
    if (!load || !edits || !model.comparison.keysIdentifyRows || load->column.name == watermark.name)
        return std::nullopt;
    const QString rows =
        QString(
            R"(    select max(load_mark) as load_mark, max(stamp) as stamp, max(built) as built, 1 - max(built) as in_question
    from (
        select %1, %2 as load_mark, %3 as stamp, 0 as built from (
%4
        ) as loaded
        union all
        select %1, null, null, 1 from %5
    ) as both_sides
    group by %6)")
            .arg(keyColumns(model.comparison), load->sql,
                 model.warehouse->dialect().identifier(watermark.name), edited(expected, *edits),
                 model.comparison.tableName, keyNames(model.comparison));
    return countLate(model, watermark, *load, rows);
}

/// Through a join, only whether an input with the watermark's column got late rows in that period.
Result<std::optional<Arrival>> ofInputs(const DamagedModel &model, const Column &watermark)
{
    std::optional<Arrival> best;
    for (const QString &id : model.node->parents) {
        const DbtNode *input = model.project->dbt.node(id);
        if (!input || input->relationName.isEmpty())
            return std::nullopt;
        TRY_LET(table, model.warehouse->describe(input->relation));
        const auto stamp = table.column(watermark.name);
        const auto load = loadColumnOf(table, *input, model.warehouse->dialect());
        if (!stamp)
            continue;
        if (!load || load->column.name == stamp->name)
            return std::nullopt;
        const QString rows =
            QString("    select %1 as load_mark, %2 as stamp, 1 as built, 1 as in_question from %3")
                .arg(load->sql, model.warehouse->dialect().identifier(stamp->name), load->inputName);
        TRY_LET(arrival, countLate(model, watermark, *load, rows));
        if (!arrival)
            return std::nullopt;
        if (!best || arrival->figures.count("late_rows") > best->figures.count("late_rows"))
            best = arrival;
    }
    return best;
}

} // namespace

Result<std::optional<Arrival>> readArrival(const DamagedModel &model, const Column &watermark)
{
    if (model.comparison.sql.aggregates) // Its watermark is a bucket of the input's, not the input's own.
        return std::nullopt;
    const auto chain = readRowForRow(tokenize(model.comparison.sql.expected));
    return chain ? ofMissingRows(model, watermark, *chain) : ofInputs(model, watermark);
}

} // namespace plumbline
