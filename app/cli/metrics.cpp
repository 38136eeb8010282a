#include "base/text.h"
#include "command.h"
#include "engine/workspace.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

Result<Exit> runMetrics(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(metrics, engine->workspace().store().metrics());
    QJsonArray json;
    QList<QStringList> rows = {{Tr::tr("source"), Tr::tr("metric"), Tr::tr("points")}};
    for (const MetricSummary &summary : std::as_const(metrics)) {
        json.append(QJsonObject{
            {"metric", summary.metric.name}, {"source", summary.metric.source}, {"points", summary.points}});
        rows << QStringList{summary.metric.source, summary.metric.name, groupedText(summary.points)};
    }
    return invocation.report(json, metrics.isEmpty() ? Tr::tr("No point is stored.") : tableText(rows));
}

} // namespace

void addMetricsCommand(Commands &commands)
{
    commands << Command{"metrics", "List the metrics, with how many points each has", {}, runMetrics};
}

} // namespace plumbline::cli
