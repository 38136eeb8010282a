#include "diagnose/amounts.h"

#include "detect/picks/column_names.h"

namespace plumbline {

std::optional<Amount> amountOf(const ProbedTable &table, const Surroundings & /*around*/)
{
    std::optional<Column> column = table.info.column(table.state.plan.amount);
    if (const auto named = std::ranges::find_if(table.info.columns, isNamedAsAmount);
        !column && named != table.info.columns.end())
        column = *named;
    if (!column || !column->isNumber())
        return std::nullopt;
    return Amount{table.dialect().summable(table.quoted(*column), column->kind),
                  column->kind,
                  column->name,
                  {},
                  {column->name}};
}

} // namespace plumbline
