#include "base/text.h"
#include "base/tr.h"
#include "detect/picks/column_names.h"
#include "detect/picks/planning.h"

namespace plumbline {
namespace {

/// On rows older than any fault that may be under way. The error says why it is no key.
Result<qint64> probeKey(const Column &column, const TableAccess &access, const ProbedRows &rows)
{
    const QString name = access.dialect().identifier(column.name);
    const QString older = "case when " + rows.age + " = 0 then " + name + " end";
    TRY_LET(found, access.warehouse.select("select count(" + older + ") as row_count,\n    count(distinct " +
                                           older + ") as key_count" + rows.from));
    if (const qint64 surplus = found.count("row_count") - found.count("key_count"); surplus > 0)
        return Error{
            Tr::tr("But it repeats in %1. If it should not, declare it as `key`.").arg(rowsText(surplus))};
    if (found.count("row_count") < 10)
        return Error{Tr::tr("But there are too few rows to tell.")};
    return found.count("row_count");
}

bool looksLikeTime(const TableInfo &table, const Column &column)
{
    return std::ranges::count(timeCandidates(table, {}) + changeTimeCandidates(table), column.name,
                              &Pick::column) > 0;
}

void takeKey(Plan &plan, const QStringList &columns, const QString &reason)
{
    plan.key = columns;
    for (const QString &column : columns)
        plan.picks << Pick{"key", column, true, reason};
}

} // namespace

void pickKey(Plan &plan, const TableMonitor &monitor, const TableAccess &access, const ProbedRows &rows)
{
    QStringList hinted;
    for (const QString &name : monitor.hints.key)
        hinted << access.table.column(name).value_or(Column()).name;
    // The project says that it is unique, so a repeat is a finding, and no reason to doubt the pick.
    if (!hinted.isEmpty() && !hinted.contains(QString()))
        return takeKey(plan, hinted, Tr::tr("It is the `unique_key`, or is tested to be unique."));

    // A surrogate that the engine enforces hides a double load, so a key that it does not enforce comes
    // first.
    const QList<QStringList> &enforced = access.table.uniqueKeys;
    const auto rank = [&](const Column &column) { return keyRank(column, access.table.relation.table); };
    QList<Column> named = access.table.columns;
    // The mere end of a table's name is too weak a hint to set against a key that is enforced.
    named.removeIf([&](const Column &column) {
        return !rank(column) || enforced.contains(QStringList{column.name}) ||
               (rank(column) > 0 && !enforced.isEmpty());
    });
    std::ranges::stable_sort(named, {}, rank);
    for (const Column &column : std::as_const(named)) {
        const QString reason = Tr::tr("It is named as the table's key.") + ' ';
        const auto probed = probeKey(column, access, rows);
        if (probed) {
            plan.isKeyGuessed = true;
            return takeKey(plan, {column.name},
                           reason + Tr::tr("It is unique in %1.").arg(rowsText(*probed)));
        }
        plan.picks << Pick{"key", column.name, false, reason + probed.error().message};
    }
    if (!enforced.isEmpty())
        return takeKey(plan, enforced.first(), Tr::tr("The warehouse enforces it."));

    constexpr qint64 rowsBeyondChance = 1000;
    const Column first = access.table.columns.value(0);
    const bool mayBeKey = (first.kind == ColumnKind::Integer || first.kind == ColumnKind::Text) &&
                          named.isEmpty() && rows.time && first.name != plan.time.column &&
                          first.name != plan.loadTime.column && !isNamedAsAmount(first) &&
                          !isBookkeeping(first) && !looksLikeTime(access.table, first);
    if (const auto probed = mayBeKey ? probeKey(first, access, rows) : Error();
        probed && *probed >= rowsBeyondChance) {
        plan.isKeyGuessed = true;
        takeKey(plan, {first.name},
                Tr::tr("It is the first column, and unique in %1.").arg(rowsText(*probed)));
    }
}

} // namespace plumbline
