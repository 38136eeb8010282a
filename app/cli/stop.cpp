#include "engine/stop.h"
#include "base/tr.h"
#include "command.h"
#include "demo/demo.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

Result<Exit> runStop(const Invocation &invocation)
{
    const QString reason = invocation.value("--reason");
    if (const auto engine = invocation.openEngine()) {
        TRY((*engine)->stop(reason));
        sendDueAlerts(**engine);
    } else {
        TRY_LET(folder, invocation.findWorkspace());
        if (loadSettings(folder) || !stopBrokenWorkspace(folder, demo::optionsFor(folder), reason))
            return engine.error();
        tell("plumb: note: " + engine.error().message);
    }
    return invocation.report(
        QJsonObject{{"stopped", true}},
        Tr::tr("No job will start until an admin runs `plumb resume`. One that is running goes on."));
}

Result<Exit> runResume(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(admin, invocation.signer());
    TRY(engine->resume(admin));
    sendDueAlerts(*engine);
    return invocation.report(QJsonObject{{"stopped", false}}, Tr::tr("Approved jobs may start again."));
}

} // namespace

void addStopCommands(Commands &commands)
{
    commands << Command{"stop",
                        "Stop all dispatch; anyone may",
                        {{"--reason", "Why; kept in the ledger"}},
                        runStop}
             << Command{"resume",
                        "Lift the stop",
                        {{"--as", "An admin", Parameter::Required},
                         {"-y,--yes", "Accepted as by the other signing commands", Parameter::Flag}},
                        runResume};
}

} // namespace plumbline::cli
