#include "base/text.h"
#include "base/tr.h"
#include "detect/picks/planning.h"

namespace plumbline {
namespace {

using namespace std::chrono_literals;

constexpr qsizetype mostTimesProbed = 4;
constexpr qint64 daysOfAWarmBaseline = 10;

struct ProbedTime
{
    Pick pick;
    TimePick time;
    QDateTime newest; ///< Invalid if the table has no rows.
    Arrivals arrivals;

    qint64 days() const
    {
        const auto &stamps = arrivals.rowsByStamp;
        return stamps.isEmpty() ? 0 : (stamps.lastKey() - stamps.firstKey()) / Seconds(24h).count();
    }
    /// One or two stamps are those of a table that each load replaces.
    bool canBucket() const { return !newest.isValid() || arrivals.rowsByStamp.size() > 2; }
};

/// The unit in which a number of that size is a time from 1973 to 2286.
std::optional<qint64> ticksPerSecondOf(double number)
{
    for (const qint64 ticks : {1LL, 1'000LL, 1'000'000LL, 1'000'000'000LL}) {
        if (const double seconds = number / static_cast<double>(ticks); seconds >= 1e8 && seconds < 1e10)
            return ticks;
    }
    return std::nullopt;
}

bool isDateKey(double number)
{
    return number >= 1970'01'01 && number <= 9999'12'31 &&
           QDate::fromString(QString::number(qRound(number)), "yyyyMMdd").isValid();
}

Result<> probeTime(ProbedTime &probed, const TableAccess &access)
{
    TRY_LET(column, access.column(probed.pick.column));
    TRY_LET(spelled, spellingOf(column, access, false));
    spelled.isLoadTime = probed.time.isLoadTime;
    probed.time = spelled;
    TRY_LET(time, access.timeColumn(spelled));
    TRY_LET(newest, access.newest(time));
    TRY_LET(arrivals, access.arrivals(time, newest.isValid() ? newest : access.now));
    const auto &stamps = arrivals.rowsByStamp;
    const qint64 rows = std::accumulate(stamps.begin(), stamps.end(), 0LL);
    if (arrivals.futureRows * 4 > rows)
        return Error{Tr::tr("But it lies in the future in %1.").arg(rowsText(arrivals.futureRows))};
    probed.newest = newest;
    probed.arrivals = arrivals;
    probed.pick.reason +=
        ' ' + (rows == 0 ? Tr::tr("There were no rows to probe it on.")
                         : Tr::tr("It dates %1 over %2, up to %3.")
                               .arg(rowsText(rows), durationText(24h * probed.days()), minuteText(newest)));
    return {};
}

/// Rows in nearly every hour, and enough of them for an hour to tell.
bool isBusyByTheHour(const ProbedTime &probed)
{
    constexpr qint64 leastRowsAnHour = 50;
    const auto &stamps = probed.arrivals.rowsByStamp;
    if (probed.days() < 3)
        return false;
    const qint64 from = std::max(stamps.firstKey(), stamps.lastKey() - Seconds(14 * 24h).count());
    QSet<qint64> hours;
    qint64 rows = 0;
    for (auto stamp = stamps.lowerBound(from); stamp != stamps.end(); ++stamp) {
        hours << stamp.key() / 3600;
        rows += *stamp;
    }
    const qint64 span = (stamps.lastKey() - from) / 3600;
    return hours.size() * 10 >= span * 9 && rows >= leastRowsAnHour * span;
}

Result<TimePick> declaredTime(Plan &plan, const QString &name, bool isLoadTime, const TableMonitor &monitor,
                              const TableAccess &access)
{
    if (name.isEmpty())
        return TimePick();
    TRY_LET(column, access.column(name));
    TRY_LET(time, spellingOf(column, access, true));
    for (const Pick &candidate : timeCandidates(access.table, monitor.hints))
        isLoadTime |= candidate.column == column.name && candidate.role == "load_time";
    plan.picks << Pick{isLoadTime ? "load_time" : "time", column.name, true, Tr::tr("It is declared.")};
    time.isLoadTime = isLoadTime;
    return time;
}

/// Where no name or type suggests a time: the columns whose first values are all spelt as one.
QList<Pick> candidatesBySpelling(const TableAccess &access)
{
    constexpr qsizetype mostColumnsRead = 40;
    const QList<Column> columns = columnsThatMaySpellTimes(access.table).mid(0, mostColumnsRead);
    QStringList names;
    QStringList counts;
    for (const Column &column : columns) {
        names << access.dialect().identifier(column.name);
        counts << "count(case when " + access.dialect().text(names.last()) +
                      " like '20__-__-__%' then 1 end) as times_" + QString::number(counts.size());
    }
    const auto sample =
        columns.isEmpty()
            ? Error()
            : access.warehouse.select("select count(*) as row_count,\n    " + counts.join(",\n    ") +
                                      "\nfrom (select " + names.join(", ") + access.from() +
                                      "\nlimit 100) as first_rows");
    QList<Pick> candidates;
    for (qsizetype index = 0; sample && index < columns.size(); ++index) {
        if (const qint64 times = sample->count("times_" + QString::number(index));
            times > 0 && times == sample->count("row_count"))
            candidates << Pick{"time", columns[index].name, true, Tr::tr("Its values are spelt as times.")};
    }
    return candidates;
}

/// Probes candidates until it has a load time and an event time. Those that fail go straight to the picks.
QList<ProbedTime> probeCandidates(Plan &plan, const TableMonitor &monitor, const TableAccess &access,
                                  bool needsTime)
{
    QList<ProbedTime> sound;
    qsizetype probes = 0;
    QList<Pick> candidates = timeCandidates(access.table, monitor.hints);
    if (needsTime && std::ranges::count(candidates, QString("time"), &Pick::role) == 0) {
        for (const Pick &spelt : candidatesBySpelling(access)) {
            if (std::ranges::count(candidates, spelt.column, &Pick::column) == 0)
                candidates << spelt;
        }
    }
    for (const Pick &candidate : std::as_const(candidates)) {
        const bool isLoadTime = candidate.role == "load_time";
        const bool hasItsLike = std::ranges::any_of(
            sound, [&](const ProbedTime &other) { return other.time.isLoadTime == isLoadTime; });
        if (hasItsLike || !(needsTime || isLoadTime) || ++probes > mostTimesProbed)
            continue;
        ProbedTime probed{candidate, {candidate.column, 1, isLoadTime}};
        if (const auto passed = probeTime(probed, access))
            sound << probed;
        else
            plan.picks << Pick{candidate.role, candidate.column, false,
                               candidate.reason + ' ' + passed.error().message};
    }
    return sound;
}

/// A source is counted as it is loaded, where a backdated import shows. A model's stamps may be its input's.
const ProbedTime *bestForBuckets(const QList<ProbedTime> &sound, bool isSource)
{
    const auto merit = [&](const ProbedTime &probed) {
        return std::tuple(probed.canBucket(), std::min(probed.days(), daysOfAWarmBaseline),
                          probed.time.isLoadTime == isSource);
    };
    const auto best = std::ranges::max_element(sound, {}, merit);
    return best != sound.end() && best->canBucket() ? &*best : nullptr;
}

/// It is the application's time, which rows may reach the table long after, so it is not marked as a load
/// time.
void pickChangeTime(Plan &plan, const TableAccess &access)
{
    for (const Pick &candidate : changeTimeCandidates(access.table).mid(0, mostTimesProbed)) {
        ProbedTime probed{candidate, {candidate.column}};
        const auto passed = probeTime(probed, access);
        if (passed) {
            plan.loadTime = probed.time;
            plan.picks << probed.pick;
            plan.isThin |= !probed.newest.isValid();
            return;
        }
        plan.picks << Pick{candidate.role, candidate.column, false,
                           candidate.reason + ' ' + passed.error().message};
    }
}

Pick missingTimePick(const Plan &plan, bool wasSought)
{
    QString why = Tr::tr("No column's name or type suggests when a row was created or loaded.");
    if (!wasSought)
        why = Tr::tr("With `metrics` and no `time`, the table is measured whole.");
    else if (!plan.picks.isEmpty())
        why = Tr::tr("No column that was probed can tell when each row was created or loaded.");
    const QStringList sentences = {plan.loadTime ? Tr::tr("New rows are not watched.")
                                                 : Tr::tr("Freshness and new rows are not watched."),
                                   why,
                                   Tr::tr("If a column tells that, declare it as `time` under `monitors`.")};
    return {"time", "*", false, sentences.join(' ')};
}

Result<ProbedRows> probedRowsOf(const Plan &plan, const TableAccess &access)
{
    if (!plan.time)
        return ProbedRows{"\nfrom (select *" + access.from() + "\nlimit 100000) as first_rows"};
    TRY_LET(time, access.timeColumn(plan.time));
    const auto newest = access.newest(time);
    const QDateTime end = newest && newest->isValid() ? *newest : access.now;
    const QDateTime lastBuckets = end.addSecs(-2 * plan.every.count());
    return ProbedRows{access.from({time.atOrAfter(end.addDays(-access.affordableDays(28))),
                                   "not (" + time.isFuture(access.now, access.zone) + ')'}),
                      "case when " + time.atOrAfter(lastBuckets) + " then 2 when " +
                          time.atOrAfter(end.addDays(-5)) + " then 1 else 0 end",
                      time, plan.time.isLoadTime, end};
}

} // namespace

Result<TimePick> spellingOf(const Column &column, const TableAccess &access, bool isDeclared)
{
    const QString name = access.dialect().identifier(column.name);
    TRY_LET(sample,
            access.warehouse.select("select count(*) as row_count, count(" + name + ") as filled,\n    max(" +
                                    access.dialect().epochSeconds(column) + ") as latest\nfrom (select " +
                                    name + access.from() + "\nlimit 10000) as first_rows"));
    const auto ticks = ticksPerSecondOf(sample.value("latest").toDouble());
    const bool mayBeOfAnyUnit = column.isNumber() || column.kind == ColumnKind::Text;
    const TimePick time{.column = column.name,
                        .ticksPerSecond = mayBeOfAnyUnit ? ticks.value_or(1) : 1,
                        .isDateKey = column.isNumber() && isDateKey(sample.value("latest").toDouble())};
    if (isDeclared || sample.count("row_count") == 0)
        return time;
    if (sample.count("filled") * 10 < sample.count("row_count") * 9)
        return Error{Tr::tr("But it is null in %1 of the first %2.")
                         .arg(groupedText(sample.count("row_count") - sample.count("filled")),
                              rowsText(sample.count("row_count")))};
    if (sample.value("latest").isNull() || (mayBeOfAnyUnit && !ticks && !time.isDateKey))
        return Error{Tr::tr("But its values are no times.")};
    return time;
}

Result<ProbedRows> pickTime(Plan &plan, const TableMonitor &monitor, const TableAccess &access)
{
    const MonitorSettings &settings = monitor.settings;
    TRY_LET(time, declaredTime(plan, settings.time.value_or(QString()), false, monitor, access));
    TRY_LET(loadTime, declaredTime(plan, settings.loadTime.value_or(QString()), true, monitor, access));
    plan.time = time;
    plan.loadTime = loadTime;

    // The team's own SQL, with no time, speaks of the whole table.
    const bool needsTime = !settings.time && settings.metrics.isEmpty();
    const bool needsLoadTime = !settings.loadTime && !time.isLoadTime && monitor.picksColumns;
    const QList<ProbedTime> sound =
        needsTime || needsLoadTime ? probeCandidates(plan, monitor, access, needsTime) : QList<ProbedTime>();
    const ProbedTime *best = needsTime ? bestForBuckets(sound, monitor.isSource()) : nullptr;
    for (const ProbedTime &probed : sound) {
        const bool tellsFreshness = needsLoadTime && probed.time.isLoadTime;
        if (&probed == best)
            plan.time = probed.time;
        else if (tellsFreshness)
            plan.loadTime = probed.time;
        plan.picks << probed.pick;
        plan.picks.last().isTaken = &probed == best || tellsFreshness;
        if (!plan.picks.last().isTaken)
            plan.picks.last().reason += ' ' + (best ? Tr::tr("But '%1' serves better.").arg(best->time.column)
                                                    : Tr::tr("That is too few times to count rows by."));
    }
    plan.isThin = needsTime && (best ? best->days() < daysOfAWarmBaseline : !plan.picks.isEmpty());
    if (!plan.freshnessTime() && needsLoadTime)
        pickChangeTime(plan, access);
    // A table's further monitors add to its first, which says what is watched.
    if (!plan.time && !settings.time && monitor.suffix.isEmpty())
        plan.picks << missingTimePick(plan, needsTime);
    plan.every = settings.every.value_or(best && isBusyByTheHour(*best) ? Seconds(1h) : Seconds(24h));
    TRY_LET(rows, probedRowsOf(plan, access));
    if (rows.time && rows.time->holdsDates() && plan.every < 24h)
        return access.problem(Tr::tr("'%1' holds dates, so `every` must be 1d.").arg(plan.time.column));
    return rows;
}

} // namespace plumbline
