#include "diagnose/causes/causes.h"

#include "base/text.h"
#include "detect/picks/column_names.h"
#include "diagnose/investigation/shift_evidence.h"
#include "diagnose/sizing.h"

#include <QRegularExpression>

namespace plumbline {

namespace {

bool isNamedAsFeeder(const Column &column)
{
    static const QRegularExpression feeder(
        "(^|_)(host|hostname|server|node|partition|shard|collector|gateway|broker|producer|worker|pod|agent|"
        "feed|datacenter|dc)(_|$)");
    return wordsOfName(column.name).contains(feeder);
}

/// Numbers that the producer gives its rows one after another, in all or for each of a dimension's values.
struct RowSequence
{
    Column column;
    qint64 gaps = 0;      ///< Since the onset, beyond the usual.
    bool isExact = false; ///< There used to be none.
    QString gapsQuery;
    Evidence evidence;
};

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
    const QDateTime dayBefore = profile.baseline.until.addDays(-1);
    TRY_LET(before, table.probe(gapsSql(table, column, by, {dayBefore, profile.baseline.until})));
    const double numbers = before.number("checked_rows");
    if (numbers < 20 || numbers < 0.95 * profile.inflow.rowsIn({dayBefore, profile.baseline.until}) ||
        before.number("damaged_rows") > numbers / 5)
        return std::nullopt;
    TRY_LET(after,
            table.probe(gapsSql(table, column, by, {profile.baseline.until, profile.window.damaged.until})));
    const double usual = before.number("damaged_rows") / numbers * after.number("checked_rows");
    const qint64 gaps = std::max<qint64>(0, qRound64(after.number("damaged_rows") - usual));
    return RowSequence{column, gaps, usual == 0, after.query,
                       after.evidence(Tr::tr("%1 counts the rows one after another. Since the onset it skips "
                                             "%2 of its numbers, against %3 on the day before.")
                                          .arg(column.name, groupedText(after.count("damaged_rows")),
                                               groupedText(before.count("damaged_rows"))))};
}

/// The one with the most gaps. A warehouse's own counter has none, whatever is lost on the way to it.
Result<std::optional<RowSequence>> findSequence(const ProbedTable &table, const Profile &profile)
{
    static const QRegularExpression counter(
        "(^|_)(seq|sequence|offset|serial|counter|no|nr|num|number)(_|$)");
    QList<Column> candidates = table.info.columns;
    const auto isCounter = [](const Column &column) { return wordsOfName(column.name).contains(counter); };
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
             feeder == profile.dimensions.end() ? profile.dimensions.mid(0, 2) : QList{*feeder}) {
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

/// A limit cuts an extract at one number, and leaves gaps too.
bool hasFlatCounts(const ProbedTable &table, const Profile &profile)
{
    QSet<qint64> counts;
    int buckets = 0;
    const Period settled = profile.window.settled();
    for (QDateTime end = settled.until; end > settled.from && buckets < 3;
         end = end.addSecs(-table.state.plan.every.count()), ++buckets)
        counts << qRound64(profile.inflow.rowsIn({end.addSecs(-table.state.plan.every.count()), end}));
    return counts.size() == 1 && (buckets > 1 || *counts.begin() % 50 == 0);
}

QList<Evidence> rejectsSince(const Case &subject)
{
    QList<Evidence> rejects;
    for (const Activity &activity : subject.activitiesOn(subject.origin())) {
        if (activity.kind == Activity::Kind::Error && activity.at >= subject.window().damaged.from)
            rejects << Evidence{activity.summary};
    }
    return rejects.mid(0, 3);
}

Result<> sizeLoss(Finding &finding, Case &subject, const ProbedTable &table, const Shift &shift,
                  const std::optional<RowSequence> &sequence)
{
    const Window &window = subject.window();
    const QString scope = table.within(shift.segment);
    if (const auto bracket = bracketShiftIn(table, window, shift); bracket && *bracket)
        finding.date(bracket->value_or(Bracket()));
    const QDateTime from =
        finding.onset.isValid() ? std::min(finding.onset, window.settledUntil) : window.damaged.from;
    TRY_LET(sized, estimateMissing(table, {from, window.settledUntil}, scope));
    finding.damage = sized.damage;
    finding.cause.evidence << sized.evidence;
    // Each of several sequences may have stopped short, unseen.
    if (sequence && sequence->isExact && shift.after > 0 && finding.cause.status == CauseStatus::Confirmed) {
        finding.damage = Damage{.rows = sequence->gaps,
                                .column = sized.damage.column,
                                .from = sized.damage.from,
                                .to = sized.damage.to};
        finding.checks << Check{Tr::tr("%1 has no gaps").arg(sequence->column.name),
                                table.asset.connection,
                                sequence->gapsQuery,
                                {"damaged_rows"},
                                {"checked_rows"}};
    }
    if (window.isOngoing())
        finding.growth = Growth{scope, 1 - shift.after / shift.before};
    finding.title = Tr::tr("%1 gets only a part of its rows").arg(table.asset.name);
    finding.cause.details = {{"segment", shift.segment.text()}};
    finding.cause.remedy = Tr::tr("Restore the feed, and replay what its source still holds.");
    return {};
}

Result<Finding> weighShortfall(Case &subject, const ProbedTable &table, const Profile &profile,
                               const Shift &shift)
{
    TRY_LET(sequence, findSequence(table, profile));
    const bool hasGaps =
        sequence && sequence->gaps >= 10 && static_cast<double>(sequence->gaps) >= shift.rows / 3;
    const bool isSilentFeeder = isNamedAsFeeder(shift.segment.column) && shift.after < 0.6 * shift.before;
    const QList<Evidence> rejects = rejectsSince(subject);
    QList<Evidence> evidence = QList{evidenceOf(shift, profile)} + rejects;
    if (sequence)
        evidence << sequence->evidence;
    const bool isOwnCounter =
        sequence && table.info.uniqueKeys.contains(QStringList{sequence->column.name}) && !table.loadTime;
    if (sequence && !hasGaps && shift.segment.isAll() && rejects.isEmpty())
        return isOwnCounter ? Finding::untestable(Tr::tr("%1 has no gaps, but may be the warehouse's own "
                                                         "counter. Only the producer's count can tell.")
                                                      .arg(sequence->column.name))
                            : Finding::ruledOut(Tr::tr("The producer's own count, %1, has fallen as far.")
                                                    .arg(sequence->column.name),
                                                evidence);

    const QString summary = shift.segment.isAll()
                                ? Tr::tr("A part of the rows is lost before it lands.")
                                : Tr::tr("Rows where %1 are lost before they land, and the others are not.")
                                      .arg(shift.segment.text());
    const bool hasOtherReason =
        hasFlatCounts(table, profile) || !subject.signalsOfKind(SignalKind::Size).isEmpty();
    Finding finding =
        (hasGaps || isSilentFeeder || !rejects.isEmpty()) && !hasOtherReason
            ? Finding::confirmed(summary, evidence)
            : Finding::suspected(summary, evidence,
                                 {Tr::tr("Compare the count with the producer's own: declare its table under "
                                         "`reconcile`, or push its count as a metric.")});
    finding.fit = hasOtherReason ? 0.1 : (shift.segment.isAll() ? 0.2 : 0.4);
    TRY(sizeLoss(finding, subject, table, shift, hasGaps ? sequence : std::nullopt));
    return finding;
}

Result<Finding> testPartialFeed(Case &subject)
{
    if (subject.origin().kind == "model")
        return Finding::ruledOut(
            Tr::tr("%1 is built from other tables, and none of those is short.").arg(subject.origin().name));
    TRY_LET(shifts, subject.shifts());
    const auto shortfall = std::ranges::find_if(shifts, [](const Shift &shift) {
        return shift.isOfVolume() && !shift.isRise() && shift.isSignalled;
    });
    if (shortfall == shifts.end())
        return Finding::ruledOut(Tr::tr("Neither the table nor a segment gets fewer rows than usual."));
    TRY_LET(table, subject.table());
    TRY_LET(profile, subject.profile());
    const Period settled = subject.window().settled();
    if (profile.inflow.rowsIn(
            {std::max(settled.from, settled.until.addSecs(-table.state.plan.every.count())), {}}) == 0 ||
        !subject.signalsOfKind(SignalKind::Freshness).isEmpty())
        return Finding::ruledOut(Tr::tr("All of its rows have stopped, and not a part."));
    // One label has only given way to another, as a release does.
    const bool isRelabelled = std::ranges::any_of(shifts, [&](const Shift &other) {
        return other.kind == Shift::Kind::Segment && other.isRise() &&
               other.segment.column.name == shortfall->segment.column.name &&
               other.rows > 0.6 * shortfall->rows;
    });
    if (isRelabelled)
        return Finding::ruledOut(Tr::tr("The rows that %1 has lost have come under another value.")
                                     .arg(shortfall->segment.text()));
    for (const MonitorStatus &status : subject.around.statuses({table.asset.id})) {
        if (status.kind == "reconciliation" && status.outcome == Outcome::Passed)
            return Finding::ruledOut(Tr::tr("Its source has fallen as far: the two agree."),
                                     {{.summary = status.summary, .query = status.query}});
    }
    return weighShortfall(subject, table, profile, *shortfall);
}

Drafted draftRestoringFeed(Case &subject, const Cause &cause)
{
    if (cause.status != CauseStatus::Confirmed)
        return std::nullopt;
    const QString segment = cause.details["segment"];
    const QString onset = minuteText(subject.incident.diagnosis.onset);
    return Draft{
        .title = Tr::tr("Restore the feed of %1, and replay it").arg(subject.origin().name),
        .summary = Tr::tr("No statement is drafted: the rows were lost before they reached the warehouse."),
        .undo = Tr::tr("Delete the rows that the replay has loaded, by their load time."),
        .steps = {{segment.isEmpty()
                       ? Tr::tr("Find where rows have been dropped since %1, and mend it.").arg(onset)
                       : Tr::tr("Find why rows where %1 have been dropped since %2, and mend it.")
                             .arg(segment, onset)},
                  {Tr::tr("Replay what the source still holds from %1 on. Merge by key, or the rows that did "
                          "land are doubled.")
                       .arg(onset)},
                  {Tr::tr("State what the source no longer holds with `plumb attest`, so that the receipt "
                          "shows it as lost.")},
                  {Tr::tr("Rebuild what reads the table.")}}};
}

} // namespace

CauseRule partialFeed()
{
    return {"partial_feed", testPartialFeed, {{"replay", ProposalKind::Replay, draftRestoringFeed}}};
}

} // namespace plumbline
