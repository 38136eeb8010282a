#include "diagnose/investigation/sequences.h"

#include "base/text.h"
#include "detect/picks/column_names.h"
#include "diagnose/investigation/column_roles.h"

#include <QRegularExpression>
#include <cmath>

namespace plumbline {

namespace {

QString gapsSql(const ProbedTable &table, const Column &column, const QString &by, const Period &period)
{
    const QString name = table.quoted(column);
    return "select sum(span - numbers) as damaged_rows, sum(numbers) as checked_rows\nfrom (select max(" +
           name + ") - min(" + name + ") + 1 as span, count(distinct " + name + ") as numbers" +
           table.from({table.within(period)}) + (by.isEmpty() ? QString() : "\ngroup by " + by) +
           ") as sequences";
}

Result<std::optional<RowSequence>> readSequence(const ProbedTable &table, const Profile &profile,
                                                const Column &column, const QString &by)
{
    // The loss may have begun some days before it was noticed.
    const QDateTime sound = std::min(profile.baseline.until, profile.window.damaged.from.addDays(-5));
    // Several days, as numbers may jump from one load to the next.
    const QDateTime earlier = sound.addDays(-3);
    TRY_LET(before, table.probe(gapsSql(table, column, by, {earlier, sound})));
    const double numbers = before.number("checked_rows");
    if (numbers < 20 || numbers < 0.95 * profile.inflow.rowsIn({earlier, sound}) ||
        before.number("damaged_rows") > numbers / 5)
        return std::nullopt;
    TRY_LET(after, table.probe(gapsSql(table, column, by, {sound, profile.window.damaged.until})));
    const double usual = before.number("damaged_rows") / numbers * after.number("checked_rows");
    const qint64 gaps = std::max<qint64>(0, qRound64(after.number("damaged_rows") - usual));
    return RowSequence{column,
                       gaps,
                       usual == 0,
                       after.query,
                       after.count("checked_rows"),
                       gapsSql(table, column, by, profile.window.damaged),
                       after.evidence(Tr::tr("%1 counts the rows one after another. Since the onset it skips "
                                             "%2 of its numbers, against %3 on three earlier days.")
                                          .arg(column.name, groupedText(after.count("damaged_rows")),
                                               groupedText(before.count("damaged_rows")))),
                       by,
                       {sound, profile.window.damaged.until}};
}

/// Its values lie above the old ones, and no wider apart, as a counter's do whatever it is called.
bool hasMovedOn(const Column &column, const ProbedTable &table, const Profile &profile)
{
    const ColumnTally before = profile.tally(Phase::Before, column);
    const ColumnTally after = profile.tally(Phase::After, column);
    return column.name != table.state.plan.time.column &&
           std::ranges::count(table.key, column.name, &Column::name) == 0 &&
           after.mean() > before.mean() + 1.5 * std::sqrt(before.variance()) &&
           after.variance() < 2 * before.variance();
}

} // namespace

Result<std::optional<RowSequence>> findSequence(const ProbedTable &table, const Profile &profile)
{
    static const QRegularExpression counter(
        "(^|_)(seq|sequence|offset|serial|counter|no|nr|num|number)(_|$)");
    QList<Column> candidates = table.info.columns;
    const auto isCounter = [&](const Column &column) {
        return wordsOfName(column.name).contains(counter) || hasMovedOn(column, table, profile);
    };
    candidates.removeIf([&](const Column &column) {
        return column.kind != ColumnKind::Integer ||
               !(isCounter(column) || keyRank(column, table.info.relation.table) ||
                 std::ranges::count(table.key, column.name, &Column::name) > 0 ||
                 column.name == table.info.columns.first().name);
    });
    std::ranges::stable_partition(candidates, isCounter);
    const auto feeder = std::ranges::find_if(profile.dimensions, isNamedAsFeeder);
    std::optional<RowSequence> best;
    for (const Column &column : candidates.mid(0, 2)) {
        TRY_LET(found, readSequence(table, profile, column, {}));
        for (const Column &by :
             feeder == profile.dimensions.end() ? profile.dimensions.mid(0, 4) : QList{*feeder}) {
            if (!found && isCounter(column)) {
                TRY_LET(grouped, readSequence(table, profile, column, table.quoted(by)));
                found = grouped;
            }
        }
        if (found && (!best || found->gaps > best->gaps))
            best = found;
    }
    return best;
}

Result<bool> areGapsCutOffEnds(const ProbedTable &table, const RowSequence &sequence)
{
    constexpr qint64 longestRunByChance = 12;
    const QString name = table.quoted(sequence.column);
    const QString over = ") over (" +
                         (sequence.by.isEmpty() ? QString() : "partition by " + sequence.by + ' ') +
                         "order by " + name + ") - ";
    const QString stamp = table.loadTime ? table.loadTime->epochSeconds() : QString("0");
    TRY_LET(probe,
            table.probe("select " + countIf("step > 1") + " as gap_count, " +
                        countIf("step > 1 and pause > 600") + " as between_loads,\n    " +
                        countIf("step = 1") + " as step_count, " + countIf("step = 1 and pause > 600") +
                        " as steps_between_loads\nfrom (select lead(" + name + over + name +
                        " as step,\n    " + (table.loadTime ? "lead(" + stamp + over + stamp : stamp) +
                        " as pause" + table.from({table.within(sequence.period)}) + ") as steps"));
    const qint64 gaps = probe.count("gap_count");
    const bool hasLoads =
        table.loadTime && probe.count("steps_between_loads") * 2 < probe.count("step_count");
    return hasLoads && probe.count("steps_between_loads") > 0 ? probe.count("between_loads") * 10 >= gaps * 9
                                                              : sequence.gaps > longestRunByChance * gaps;
}

} // namespace plumbline
