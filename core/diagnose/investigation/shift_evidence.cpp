#include "diagnose/investigation/shift_evidence.h"
#include "base/text.h"
#include <cmath>

namespace plumbline {

namespace {

/// Rounded to four digits, which each engine gives alike.
void addMean(QStringList &items, Evidence &evidence, const ProbedTable &table, const QString &figure,
             double mean, const QString &sql)
{
    const double scale =
        std::pow(10, std::clamp(3 - std::floor(std::log10(std::abs(mean) + 1e-9)), 0.0, 6.0));
    const QString times = decimalText(scale);
    items << table.dialect().approximate(table.dialect().floor(sql + " * " + times + " + 0.5")) + " / " +
                 times + " as " + figure;
    if (mean != 0 && std::isfinite(mean))
        evidence.figures.insert(figure, decimalText(std::floor(mean * scale + 0.5) / scale));
}

} // namespace

Evidence evidenceOf(const Shift &shift, const Profile &profile, const ProbedTable &table)
{
    Evidence evidence{.summary = shift.sentence(), .connection = table.asset.connection};
    if (shift.kind == Shift::Kind::Rows) {
        evidence.query =
            "select count(*) as row_count" + table.from({table.within(profile.window.settled())});
        return evidence;
    }
    const QString name = table.quoted(shift.column);
    const QString inSegment = table.within(shift.segment);
    QStringList items;
    for (const Phase phase : {Phase::Before, Phase::After}) {
        const QString suffix = phase == Phase::Before ? "_before" : "_since";
        const QString rows =
            allOf({table.within(phase == Phase::Before ? profile.baseline : profile.window.damaged)});
        const auto count = [&](const char *figure, const QString &condition, double counted) {
            items << countIf(allOf({rows, condition})) + " as " + figure + suffix;
            evidence.figures.insert(figure + suffix, QString::number(qRound64(counted)));
        };
        const ColumnTally tally = profile.tally(phase, shift.column, shift.segment);
        count("rows", {}, profile.rows(phase, shift.isOfVolume() ? Segment() : shift.segment));
        if (shift.kind == Shift::Kind::Segment)
            count("in_segment", inSegment, profile.rows(phase, shift.segment));
        else if (shift.kind == Shift::Kind::Nulls)
            count("nulls", name + " is null", tally.nulls);
        else if (shift.kind == Shift::Kind::Defaults)
            count("defaults", table.isDefault(shift.column), tally.defaults);
        else
            addMean(items, evidence, table, "mean" + suffix, tally.mean(),
                    "avg(case when " + allOf({rows, hasValue(table, shift.column)}) + " then " +
                        table.dialect().approximate(name) + " end)");
    }
    evidence.query = "select " + items.join(",\n    ") +
                     table.from({table.within(Period{profile.baseline.from, {}}),
                                 shift.isOfVolume() ? QString() : inSegment});
    return evidence;
}

Result<std::optional<Bracket>> bracketShiftIn(const ProbedTable &table, const Window &window,
                                              const Shift &shift)
{
    const QString scope = table.within(shift.segment);
    switch (shift.kind) {
    case Shift::Kind::Nulls:
        return bracketOnset(table, window, scope, indicator(table.quoted(shift.column) + " is null"));
    case Shift::Kind::Defaults:
        return bracketOnset(table, window, scope, indicator(table.isDefault(shift.column)));
    case Shift::Kind::Mean:
        if (shift.isOfNewSegment)
            return bracketOnset(table, window, {}, indicator(scope));
        return bracketOnset(
            table, window, allOf({scope, hasValue(table, shift.column)}),
            // Which side of the old mean a value is on, as one outlier would outweigh all the others.
            indicator(table.quoted(shift.column) + " > " + QString::number(shift.before, 'g', 12)));
    case Shift::Kind::Segment:
        return bracketOnset(table, window, {}, indicator(scope));
    case Shift::Kind::Rows:
        break;
    }
    return std::nullopt;
}

QString hasValue(const ProbedTable &table, const Column &column)
{
    const QString isDefault = table.isDefault(column);
    return isDefault.isEmpty() ? table.quoted(column) + " is not null" : "not (" + isDefault + ')';
}

} // namespace plumbline
