#include "base/tr.h"
#include "command.h"

namespace plumbline::cli {
namespace {

Result<Exit> runDismiss(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    TRY(engine->dismiss(invocation.value("ID"), invocation.value("--reason")));
    return invocation.report(QJsonObject{{"state", "dismissed"}}, Tr::tr("Dismissed."));
}

} // namespace

void addDismissCommand(Commands &commands)
{
    commands << Command{"dismiss",
                        "Close an incident that needs no fix",
                        {{"ID", "The incident", Parameter::Required},
                         {"--reason", "Why; kept in the ledger", Parameter::Required}},
                        runDismiss};
}

} // namespace plumbline::cli
