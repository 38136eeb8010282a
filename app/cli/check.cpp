#include "command.h"
#include "engine/asset_health.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

Result<Exit> runHealthCheck(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(health, healthOf(engine->workspace(), invocation.value("ASSET")));
    const QJsonObject json{{"asset", health.asset.id},
                           {"outcome", enumName(health.outcome)},
                           {"reasons", toJson(health.reasons)}};
    if (health.outcome == Outcome::Passed)
        return invocation.report(json, Tr::tr("All is well with %1.").arg(health.asset.name));
    tell(health.reasons.join('\n'));
    return invocation.report(json, {},
                             health.outcome == Outcome::Failed ? Exit::Unhealthy : Exit::NotEvaluated);
}

} // namespace

void addCheckCommand(Commands &commands)
{
    commands << Command{
        "check",
        "Guard a job: exit 3 if an open incident reaches the asset, 4 if it is not evaluated",
        {{"ASSET", "An id, a dbt unique id, or the end of a table's name", Parameter::Required}},
        runHealthCheck};
}

} // namespace plumbline::cli
