#include "diagnose/causes/causes.h"

#include "base/text.h"
#include "diagnose/fixes/rebuild.h"
#include "diagnose/fixes/saving.h"
#include "diagnose/investigation/daily_curve.h"
#include "diagnose/investigation/pairs.h"
#include "diagnose/sizing.h"

#include <cmath>

namespace plumbline {

namespace {

struct ZoneOffset
{
    Seconds by{0};
    Evidence evidence;
    std::optional<Bracket> bracket; ///< By load time.
    QString rows;                   ///< A condition that tells the shifted rows, if one can.
};

/// Zones lie whole quarters of an hour apart, and at most 26 hours.
std::optional<Seconds> zoneOffsetNear(double seconds, double tolerance)
{
    const double step = tolerance < 300 ? 900 : 1800;
    const double offset = std::round(seconds / step) * step;
    return std::abs(offset) >= 1800 && std::abs(offset) < 24 * 3600 && std::abs(seconds - offset) <= tolerance
               ? std::optional(Seconds(qRound64(offset)))
               : std::nullopt;
}

QString offsetText(Seconds offset)
{
    const QString hours = decimalText(std::abs(static_cast<double>(offset.count())) / 3600);
    return (offset.count() > 0 ? Tr::tr("%1 h later") : Tr::tr("%1 h earlier")).arg(hours);
}

/// The commonest difference between the times of the same keys, if at least half have it.
std::optional<double> commonDifference(const Pairs &pairs)
{
    QMap<qint64, qsizetype> counts;
    for (const auto &[ours, theirs] : pairs.matched)
        ++counts[qRound64(ours.first().toDouble() - theirs.first().toDouble())];
    const auto commonest = std::max_element(counts.cbegin(), counts.cend());
    return pairs.matched.size() >= 5 && *commonest * 2 > pairs.matched.size()
               ? std::optional<double>(commonest.key())
               : std::nullopt;
}

/// Its own SQL was edited near the onset, and some buckets have gained rows as others have lost them.
bool hasRewrittenPast(const Case &subject, const Profile &profile)
{
    return subject.origin().kind == "model" &&
           std::ranges::any_of(subject.activitiesOn(subject.origin()),
                               [&](const Activity &activity) {
                                   return activity.kind == Activity::Kind::Commit &&
                                          activity.at > profile.baseline.until &&
                                          std::ranges::any_of(activity.files, [&](const QString &file) {
                                              return file.endsWith('/' + subject.origin().name + ".sql");
                                          });
                               }) &&
           subject.isSignalledShort() && subject.isSignalledInExcess();
}

/// An offset of zero where the instants agree as they did.
Result<std::optional<ZoneOffset>> offsetFromInput(Case &subject, const ProbedTable &table,
                                                  const TimeColumn &time, const Profile &profile)
{
    TRY_LET(inputs, subject.inputs());
    const Input *input = inputByKey(inputs, time.column());
    const Column column = input ? input->columnFor(time.column()).value_or(Column()) : Column();
    if (!input || column.isNumber() || column.kind == ColumnKind::Date)
        return std::nullopt;
    const auto pairsIn = [&](const Period &period) {
        return pairRows(table, *input, {time.epochSeconds()},
                        {TimeColumn(column, input->table.dialect()).epochSeconds()}, table.within(period));
    };
    const QDateTime end = profile.inflow.newestBy(subject.around.now);
    TRY_LET(after, pairsIn({end.addSecs(-12LL * 3600), {}}));
    const auto is = commonDifference(after);
    if (!is)
        return std::nullopt;
    if (*is == 0 && input->isAligned && input->reconciliation)
        return ZoneOffset{{},
                          after.evidence(Tr::tr("Key for key, %1 is the same instant as in %2.")
                                             .arg(time.column().name, input->table.asset.name))};
    TRY_LET(before, pairsIn({profile.baseline.from.addDays(-4), profile.baseline.until.addDays(-4)}));
    const auto was = commonDifference(before);
    if (!was)
        return std::nullopt;
    // A model that is built whole has moved its old rows too.
    const auto offset =
        zoneOffsetNear(*is == *was && hasRewrittenPast(subject, profile) ? *is : *is - *was, 1);
    if (!offset)
        return ZoneOffset{{},
                          after.evidence(Tr::tr("Key for key, %1 stands to that of %2 as it did before.")
                                             .arg(time.column().name, input->table.asset.name))};
    return ZoneOffset{
        *offset, after.evidence(Tr::tr("Key for key, %1 is %2 than it used to be against %3.")
                                    .arg(time.column().name, offsetText(*offset), input->table.asset.name))};
}

/// Rows land a steady while after they happen, unless their time is in another zone.
Result<std::optional<ZoneOffset>> offsetFromLoadTime(Case &subject, const ProbedTable &table,
                                                     const TimeColumn &time)
{
    if (!table.loadTime || table.loadTime->holdsDates() ||
        table.loadTime->column().name == time.column().name)
        return std::nullopt;
    ProbedTable byLoad = table;
    byLoad.time = table.loadTime;
    const QString lag = '(' + table.loadTime->epochSeconds() + " - " + time.epochSeconds() + ')';
    TRY_LET(bracket,
            bracketOnset(byLoad, {{subject.window().damaged.from, {}}, subject.around.now}, {}, lag));
    if (!bracket)
        return std::nullopt;
    const QString isAfter = byLoad.within(Period{bracket->firstAfter, {}});
    const auto figures = [&](const QString &condition, const QString &suffix) -> QString {
        const QString value = "(case when " + condition + " then " + lag + " end)";
        return "count" + value + " as rows_" + suffix + ", avg" + value + " as lag_" + suffix + ", min" +
               value + " as least_" + suffix;
    };
    TRY_LET(probe, table.probe("select " + figures("not (" + isAfter + ')', "before") + ",\n    " +
                               figures(isAfter, "after") +
                               byLoad.from({byLoad.within(Period{bracket->firstAfter.addDays(-3), {}})})));
    const auto offset = zoneOffsetNear(probe.number("lag_before") - probe.number("lag_after"), 900);
    // A load that takes only a day's first rows moves the least lag twice as far as the mean.
    const double leastMove = probe.number("least_before") - probe.number("least_after");
    const bool isUneven =
        offset && std::abs(leastMove) > 1.3 * std::abs(static_cast<double>(offset->count())) + 900;
    if (!offset || isUneven || std::chrono::abs(*offset) < std::chrono::hours(1) ||
        probe.count("rows_after") < 20 || probe.count("rows_before") < 20)
        return std::nullopt;
    const QString middle =
        QString::number(qRound64((probe.number("lag_before") + probe.number("lag_after")) / 2));
    const QString rows = allOf({byLoad.within(Period{bracket->lastBefore.addSecs(-3600), {}}),
                                lag + (offset->count() > 0 ? " < " : " > ") + middle});
    return ZoneOffset{
        *offset,
        probe.evidence(Tr::tr("Against %1, %2 is %3 than it used to be.")
                           .arg(table.loadTime->column().name, time.column().name, offsetText(*offset))),
        bracket, rows};
}

Result<> sizeZoneShift(Finding &finding, const Case &subject, const ProbedTable &table,
                       const TimeColumn &time, const ZoneOffset &offset)
{
    if (finding.cause.status == CauseStatus::Confirmed)
        finding.title = Tr::tr("%1 dates its rows %2").arg(table.asset.name, offsetText(offset.by));
    finding.cause.details = {{"column", time.column().name}, {"seconds", QString::number(offset.by.count())}};
    finding.cause.remedy = Tr::tr("State the zone of %1 where it is written or converted, reload the rows "
                                  "since the onset, and rebuild the days on both sides too.")
                               .arg(time.column().name);
    if (subject.window().isOngoing())
        finding.growth = Growth();
    if (offset.bracket)
        finding.date(*offset.bracket);
    // By the shifted time alone, old and new rows overlap at the onset.
    const bool isExact = !offset.rows.isEmpty();
    TRY_LET(sized,
            countDamage(table, isExact ? offset.rows : table.within(subject.window().damaged), Harm::Wrong));
    sized.damage.basis = isExact ? Basis::Measured : Basis::Estimated;
    finding.damage = sized.damage;
    if (isExact)
        finding.cause.details.insert("rows", offset.rows);
    // A row that is loaded again lands long after it happened, so only those that have landed by now count.
    if (isExact && finding.cause.status == CauseStatus::Confirmed) {
        const QString landed =
            table.loadTime ? table.within(Period{{}, subject.around.now}, *table.loadTime) : QString();
        finding.checks << noneLeft(Tr::tr("No row is left with a shifted %1").arg(time.column().name), table,
                                   table.within(Period{finding.onset.addDays(-1), {}}, time),
                                   allOf({offset.rows, landed}));
    }
    return {};
}

Result<Finding> testTimezoneShift(Case &subject)
{
    if (!subject.isSignalledShort() && !subject.isSignalledInExcess() &&
        subject.signalsOfKind(SignalKind::Reconciliation).isEmpty() &&
        subject.signalsOfKind(SignalKind::Reading).isEmpty())
        return Finding::ruledOut(Tr::tr("No hour or day has gained or lost rows."));
    TRY_LET(table, subject.table());
    if (!table.eventTime || table.eventTime->holdsDates())
        return Finding::untestable(
            Tr::tr("No column of %1 holds the time of day at which a row happened.").arg(table.asset.name));
    const TimeColumn time = *table.eventTime;
    TRY_LET(profile, subject.profile());
    ProbedTable byEvent = table;
    byEvent.time = time;
    const QDateTime soundUntil = subject.window().damaged.from.addDays(-3);
    TRY_LET(inflow, Inflow::measure(byEvent, soundUntil));
    const auto slide = slideOfDailyCurve(inflow, soundUntil, inflow.newestBy(subject.around.now), table.zone);

    TRY_LET(fromInput, offsetFromInput(subject, table, time, profile));
    TRY_LET(fromLoad, fromInput && fromInput->by.count() != 0 ? std::nullopt
                                                              : offsetFromLoadTime(subject, table, time));
    const std::optional<ZoneOffset> exact = fromInput && fromInput->by.count() != 0 ? fromInput : fromLoad;
    const Evidence curve{
        .summary = slide && slide->count() != 0
                       ? Tr::tr("The hours at which its rows come are %1 than in the two weeks before.")
                             .arg(offsetText(*slide))
                       : Tr::tr("Its rows come at their usual hours."),
        .query = inflow.probe().query};
    const bool hasSlid = slide && slide->count() != 0;
    if (!exact && !hasSlid) {
        if (fromInput)
            return Finding::ruledOut(fromInput->evidence.summary, {fromInput->evidence});
        return slide ? Finding::ruledOut(curve.summary, {curve})
                     : Finding::untestable(
                           Tr::tr("Its rows are too few, or too even over the day, to show a slide."));
    }

    const ZoneOffset offset = exact.value_or(ZoneOffset{slide.value_or(Seconds()), curve});
    const bool curveAgrees =
        hasSlid && std::chrono::abs(slide.value_or(Seconds()) - offset.by) <= std::chrono::hours(1);
    // A loader that runs later lengthens the lag too, and leaves the curve where it was.
    if (fromLoad && !curveAgrees && slide && !hasSlid)
        return Finding::ruledOut(curve.summary, {curve, offset.evidence});
    const bool landsBeforeItHappens = offset.evidence.figures.value("least_after").toDouble() < -600 &&
                                      offset.evidence.figures.value("least_before").toDouble() > -300;
    const QString summary = Tr::tr("%1 is written in another time zone: %2 than before.")
                                .arg(time.column().name, offsetText(offset.by));
    const QList<Evidence> evidence =
        exact && hasSlid ? QList{offset.evidence, curve} : QList{offset.evidence};
    // A loader that runs late never lands a row before it happens, and leaves the curve as it is.
    Finding finding =
        exact && (!fromLoad || curveAgrees || landsBeforeItHappens)
            ? Finding::confirmed(summary, evidence)
            : Finding::suspected(
                  summary, evidence,
                  {Tr::tr(
                       "Compare %1 with the source for a few keys, or declare that source under `reconcile`.")
                       .arg(time.column().name)});
    finding.fit = hasSlid ? 0.7 : 0.15;
    TRY(sizeZoneShift(finding, subject, table, time, offset));
    return finding;
}

Drafted draftRezoning(Case &subject, const Cause &cause)
{
    if (cause.status != CauseStatus::Confirmed)
        return std::nullopt;
    TRY_LET(table, subject.table());
    const QString column = cause.details["column"];
    Draft draft{
        .title = Tr::tr("Put %1 of %2 back in its zone").arg(column, table.asset.name),
        .summary = Tr::tr("No diff is drafted: an offset does not say which zone is meant, and a fixed one "
                          "would be wrong when the clocks change."),
        .undo = Tr::tr("Revert the change of zone."),
        .steps = {
            {Tr::tr("State the zone of %1 where it is written or converted. It is %2 than it should be.")
                 .arg(column, offsetText(Seconds(cause.details["seconds"].toLongLong())))}}};
    if (table.asset.kind != "model" && !table.info.isView) {
        const HoldingTable saved(table, subject.incident);
        draft.steps << saved.saving(
                           table,
                           cause.details.value(
                               "rows", table.within(Period{subject.window().damaged.from.addDays(-1), {}})))
                    << PlanStep{Tr::tr("Load those rows again from the source, by key.")};
        draft.undo += ' ' + Tr::tr("%1 holds the rows as they were.").arg(saved.name);
    }
    draft.steps << PlanStep{Tr::tr("Rebuild what reads the table, from the day before the onset.")};
    return draft;
}

} // namespace

CauseRule timezoneShift()
{
    return {"timezone_shift",
            testTimezoneShift,
            {{"replay", ProposalKind::Replay, draftRezoning}, rebuildOfRootFix({"replay"})}};
}

} // namespace plumbline
