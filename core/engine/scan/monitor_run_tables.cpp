#include "detect/table/table_scan.h"
#include "engine/documents.h"
#include "engine/scan/monitor_run.h"
#include "engine/teaching.h"

#include <algorithm>

// The part of a MonitorRun that is of tables.
namespace plumbline {
namespace {

/// By asset: flagged buckets that an open incident stands on, or that one has closed over since `lastScan`.
QHash<QString, QList<Signal>> bucketsToRecheck(const History &history, const QDateTime &lastScan)
{
    QHash<QString, QList<Signal>> signals;
    for (const Incident &incident : history.incidents()) {
        const bool isJustRepaired =
            incident.state == IncidentState::Resolved && incident.closedAt >= lastScan;
        for (const Signal &signal : incident.signals) {
            if (signal.kind == SignalKind::Bucket &&
                (incident.isOpen() || (isJustRepaired && signal.asset == incident.asset.id)))
                signals[signal.asset] << signal;
        }
    }
    return signals;
}

void spareView(TableMonitor &monitor)
{
    if (monitor.depth == Depth::Rows && !monitor.readsView) {
        monitor.depth = Depth::Metadata;
        monitor.reason =
            Tr::tr("It is a view, and to measure it is to run it. Name it in `watch.include` to do so.");
    }
}

/// The names of derived metrics are not known when the settings are read.
QStringList noticesOfIdleSettings(const TableMonitor &monitor, const Plan &plan)
{
    QStringList names;
    for (const Measure &measure : plan.measures)
        names << measure.name;
    QStringList notices;
    for (const QString &column : monitor.settings.by.value_or(QStringList())) {
        if (plan.personal.contains(column, Qt::CaseInsensitive))
            notices << Tr::tr("%1: %2 is not measured by '%3', which is personal. If it is not, list it "
                              "under `privacy.not_personal`.")
                           .arg(monitor.settings.place, monitor.asset.name, column);
    }
    for (const QString &name : monitor.settings.bounds.keys()) {
        if (!names.isEmpty() && !names.contains(name))
            notices << Tr::tr("%1: `bounds` names '%2', which is no metric of %3. It has %4.")
                           .arg(monitor.settings.place, name, monitor.asset.name, names.join(", "));
    }
    return notices;
}

} // namespace

Result<> MonitorRun::measureTables(QList<TableMonitor> monitors)
{
    TRY_LET(stored, loadDocuments<StoredTable>(m_workspace.store(), document::table));
    if (m_scope)
        m_tables = stored;
    monitors.removeIf([&](const TableMonitor &monitor) { return !covers(monitor.asset.id); });
    QList<Asset> assets;
    for (const TableMonitor &monitor : std::as_const(monitors)) {
        m_tables[monitor.key()].state = stored.value(monitor.key()).state;
        if (monitor.depth != Depth::None)
            assets << monitor.asset;
    }
    m_catalogues.prepare(assets);
    // Those that have waited longest to be read whole have the first claim on the spare rows.
    std::ranges::stable_sort(monitors, {}, [&](const TableMonitor &monitor) {
        const auto &state = m_tables[monitor.key()].state;
        return state ? state->wholeReadAt.toMSecsSinceEpoch() : 0;
    });

    const Teaching teaching = teachingOf(m_workspace.history(), m_estate.graph);
    TableScan scan{m_workspace.store(),
                   m_previous,
                   teaching,
                   budget(),
                   m_workspace.settings().timezone,
                   m_now,
                   bucketsToRecheck(m_workspace.history(), m_lastScan)};
    scan.notBefore = m_scope ? m_scope->notBefore : QDateTime();
    // Two seconds an hour, so that tables which fall due together do not hold one scan up.
    constexpr qint64 pauseToAllowance = 1800;
    scan.routineUntil =
        budget().spent +
        std::chrono::milliseconds(std::max<qint64>(m_lastScan.msecsTo(m_now) / pauseToAllowance, 1000));
    QList<ShareTask> tasks;
    QStringList keys;
    for (const TableMonitor &monitor : std::as_const(monitors)) {
        if (monitor.depth == Depth::None) {
            m_tables[monitor.key()] = {{monitor.asset.id, monitor.asset.name, Depth::None, monitor.reason}};
            continue;
        }
        const auto measure = [&, place = static_cast<int>(tasks.size())] {
            if (const auto &count = m_workspace.options().countTables)
                count(place, static_cast<int>(assets.size()));
            return measureOneTable(monitor, scan);
        };
        keys << monitor.key();
        tasks << ShareTask{"table:" + keys.last(), monitor.asset.name, measure,
                           reachTestOf({monitor.asset.connection})};
    }
    TRY_LET(shares, measureAll(tasks));
    for (qsizetype index = 0; index < shares.size(); ++index) {
        m_tables[keys[index]] = shares[index].table.value_or(StoredTable());
        m_measurements << shares[index].measurement;
        m_report.notices += shares[index].notices;
    }
    return {};
}

Result<Share> MonitorRun::measureOneTable(TableMonitor monitor, TableScan &scan)
{
    TableState state = std::exchange(m_tables[monitor.key()].state, {}).value_or(TableState());
    const auto warehouse = m_warehouses(monitor.asset.connection);
    const auto info = m_catalogues.describe(monitor.asset);
    if (info && info->isView)
        spareView(monitor);
    TRY_LET(measurement,
            warehouse && info
                ? measureTable(monitor, **warehouse, *info, state, scan)
                : unmeasuredTable(monitor, warehouse ? info.error() : warehouse.error(), state, scan));
    if (!info && m_catalogues.lacks(monitor.asset)) {
        if (const auto absence = signalOfAbsence(monitor, state, m_now))
            measurement.signals << *absence;
    }
    const Coverage coverage{monitor.asset.id, monitor.asset.name + monitor.suffix, monitor.depth,
                            monitor.reason, monitor.depth == Depth::Rows ? state.plan.picks : QList<Pick>()};
    return Share{measurement, StoredTable{coverage, state}, noticesOfIdleSettings(monitor, state.plan)};
}

} // namespace plumbline
