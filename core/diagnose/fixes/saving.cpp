#include "diagnose/fixes/saving.h"

namespace plumbline {

HoldingTable::HoldingTable(const ProbedTable &table, const Incident &incident)
{
    // PostgreSQL cuts a name at 63 bytes, and MySQL refuses one over 64.
    constexpr qsizetype longestStem = 40;
    Relation relation = table.info.relation;
    relation.table = relation.table.left(longestStem) + "_saved_" + incident.id.toLower().remove('-');
    name = table.dialect().relation(relation);
}

PlanStep HoldingTable::saving(const ProbedTable &table, const QString &condition) const
{
    return {Tr::tr("Save the rows that will change."),
            "create table " + name + " as\nselect * from " + table.relation() +
                (condition.isEmpty() ? QString() : "\nwhere " + condition) + ';'};
}

} // namespace plumbline
