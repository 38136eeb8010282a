#include "diagnose/moved_field/filling.h"

#include "base/text.h"
#include "detect/copies_sql.h"
#include "detect/picks/labels.h"
#include "diagnose/checks.h"

#include <QRegularExpression>

namespace plumbline::moved_field {

namespace {

bool isCommoner(double share, double usual)
{
    return share > usual + 0.01 && (share > 1.5 * usual || share > usual + 0.1);
}

/// The commonest value since the onset among the rows that meet `condition`, as SQL. Empty if it is rare.
Result<QString> commonestValue(const ProbedTable &table, const Profile &profile, const Shift &shift,
                               const QString &condition)
{
    static const QRegularExpression needlessZeros(R"((\.\d*[1-9])0+\z|\.0+\z)");
    // A default is no person's value.
    if (shift.column.isPersonal && condition.isEmpty())
        return QString();
    const QString name = table.quoted(shift.column);
    TRY_LET(probe, table.probe("select " + table.dialect().text(name) + " as filler, count(*) as row_count" +
                               table.from({table.within(profile.window.damaged), table.within(shift.segment),
                                           name + " is not null", condition}) +
                               "\ngroup by " + name + "\norder by 2 desc\nlimit 1"));
    const double least =
        condition.isEmpty() ? std::max(10.0, 0.1 * profile.rows(Phase::After, shift.segment)) : 1;
    QString value = probe.rows.value("filler");
    if (probe.number("row_count") < least)
        return QString();
    if (!shift.column.isNumber())
        return table.dialect().literal(value);
    return isPlainNumber(value) ? value.replace(needlessZeros, "\\1") : QString();
}

/// The labels, of one dimension, whose rows all held it before.
Segment rightfulRows(const Profile &profile, const Shift &shift)
{
    Segment best;
    for (const Column &dimension : profile.dimensions) {
        Segment found{dimension};
        for (const Segment &segment : profile.segmentsOf(dimension)) {
            const ColumnTally tally = profile.tally(Phase::Before, shift.column, segment);
            if (tally.rows >= 10 &&
                (shift.kind == Shift::Kind::Nulls ? tally.nulls : tally.defaults) >= 0.95 * tally.rows)
                found.labels += segment.labels;
        }
        if (dimension.name != shift.column.name && !found.labels.isEmpty() &&
            (best.isAll() || profile.rows(Phase::Before, found) > profile.rows(Phase::Before, best)))
            best = found;
    }
    return best;
}

/// A segment that has most of the rows moves the whole table. It is told by the others, which have not moved.
Shift narrowed(const Profile &profile, Shift shift, const Segment &rightful)
{
    if (!shift.segment.isAll() || shift.kind == Shift::Kind::Mean)
        return shift;
    const auto shareOf = [&](const ColumnTally &tally) {
        return (shift.kind == Shift::Kind::Nulls ? tally.nulls : tally.defaults) / std::max(1.0, tally.rows);
    };
    const double rise = shift.after - shift.before;
    double mostSpared = 0;
    for (const Column &dimension : profile.dimensions) {
        Segment hit{dimension};
        double spared = 0;
        for (const Segment &segment : profile.segmentsOf(dimension)) {
            const ColumnTally after = profile.tally(Phase::After, shift.column, segment);
            const double own = shareOf(after) - shareOf(profile.tally(Phase::Before, shift.column, segment));
            if (after.rows * rise >= 10 && own < 0.1 * rise)
                spared += after.rows;
            else
                hit.labels += segment.labels;
        }
        if (spared > mostSpared && !hit.labels.isEmpty() && dimension.name != shift.column.name &&
            dimension.name != rightful.column.name) {
            mostSpared = spared;
            shift.segment = hit;
        }
    }
    return shift;
}

QString isEmptyOrFilled(const ProbedTable &table, const Filling &filling)
{
    return filling.isOfNulls() ? filling.isFilled
                               : '(' + filling.isFilled + " or " + table.quoted(filling.column) + " is null)";
}

QString meanOfValues(const ProbedTable &table, const Filling &filling, const QString &condition)
{
    return "avg(case when " + allOf({condition, "not " + ('(' + filling.isFilled + ')')}) + " then " +
           table.dialect().approximate(table.quoted(filling.column)) + " end)";
}

Result<> measureShares(const ProbedTable &table, const Period &damaged, Filling &filling)
{
    const QString before = allOf({table.within(filling.baseline), filling.usualScope});
    const QString since = allOf({table.within(damaged), filling.scope});
    QStringList items = {
        countIf(before) + " as rows_before", countIf(allOf({before, filling.isFilled})) + " as filled_before",
        countIf(allOf({before, isEmptyOrFilled(table, filling)})) + " as empty_before",
        countIf(since) + " as rows_since", countIf(allOf({since, filling.isFilled})) + " as filled_since"};
    if (filling.column.isNumber() && !filling.column.isPersonal)
        items << meanOfValues(table, filling, before) + " as mean_before";
    TRY_LET(probe, table.probe("select " + items.join(",\n    ") +
                               table.from({table.within(Period{filling.baseline.from, damaged.until})})));
    const double rowsBefore = std::max(1.0, probe.number("rows_before"));
    filling.usual = probe.number("filled_before") / rowsBefore;
    filling.usualEmpty = probe.number("empty_before") / rowsBefore;
    filling.usualMean = probe.number("mean_before");
    filling.share =
        probe.count("filled_since") < 3 ? 0 : probe.number("filled_since") / probe.number("rows_since");
    QString summary = Tr::tr("%1 is %2 in %3 of the rows%4, against %5 before.")
                          .arg(filling.column.name, filling.filler, shareText(filling.share),
                               filling.segment.place(), shareText(filling.usual));
    if (!filling.rightful.isAll())
        summary +=
            ' ' +
            Tr::tr("Rows where %1 are left out: they have always held it.").arg(filling.rightful.text());
    filling.evidence = probe.evidence(summary);
    return {};
}

} // namespace

Result<std::optional<Filling>> fillingOf(const ProbedTable &table, const Profile &profile, const Shift &found)
{
    const Segment rightful = found.kind == Shift::Kind::Mean ? Segment() : rightfulRows(profile, found);
    const Shift shift = narrowed(profile, found, rightful);
    static const QRegularExpression standIn(R"(\A(-1|-?9{3,}(\.9+)?)\z)");
    Filling filling{
        .column = shift.column, .segment = shift.segment, .filler = "null", .baseline = profile.baseline};
    if (shift.kind != Shift::Kind::Nulls) {
        const bool isKnown = shift.kind == Shift::Kind::Defaults;
        TRY_LET(value,
                commonestValue(table, profile, shift, isKnown ? table.isDefault(shift.column) : QString()));
        if (value.isEmpty())
            return std::nullopt;
        filling.filler = value;
        filling.looksLikeDefault = isKnown || value.contains(standIn);
    }
    filling.isFilled = table.quoted(shift.column) + (filling.isOfNulls() ? " is " : " = ") + filling.filler;
    filling.rightful = rightful;
    const QString isOwed =
        filling.rightful.isAll() ? QString() : table.dialect().isNotTrue(table.within(filling.rightful));
    filling.scope = shift.segment.isAll() ? isOwed : allOf({table.within(shift.segment), isOwed});
    filling.usualScope = profile.rows(Phase::Before, shift.segment) >= 10 ? filling.scope : isOwed;

    const Window &window = profile.window;
    TRY(measureShares(table, window.damaged, filling));
    if (!isCommoner(filling.share, filling.usual))
        return std::nullopt;
    TRY_LET(bracket, bracketOnset(table, window, filling.usualScope, indicator(filling.isFilled)));
    filling.bracket = bracket;
    filling.since = bracket ? bracket->since(window) : window.damaged;
    if (filling.since.from != window.damaged.from) {
        filling.baseline.until = std::min(filling.baseline.until, filling.since.from);
        TRY(measureShares(table, filling.since, filling));
    }
    // Where only some rows are hit, the first few may stand before the step.
    if (filling.usual == 0)
        filling.since.from = filling.baseline.until;
    return filling;
}

Result<QList<Check>> proofOfRefill(const ProbedTable &table, const Filling &filling)
{
    const QString &name = filling.column.name;
    const QString &connection = table.asset.connection;
    // A reload stamps its rows anew, so they may leave a period that has an end.
    const QDateTime from =
        filling.bracket && filling.usual > 0 ? filling.bracket->firstAfter : filling.since.from;
    const QString scope =
        allOf({table.within(Period{from, table.isByLoadTime() ? QDateTime() : filling.since.until}),
               filling.scope});
    QList<Check> checks = {noneLeft(Tr::tr("%1 has its values again%2").arg(name, filling.segment.place()),
                                    table, scope, isEmptyOrFilled(table, filling), filling.usualEmpty)};
    if (filling.usualMean > 0) {
        const QString mean = meanOfValues(table, filling, {});
        checks << Check{Tr::tr("%1 is in its usual unit").arg(name),
                        connection,
                        "select case when " + mean + " between " + decimalText(filling.usualMean / 3) +
                            " and " + decimalText(filling.usualMean * 3) +
                            " then 0 else 1 end as is_off,\n    " + mean +
                            " as mean_value,\n    count(*) as checked_rows" + table.from({scope}),
                        {"is_off"},
                        {"checked_rows"}};
    }

    TRY_LET(time, table.requireTime());
    TRY_LET(now, table.probe("select count(*) as row_count, max(" + time.epochSeconds() + ") as last_time" +
                             table.from({scope})));
    const QDateTime end = time.momentOf(now.rows.value("last_time"), table.zone).addSecs(1);
    const QString untilNow =
        table.isByLoadTime() || time.holdsDates() ? QString() : table.within(Period{{}, end});
    checks << Check{Tr::tr("No row was lost in the repair"),
                    connection,
                    "select " + rowsShortOf(now.count("row_count")) + " as lost_rows" +
                        table.from({scope, untilNow}),
                    {"lost_rows"}};
    // A replay reloads the other segments too.
    if (!table.key.isEmpty() && table.info.uniqueKeys.isEmpty()) {
        checks << Check{Tr::tr("No row was doubled in the repair"),
                        connection,
                        "select sum(copies - 1) as surplus_rows, count(*) as checked_keys" +
                            fromCopiesBy(table.quoted(table.key),
                                         table.from({table.within(Period{filling.baseline.until, {}})})),
                        {"surplus_rows"},
                        {"checked_keys"}};
    }
    return checks;
}

} // namespace plumbline::moved_field
