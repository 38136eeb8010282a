#include "detect/table/table_scan.h"

#include "base/tr.h"
#include "detect/picks/planning.h"
#include "detect/table/table_run.h"

namespace plumbline {
namespace {

using namespace std::chrono_literals;

bool isInTrouble(const TableRun &run)
{
    return run.scan.toRecheck.contains(run.monitor.asset.id) ||
           std::ranges::count(run.result.statuses, Outcome::Failed, &MonitorStatus::outcome) > 0 ||
           std::ranges::any_of(run.state.monitors, [&](const QString &id) {
               return run.scan.previous.value(id).outcome == Outcome::Failed;
           });
}

/// Picks stay as they are while something is wrong: a probe would take the fault for a habit.
bool needsPlan(const TableRun &run)
{
    const Plan &plan = run.plan();
    if (plan.basis != planBasisOf(run.monitor) || plan.personal != personalColumnsOf(run.access.table) ||
        (plan.time && !run.access.table.column(plan.time.column)))
        return true;
    const Seconds age(plan.madeAt.secsTo(run.scan.now));
    const QDateTime &changedAt = run.state.schema.changedAt;
    const bool hasSettled = changedAt > plan.madeAt && Seconds(changedAt.secsTo(run.scan.now)) > 7 * 24h;
    const bool lacksColumn = std::ranges::any_of(plan.measures, [&](const Measure &measure) {
        return !measure.isDeclared && measure.columns.size() == 1 &&
               !run.access.table.column(measure.columns.first());
    });
    return (hasSettled || lacksColumn || (plan.isThin && age > 23h)) && !isInTrouble(run);
}

/// Once a day, and otherwise as the spare rows allow; with no time, at every scan while it is failing. A
/// model is read after a build too, but one with a time at most twice a day, as its buckets show most of what
/// a build can do.
bool isWholeReadDue(TableRun &run, bool isSmall, bool wasInTrouble)
{
    TableState &state = run.state;
    if (run.scan.notBefore.isValid() && state.wholeReadAt <= run.scan.notBefore)
        return true;
    const Seconds unread =
        state.wholeReadAt.isValid() ? Seconds(state.wholeReadAt.secsTo(run.scan.now)) : Seconds::max();
    if (!isSmall && !wasInTrouble && unread < 7 * 24h && run.scan.budget.spent >= run.scan.routineUntil)
        return false;
    const bool isDue = isSmall || (wasInTrouble && !run.plan().time) || unread > 23h;
    if (run.monitor.isSource() || isSmall)
        return isDue;
    if (run.plan().time)
        return isDue || (unread > 11h && state.freshness.newestSeenAt == run.scan.now);
    const auto mark = run.access.warehouse.changeMark({run.access.table.relation});
    return mark && *mark ? std::exchange(state.wholeMark, **mark) != **mark || unread > 23h : isDue;
}

/// More rows than expected may be the same rows twice.
bool hasRisenSinceWholeRead(const TableRun &run)
{
    const JudgedSeries *rows = run.judgedRows();
    return (rows && std::ranges::any_of(rows->changed, &Point::isAbove)) ||
           std::ranges::any_of(run.result.observations, [&](const Observation &observation) {
               return observation.isJump() && observation.at > run.state.wholeReadAt.addSecs(3LL * 3600);
           });
}

Result<> measureRows(TableRun &run, bool isSmall, bool wasInTrouble)
{
    if (needsPlan(run)) {
        auto plan = makePlan(run.monitor, run.access);
        if (!plan) {
            run.result.statuses += unmeasuredTable(run.monitor, plan.error(), run.state, run.scan).statuses;
            return {};
        }
        run.state.plan = *plan;
        run.state.wholeReadAt = {};
    }
    if (run.plan().time)
        TRY(checkBuckets(run));
    const bool isDue = isWholeReadDue(run, isSmall, wasInTrouble) || hasRisenSinceWholeRead(run);
    if (!run.plan().time)
        TRY(checkWhole(run, isDue));
    TRY(checkKeys(run, isDue));
    TRY(checkUndated(run, isDue));
    TRY(checkFeatures(run));
    if (isDue)
        run.state.wholeReadAt = run.scan.now;
    return {};
}

bool takeSpareRows(TableScan &scan, std::optional<qint64> rows)
{
    // Each query costs as much as some rows do, so that a thousand tiny tables are not all read.
    constexpr qint64 rowsPerQuery = 1000;
    const bool fits = rows && *rows + rowsPerQuery <= scan.spareRows;
    if (fits)
        scan.spareRows -= *rows + rowsPerQuery;
    return fits;
}

} // namespace

Result<Measurement> measureTable(const TableMonitor &monitor, Warehouse &warehouse, const TableInfo &table,
                                 TableState &state, TableScan &scan)
{
    const TableInfo marked = withPersonalMarks(table, monitor.personal);
    TableRun run{monitor,
                 scan,
                 {warehouse, marked, monitor.settings.where, monitor.settings.place, scan.zone, scan.now},
                 state};
    const bool wasInTrouble = isInTrouble(run);
    bool isSmall = takeSpareRows(scan, table.estimatedRows);
    if (monitor.suffix.isEmpty())
        checkSchema(run);
    // To count a view is to run it.
    if (monitor.suffix.isEmpty() && !table.isView) {
        TRY_LET(size, checkSize(run, isSmall));
        isSmall = isSmall || (!table.estimatedRows && takeSpareRows(scan, size));
    }
    if (monitor.depth == Depth::Rows)
        TRY(measureRows(run, isSmall, wasInTrouble));
    if (isSmall)
        state.wholeReadAt = scan.now;

    // The first of an id stands: a table that could not be planned has had its schema and size checked.
    state.monitors.clear();
    run.result.statuses.removeIf([&](const MonitorStatus &status) {
        const bool isRepeat = state.monitors.contains(status.id);
        if (!isRepeat)
            state.monitors << status.id;
        return isRepeat;
    });
    return run.result;
}

Measurement unmeasuredTable(const TableMonitor &monitor, const Error &reason, TableState &state,
                            const TableScan &scan)
{
    Measurement result;
    const MonitorStatus first = monitor.depth == Depth::Rows
                                    ? tableStatus(monitor, "volume", rowsMetric, scan.now)
                                    : tableStatus(monitor, "schema", "schema", scan.now);
    for (const QString &id : std::as_const(state.monitors)) {
        if (scan.previous.contains(id))
            result.statuses << scan.previous[id];
    }
    if (!state.monitors.contains(first.id) || result.statuses.isEmpty()) {
        result.statuses << first;
        state.monitors << first.id;
    }
    for (MonitorStatus &status : result.statuses) {
        status.outcome = Outcome::NotEvaluated;
        status.isLearning = false;
        status.summary = reason.message;
        status.measuredAt = scan.now;
    }
    return result;
}

std::optional<BandOptions> bandOptionsOf(const TableMonitor &monitor, const Plan &plan, const QString &series,
                                         const QTimeZone &zone)
{
    using enum Measure::Kind;
    const QString name = baseMetric(series);
    const auto measure = std::ranges::find(plan.measures, name, &Measure::name);
    if (measure == plan.measures.end() || measure->kind == Rule)
        return std::nullopt;
    BandOptions options{.zone = zone,
                        .tuning = monitor.settings.tuning,
                        .canStick = plan.time && name == series && !measure->isShare()};
    if (name == series || measure->kind != Rows)
        options.bounds = monitor.settings.bounds.value(name);
    if (measure->isShare())
        options.quantity = Quantity::FaultShare;
    else if (measure->kind == Mean || measure->kind == Sum)
        options.quantity = measure->kind == Mean ? Quantity::Mean : Quantity::Sum;
    return options;
}

} // namespace plumbline
