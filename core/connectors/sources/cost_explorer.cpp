#include "connectors/sources/cost_explorer.h"

#include "base/decimal.h"
#include "base/tr.h"
#include "connectors/http/aws_signature.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace plumbline {
namespace {

QJsonObject awsPeriod(const QDate &from, const QDate &until)
{
    return {{"Start", from.toString(Qt::ISODate)}, {"End", until.toString(Qt::ISODate)}};
}

bool isAwsFault(const HttpReply &reply, const QString &name)
{
    return reply.json()["__type"].toString().endsWith(name);
}

QDate awsDayOf(const QJsonValue &result)
{
    return parseDay(result["TimePeriod"]["Start"].toString());
}

} // namespace

CostExplorer::CostExplorer(const Connection &connection, Seconds timeLimit)
    : m_http(connection, "https://ce.us-east-1.amazonaws.com", timeLimit)
{
}

HttpReply CostExplorer::send(const QByteArray &operation, const QJsonObject &body)
{
    constexpr int mostTries = 3;
    const auto option = [this](const char *key) {
        return m_http.connection().options.value(key).trimmed().toUtf8();
    };
    // China and the sovereign clouds have an endpoint of their own.
    static const QRegularExpression regional(R"(\Ace\.([a-z0-9-]+)\.)");
    const QByteArray region = regional.match(m_http.url().host()).captured(1).toLatin1();

    HttpRequest request = HttpRequest::json("POST", "/", body);
    request.headers = {
        {"Content-Type", "application/x-amz-json-1.1"},
        {"Host", m_http.url().authority(QUrl::FullyEncoded).toLatin1()},
        {"X-Amz-Date", QDateTime::currentDateTimeUtc().toString("yyyyMMdd'T'HHmmss'Z'").toLatin1()},
        {"X-Amz-Target", "AWSInsightsIndexService." + operation}};
    if (!option("session_token").isEmpty())
        request.headers["X-Amz-Security-Token"] = option("session_token");
    m_http.setCredential("Authorization",
                         awsAuthorization(request, {option("access_key_id"), option("secret_access_key"),
                                                    region.isEmpty() ? "us-east-1" : region, "ce"}));
    for (int tries = 1;; ++tries) {
        HttpReply reply = m_http.send(request);
        const bool isTooSoon =
            isAwsFault(reply, "LimitExceededException") || isAwsFault(reply, "ThrottlingException");
        m_sent += reply.isSuccess() ? 1 : 0;
        if (!isTooSoon || tries == mostTries || !pauseFor(std::chrono::seconds(tries))) {
            // Its own faults spell the key with a capital.
            reply.body.replace(R"("Message")", reply.isSuccess() ? R"("Message")" : R"("message")");
            return reply;
        }
    }
}

Result<QList<ServiceCost>> CostExplorer::costs(const QDate &from, const QDate &until)
{
    constexpr int mostBilledPages = 50;
    QJsonObject body{{"TimePeriod", awsPeriod(from, until)},
                     {"Granularity", "DAILY"},
                     {"Metrics", QJsonArray{"UnblendedCost"}},
                     {"GroupBy", QJsonArray{QJsonObject{{"Type", "DIMENSION"}, {"Key", "SERVICE"}}}}};
    QList<ServiceCost> costs;
    for (int page = 0; page < mostBilledPages; ++page) {
        TRY_LET(json, m_http.jsonOf(send("GetCostAndUsage", body)));
        bool isSound = json["ResultsByTime"].isArray();
        for (const QJsonValue result : json["ResultsByTime"].toArray()) {
            for (const QJsonValue group : result["Groups"].toArray()) {
                const QJsonValue cost = group["Metrics"]["UnblendedCost"];
                costs << ServiceCost{awsDayOf(result), group["Keys"][0].toString(), cost["Amount"].toString(),
                                     cost["Unit"].toString()};
                isSound &= costs.last().day.isValid() && Decimal::parse(costs.last().amount).has_value();
            }
        }
        if (!isSound)
            return m_http.error(Tr::tr("Its reply is not that of Cost Explorer. Check `url`."));
        if (json["NextPageToken"].toString().isEmpty())
            return costs;
        body["NextPageToken"] = json["NextPageToken"];
    }
    return m_http.error(Tr::tr("Its list has more than the limit of %1 pages.").arg(mostBilledPages));
}

Result<QList<ServiceCost>> CostExplorer::forecast(const QDate &from, const QDate &until)
{
    const HttpReply reply = send(
        "GetCostForecast",
        {{"TimePeriod", awsPeriod(from, until)}, {"Granularity", "DAILY"}, {"Metric", "UNBLENDED_COST"}});
    QList<ServiceCost> days;
    if (isAwsFault(reply, "DataUnavailableException"))
        return days;
    TRY_LET(json, m_http.jsonOf(reply));
    for (const QJsonValue result : json["ForecastResultsByTime"].toArray())
        days << ServiceCost{
            awsDayOf(result), {}, result["MeanValue"].toString(), json["Total"]["Unit"].toString()};
    return days;
}

Result<ConnectionCheck> checkCostExplorer(const Connection &connection, Seconds timeLimit)
{
    const QDate today = QDateTime::currentDateTimeUtc().date();
    TRY_LET(costs, CostExplorer(connection, timeLimit).costs(today.addDays(-2), today.addDays(-1)));
    return ConnectionCheck{
        Tr::tr(
            "Cost Explorer lists %1 services for the day before yesterday. AWS bills a cent for this check.")
            .arg(costs.size())};
}

} // namespace plumbline
