#include "command.h"
#include "engine/monitoring.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

Result<Exit> runMonitorList(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(monitors, listMonitors(engine->workspace()));
    QList<QStringList> rows;
    for (const MonitorStatus &monitor : std::as_const(monitors))
        rows << QStringList{monitor.assetName, monitor.kind, enumName(monitor.outcome).replace('_', ' '),
                            monitor.summary};
    return invocation.report(toJson(monitors),
                             rows.isEmpty() ? Tr::tr("No monitor has run.") : tableText(rows));
}

} // namespace

void addMonitorsCommand(Commands &commands)
{
    commands << Command{"monitors",
                        "List the monitors, with what each last found or why it is not evaluated",
                        {},
                        runMonitorList};
}

} // namespace plumbline::cli
