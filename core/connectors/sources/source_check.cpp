#include "connectors/sources/source_check.h"

#include "base/tr.h"
#include "connectors/code/github.h"
#include "connectors/sources/cost_explorer.h"
#include "connectors/sources/dbt_artifacts.h"
#include "connectors/sources/language_model.h"
#include "connectors/sources/looker_api.h"
#include "connectors/sources/meltano_history.h"
#include "connectors/sources/topic_sample.h"

namespace plumbline {

Result<ConnectionCheck> checkSource(const Connection &connection)
{
    static const QMap<QString, Result<ConnectionCheck> (*)(const Connection &, Seconds)> checks = {
        {"kafka", checkKafka},
        {"meltano", checkMeltano},
        {"looker", checkLooker},
        {"dbt_cloud", checkDbtCloud},
        {"dbt_artifacts", checkArtifactsUrl},
        {"github", checkGitHub},
        {"aws_cost", checkCostExplorer},
        {"anthropic", checkLanguageModel},
        {"openai", checkLanguageModel},
    };
    const auto check = checks.value(connection.type);
    if (!check)
        return Error{Tr::tr("The connection \"%1\" is of the type %2, which is none of: %3.")
                         .arg(connection.name, connection.type, checks.keys().join(", "))}
            .at(connection.place);
    return check(connection, Seconds(30));
}

} // namespace plumbline
