#include "diagnose/investigation/zone_offset.h"

#include "base/text.h"
#include "diagnose/investigation/pairs.h"

#include <cmath>

namespace plumbline {

namespace {

/// Zones lie whole quarters of an hour apart, and at most 26 hours.
std::optional<Seconds> zoneOffsetNear(double seconds, double tolerance)
{
    const double step = tolerance < 300 ? 900 : 1800;
    const double offset = std::round(seconds / step) * step;
    return std::abs(offset) >= 1800 && std::abs(offset) < 24 * 3600 && std::abs(seconds - offset) <= tolerance
               ? std::optional(Seconds(qRound64(offset)))
               : std::nullopt;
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

Result<std::optional<ZoneOffset>> offsetOfLag(const Case &subject, const ProbedTable &byLoad,
                                              const TimeColumn &time, const Segment &segment)
{
    TRY_LET(stamp, byLoad.requireTime());
    const QString lag = lagOf(stamp, time);
    const QString scope = byLoad.within(segment);
    TRY_LET(bracket,
            bracketOnset(byLoad, {{subject.window().damaged.from, {}}, subject.around.now}, scope, lag));
    if (!bracket)
        return std::nullopt;
    const QString isAfter = byLoad.within(Period{bracket->firstAfter, {}});
    const auto figures = [&](const QString &condition, const QString &suffix) -> QString {
        const QString value = "(case when " + condition + " then " + lag + " end)";
        return "count" + value + " as rows_" + suffix + ", avg" + value + " as lag_" + suffix + ", min" +
               value + " as least_" + suffix + ", max" + value + " as most_" + suffix;
    };
    TRY_LET(probe,
            byLoad.probe("select " + figures("not (" + isAfter + ')', "before") + ",\n    " +
                         figures(isAfter, "after") + ",\n    min(case when " +
                         byLoad.within(Period{bracket->firstAfter.addSecs(1800), {}}) + " then " + lag +
                         " end) as least_later" +
                         byLoad.from({byLoad.within(Period{bracket->firstAfter.addDays(-3), {}}), scope})));
    const auto offset = zoneOffsetNear(probe.number("lag_before") - probe.number("lag_after"), 900);
    // A load that takes only a day's first rows moves the least lag twice as far as the mean.
    // The first load after the onset may hold rows from before it too.
    const double leastMove =
        probe.number("least_before") -
        probe.number(probe.rows.value("least_later").isNull() ? "least_after" : "least_later");
    const bool isUneven =
        offset && std::abs(leastMove) > 1.3 * std::abs(static_cast<double>(offset->count())) + 900;
    if (!offset || isUneven || std::chrono::abs(*offset) < std::chrono::hours(1) ||
        probe.count("rows_after") < 20 || probe.count("rows_before") < 20)
        return std::nullopt;
    const QString middle =
        QString::number(qRound64((probe.number("lag_before") + probe.number("lag_after")) / 2));
    // Where old and new lags overlap, as under nightly loads, no row tells which it has.
    const bool lagTells = probe.number("most_before") - probe.number("least_before") <
                          std::abs(static_cast<double>(offset->count()));
    const QString rows = !lagTells ? QString()
                                   : allOf({byLoad.within(Period{bracket->lastBefore.addSecs(-3600), {}}),
                                            scope, lag + (offset->count() > 0 ? " < " : " > ") + middle});
    return ZoneOffset{
        *offset,
        probe.evidence(Tr::tr("Against %1, %2 is %3 than it used to be.")
                           .arg(stamp.column().name,
                                segment.isAll()
                                    ? time.column().name
                                    : Tr::tr("%1 where %2").arg(time.column().name, segment.text()),
                                offsetText(*offset))),
        bracket,
        rows,
        std::abs(leastMove / static_cast<double>(offset->count()) - 1) < 0.25,
        !segment.isAll(),
        probe.number("least_after") < -600 && probe.number("least_before") > -300};
}

/// Those whose rows of the last day land an hour sooner or later than the others'. Of two, both do.
Result<QList<Segment>> segmentsOutOfStep(const Case &subject, const ProbedTable &byLoad,
                                         const TimeColumn &time, const Profile &profile)
{
    constexpr qsizetype mostSegments = 40;
    TRY_LET(stamp, byLoad.requireTime());
    QList<Segment> segments;
    for (const Column &dimension : profile.dimensions)
        segments += profile.segmentsOf(dimension);
    segments.removeIf([&](const Segment &segment) { return profile.rows(Phase::Before, segment) < 20; });
    segments = segments.mid(0, mostSegments);
    if (segments.isEmpty())
        return segments;
    QStringList gaps;
    for (const Segment &segment : std::as_const(segments))
        gaps << QString("abs(avg(case when %1 then plumbline_lag end) - avg(case when %1 then null else "
                        "plumbline_lag end)) as gap_%2")
                    .arg(byLoad.within(segment), QString::number(gaps.size()));
    TRY_LET(probe, byLoad.probe("select " + gaps.join(",\n    ") + "\nfrom (select " +
                                byLoad.quoted(profile.dimensions).join(", ") + ", " + lagOf(stamp, time) +
                                " as plumbline_lag" +
                                byLoad.from({byLoad.within(Period{subject.around.now.addDays(-1), {}})}) +
                                "\nlimit 5000) as sampled"));
    QMultiMap<double, Segment> widestFirst;
    for (qsizetype index = 0; index < segments.size(); ++index) {
        if (const double gap = probe.number("gap_" + QString::number(index)); gap > 3000)
            widestFirst.insert(-gap, segments[index]);
    }
    return widestFirst.values().mid(0, 2);
}

} // namespace

QString lagOf(const TimeColumn &stamp, const TimeColumn &time)
{
    return '(' + stamp.epochSeconds() + " - " + time.epochSeconds() + ')';
}

QString offsetText(Seconds offset)
{
    const QString hours = decimalText(std::abs(static_cast<double>(offset.count())) / 3600);
    return (offset.count() > 0 ? Tr::tr("%1 h later") : Tr::tr("%1 h earlier")).arg(hours);
}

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

Result<std::optional<ZoneOffset>> offsetFromLoadTime(Case &subject, const ProbedTable &table,
                                                     const TimeColumn &time, const Profile &profile)
{
    if (!table.loadTime || table.loadTime->holdsDates() ||
        table.loadTime->column().name == time.column().name)
        return std::nullopt;
    ProbedTable byLoad = table;
    byLoad.time = table.loadTime;
    TRY_LET(segments, segmentsOutOfStep(subject, byLoad, time, profile));
    for (const Segment &segment : std::as_const(segments)) {
        TRY_LET(offset, offsetOfLag(subject, byLoad, time, segment));
        if (offset && (offset->isSeamless() || offset->landsBeforeItHappens))
            return offset;
    }
    return offsetOfLag(subject, byLoad, time, {});
}

} // namespace plumbline
