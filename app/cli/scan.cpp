#include "scan.h"
#include "base/json_mapping.h"
#include "command.h"
#include "incident_output.h"
#include "terminal.h"

#include <QThread>
#include <algorithm>

namespace plumbline::cli {
namespace {

QString scanText(const Overview &overview)
{
    const auto count = [&](Outcome outcome) {
        return std::ranges::count(overview.monitors, outcome, &MonitorStatus::outcome);
    };
    QStringList lines = {Tr::tr("Monitors: %1 passed, %2 failed, %3 not evaluated.")
                             .arg(count(Outcome::Passed))
                             .arg(count(Outcome::Failed))
                             .arg(count(Outcome::NotEvaluated))};
    for (const MonitorStatus &monitor : overview.monitors) {
        if (monitor.outcome == Outcome::NotEvaluated)
            lines << Tr::tr("  not evaluated: %1 of %2. %3")
                         .arg(monitor.kind, monitor.assetName, monitor.summary);
    }
    return lines.join('\n');
}

Result<Exit> runScan(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    const QDateTime started = QDateTime::currentDateTimeUtc();
    TRY_LET(report, scanToTheEnd(*engine));
    TRY_LET(overview, engine->overview());
    overview.incidents.removeIf([&](const IncidentView &view) {
        return !view.incident.isOpen() && view.incident.closedAt < started;
    });

    QStringList parts = {scanText(overview)};
    for (const IncidentView &view : std::as_const(overview.incidents))
        parts << incidentText(view, overview.now);
    if (overview.incidents.isEmpty())
        parts << Tr::tr("No incident is open.");
    for (const QString &notice : std::as_const(report.notices))
        tell("plumb: note: " + notice);
    for (const QString &problem : std::as_const(report.problems))
        tell("plumb: " + problem);
    const QJsonObject json{{"monitors", toJson(overview.monitors)},
                           {"incidents", incidentsJson(overview.incidents)},
                           {"notices", toJson(report.notices)},
                           {"problems", toJson(report.problems)}};
    return invocation.report(json, parts.join("\n\n"), report.problems.isEmpty() ? Exit::Done : Exit::Failed);
}

} // namespace

Result<ScanReport> scanToTheEnd(Engine &engine)
{
    TRY_LET(report, engine.scan());
    if (report.jobsRunning)
        tell(Tr::tr(
            "Waiting for the approved job. It goes on if you stop this command; the next scan takes it up."));
    while (report.jobsRunning) {
        QThread::msleep(200);
        TRY_LET(stillRunning, engine.advance());
        report.jobsRunning = stillRunning;
    }
    return report;
}

void addScanCommand(Commands &commands)
{
    commands << Command{"scan",
                        "Reread the projects, run every monitor, and move each incident as far as it can go",
                        {},
                        runScan};
}

} // namespace plumbline::cli
