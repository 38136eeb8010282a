#include "api/operations.h"

#include "api/reply_schema.h"
#include "api/shapes.h"
#include "base/json_mapping.h"
#include "engine/answers.h"
#include "engine/cost/bills.h"
#include "engine/personal_data.h"

namespace plumbline::api {
namespace {

constexpr auto periodProperties = R"(
  "from": {"type": "string", "maxLength": 30, "description": "The first day, as 2026-09-30; or a month or a year."},
  "to": {"type": "string", "maxLength": 30, "description": "The last, which is included."})";

constexpr auto answerProperties = R"(
  "metric": {"type": "string", "minLength": 1, "maxLength": 500, "description": "As list_definitions gives it."},
  "dimensions": {"type": "array", "maxItems": 8, "items": {"type": "string", "maxLength": 500}, "description": "To group by: its dimensions; or day, week, month, quarter or year."},)";

constexpr auto personalProperties = R"(
  "assetId": {"type": "string", "maxLength": 1000, "description": "Only this asset, and what is downstream of it."})";

constexpr auto definitionsReply =
    R"({metrics: [{name label type description definition place owner, dimensions: [string], has_time: boolean}]})";

constexpr auto answerReply =
    R"({metric: object, rows: [object] "Each has its dimensions, and its value", exact_values: [string|null] "Of the rows, as decimals",
  from to: string|null, sql connection, by tables sources warnings: [string], open_incidents receipts: [{id title}]})";

constexpr auto costReply =
    R"({bills: [{connection unit, basis: measured/estimated/attested, total attributed idle unattributed plumbline: string "Exact decimals",
  items: [{kind name owner domain amount}], owners domains: [{name amount}], days forecast: [object], savings: [{id title reason estimated_per_30_days}]}]})";

constexpr auto personalReply =
    R"({columns: [{asset column basis source}], readers: [{reader kind owner from, columns: [string], certain: boolean}]})";

Result<MetricQuery> queryIn(const QJsonObject &arguments)
{
    return metricQueryOf(arguments["metric"].toString(), textsArgument(arguments["dimensions"]),
                         arguments["from"].toString(), arguments["to"].toString());
}

Result<QJsonValue> answerDefinitions(Workspace &workspace, const QJsonObject & /*arguments*/)
{
    TRY_LET(views, definitionViews(workspace));
    return QJsonObject{{"metrics", toJson(views)}};
}

Result<QJsonValue> answerGovernedMetric(Workspace &workspace, const QJsonObject &arguments)
{
    TRY_LET(query, queryIn(arguments));
    TRY_LET(answer, answerMetric(workspace, query));
    return answer.json();
}

Result<QJsonValue> answerCost(Workspace &workspace, const QJsonObject &arguments)
{
    TRY_LET(period, queryIn(arguments));
    TRY_LET(reports, costReports(workspace, period.from, period.to));
    return QJsonObject{{"bills", toJson(reports)}};
}

Result<QJsonValue> answerPersonalData(Workspace &workspace, const QJsonObject &arguments)
{
    TRY_LET(report, privacyReportOf(workspace, arguments["assetId"].toString()));
    return toJson(report);
}

} // namespace

Operation listDefinitionsOperation()
{
    return {.name = "list_definitions",
            .title = "List governed metrics",
            .description = "Lists the business metrics that dbt's semantic layer and plumbline.yml define, "
                           "with their owners and dimensions.",
            .inputSchema = objectSchema(""),
            .outputSchema = replySchema(definitionsReply),
            .toolsets = {catalogToolset},
            .isIdempotent = true,
            .run = answerDefinitions};
}

Operation answerMetricOperation()
{
    return {.name = "answer_metric",
            .title = "Answer from a governed metric",
            .description =
                "Computes a defined metric with one read-only query. Gives its definition, SQL and owner, a "
                "warning for each open incident that reaches it, and the receipts that corrected the period. "
                "A metric with no definition is an error: do not work around that.",
            .inputSchema = objectSchema(QByteArray(answerProperties) + periodProperties, {"metric"}),
            .outputSchema = replySchema(answerReply),
            .toolsets = {catalogToolset},
            .asksWarehouse = true,
            .isIdempotent = true,
            .run = answerGovernedMetric};
}

Operation getCostOperation()
{
    return {.name = "get_cost",
            .title = "Read the cost",
            .description = "Gives each connection's spend as last read, by model, owner, domain and day, "
                           "with what would cost less. By default it is of the last 30 days.",
            .inputSchema = objectSchema(periodProperties),
            .outputSchema = replySchema(costReply),
            .toolsets = {catalogToolset},
            .isIdempotent = true,
            .run = answerCost};
}

Operation getPersonalDataOperation()
{
    return {.name = "get_privacy_report",
            .title = "Trace personal data",
            .description = "Lists the columns that hold personal data, why each is taken to, and the readers "
                           "that they reach. It gives no value of any.",
            .inputSchema = objectSchema(personalProperties),
            .outputSchema = replySchema(personalReply),
            .toolsets = {catalogToolset},
            .isIdempotent = true,
            .run = answerPersonalData};
}

} // namespace plumbline::api
