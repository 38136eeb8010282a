#include "base/tr.h"
#include "detect/picks/column_names.h"
#include "detect/picks/labels.h"
#include "detect/picks/late_filling.h"

namespace plumbline {
namespace {

constexpr qsizetype mostSegmentsProbed = 3;
constexpr qsizetype mostPickedValues = 20;

QList<Pick> segmentCandidates(const TableInfo &table, const ColumnHints &hints)
{
    QList<Pick> candidates;
    for (const QString &name : hints.categories) {
        if (const auto column = table.column(name))
            candidates << Pick{"segment", column->name, true, Tr::tr("It has an `accepted_values` test.")};
    }
    QList<Column> named = table.columns;
    named.removeIf([&](const Column &column) {
        return !segmentRank(column) || std::ranges::count(candidates, column.name, &Pick::column) > 0;
    });
    std::ranges::stable_sort(named, {}, segmentRank);
    for (const Column &column : std::as_const(named))
        candidates << Pick{"segment", column.name, true, Tr::tr("It is named as a category.")};
    return candidates.mid(0, mostSegmentsProbed);
}

/// How many values it has. The error says why they make no segments.
Result<qsizetype> probeSegment(Plan &plan, const Column &column, const TableAccess &access,
                               const ProbedRows &rows)
{
    if (column.isPersonal)
        return Error{Tr::tr("But it is personal, and a segment's labels are kept for good.")};
    TRY_LET(groups, access.warehouse.select("select " +
                                            access.dialect().text(access.dialect().identifier(column.name)) +
                                            " as segment,\n    count(case when " + rows.age +
                                            " = 0 then 1 end) as older,\n    count(case when " + rows.age +
                                            " = 2 then 1 end) as newest" + rows.from +
                                            QString("\ngroup by 1\nlimit %1").arg(mostPickedValues + 1)));
    const qsizetype count = groups.rows.size();
    if (count < 2 || count > mostPickedValues)
        return Error{count < 2 ? Tr::tr("But it has fewer than 2 values.")
                               : Tr::tr("But it has more than %1 values.").arg(mostPickedValues)};

    // Labels go into the ledger, from which nothing can be erased.
    if (std::ranges::any_of(groups.rows, [](const QStringList &group) { return looksPersonal(group[0]); }))
        return Error{Tr::tr("But a value looks like an email address, an account, card or phone number, or "
                            "free text, and a segment's labels are kept for good.")};

    // Where new rows are pending and later complete, the newest bucket would always look wrong.
    double older = 0;
    double newest = 0;
    for (const QStringList &group : groups.rows) {
        older += group[1].toDouble();
        newest += group[2].toDouble();
    }
    if (isNamedAsProgress(column) && older > 0 &&
        std::ranges::any_of(groups.rows, [&](const QStringList &group) {
            return isClearlyAbove(group[2].toDouble(), newest, group[1].toDouble() / older);
        }))
        return Error{
            Tr::tr("But new rows have other values than old ones, so it seems to change after they land.")};
    const auto nulls =
        std::ranges::find_if(groups.rows, [](const QStringList &group) { return group[0].isNull(); });
    if (nulls != groups.rows.end() && older > 0 &&
        hasMoreGaps(nulls->at(2).toDouble(), newest, nulls->at(1).toDouble() / older)) {
        TRY_LET(verdicts, judgeGaps({ColumnGaps{.column = column}}, access, rows));
        if (const QString why = verdicts.first().whyFilledLater; !why.isEmpty()) {
            plan.isThin = true;
            return Error{Tr::tr("But it seems to be filled in later.") + ' ' + why};
        }
    }
    return count;
}

} // namespace

void pickSegment(Plan &plan, const TableMonitor &monitor, const TableAccess &access, const ProbedRows &rows)
{
    for (Pick pick : segmentCandidates(access.table, monitor.hints)) {
        const auto values =
            probeSegment(plan, access.table.column(pick.column).value_or(Column()), access, rows);
        pick.isTaken = bool(values);
        pick.reason += ' ' + (values ? Tr::tr("It has %1 values.").arg(*values) : values.error().message);
        plan.picks << pick;
        if (values) {
            plan.by = {pick.column};
            return;
        }
    }
}

} // namespace plumbline
