#include "diagnose/investigation/shift_evidence.h"

namespace plumbline {

Evidence evidenceOf(const Shift &shift, const Profile &profile)
{
    const Probe &probe = shift.kind == Shift::Kind::Rows ? profile.inflow.probe() : profile.probe;
    return {.summary = shift.sentence(), .query = probe.query, .connection = probe.connection};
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
