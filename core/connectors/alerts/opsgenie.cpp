#include "connectors/alerts/opsgenie.h"

#include "base/text.h"
#include "base/tr.h"

#include <QJsonArray>
#include <QUuid>

namespace plumbline {
namespace {

constexpr qsizetype longestGenieDescription = 15000;
constexpr qsizetype longestGenieNote = 25000;
constexpr qsizetype longestGenieEntity = 512;
constexpr qsizetype longestGenieTag = 50;
constexpr qsizetype mostGenieTags = 20;

QString priorityOf(Severity severity)
{
    return QStringList{"P4", "P3", "P2", "P1"}[static_cast<int>(severity)];
}

QString genieDescription(const Alert &alert)
{
    QStringList parts = {alert.news, alert.description(), alert.query};
    parts.removeAll(QString());
    // It shows a description as HTML.
    return cutText(parts.join("\n\n").replace('<', "&lt;"), longestGenieDescription);
}

HttpRequest genieAction(const QByteArray &method, const QString &alert, const QString &action,
                        const QJsonObject &body)
{
    HttpRequest request = HttpRequest::json(method, "/v2/alerts/" + pathSegment(alert) + '/' + action, body);
    request.query = {{"identifierType", alert.startsWith(Opsgenie::aliasPrefix) ? "alias" : "id"}};
    request.isRepeatable = action != "notes";
    return request;
}

} // namespace

Opsgenie::Opsgenie(const Connection &connection)
    : m_client(connection,
               connection.type == "jsm" ? "https://api.atlassian.com/jsm/ops/integration"
                                        : "https://api.opsgenie.com",
               requestLimit)
{
    m_client.setCredential("Authorization", "GenieKey " + connection.options["api_key"].toUtf8());
}

Delivery Opsgenie::send(const Alert &alert, const AlertPlace &place, const EarlierTries &earlier)
{
    Delivery delivery = perform(alert);
    // While the request that opens an alert is still in the service's queue, one that closes it finds
    // nothing.
    constexpr int triesUntilTrusted = 3;
    const bool isVital = alert.kind == Alert::Kind::Opened || alert.kind == Alert::Kind::Closed;
    const bool isUnsure = delivery.outcome == Delivery::Outcome::Queued ||
                          (delivery.outcome == Delivery::Outcome::Moot && earlier.mayHaveArrived);
    if (isVital && isUnsure && earlier.count + 1 < triesUntilTrusted) {
        delivery.outcome = Delivery::Outcome::InDoubt;
        delivery.answer = m_client.error(Tr::tr("It has not confirmed the request.")).message;
    }
    if (delivery.place.handle.isEmpty())
        delivery.place = place;
    return delivery;
}

Delivery Opsgenie::perform(const Alert &alert)
{
    switch (alert.kind) {
    case Alert::Kind::Opened:
        return create(alert, priorityOf(alert.severity));
    case Alert::Kind::Changed:
        return update(alert);
    case Alert::Kind::Acknowledged:
        return act(alert.key, "acknowledge", alert.news);
    case Alert::Kind::Closed:
        return act(alert.key, "close", alert.news);
    case Alert::Kind::Note:
        if (alert.isWorse)
            return update(alert);
        break;
    case Alert::Kind::Request:
        break;
    }
    return act(alert.key, "notes", alert.news);
}

Delivery Opsgenie::create(const Alert &alert, const QString &priority)
{
    QJsonArray tags = {"plumbline"};
    for (const QString &domain : alert.domains.mid(0, mostGenieTags - 1))
        tags << cutText(domain, longestGenieTag);
    QJsonObject body{{"message", cutText(alert.headline(), longestMessage)},
                     {"alias", alert.key},
                     {"description", genieDescription(alert)},
                     {"priority", priority},
                     {"tags", tags},
                     {"source", "Plumbline"}};
    if (!alert.asset.isEmpty())
        body["entity"] = cutText(alert.asset, longestGenieEntity);
    if (!alert.link.isEmpty())
        body["details"] = QJsonObject{{"link", alert.link}};
    return request(HttpRequest::json("POST", "/v2/alerts", body).repeatable());
}

Delivery Opsgenie::act(const QString &idOrAlias, const QString &action, const QString &note)
{
    QJsonObject body{{"source", "Plumbline"}};
    if (!note.isEmpty())
        body["note"] = cutText(note, longestGenieNote);
    return request(genieAction("POST", idOrAlias, action, body));
}

Delivery Opsgenie::update(const Alert &alert)
{
    // One that people have closed there opens again if it has grown worse. An open one keeps its fields.
    if (alert.isWorse) {
        if (Delivery created = create(alert, priorityOf(alert.severity)); !created.isSettled())
            return created;
    }
    const QJsonObject fields{{"priority", priorityOf(alert.severity)},
                             {"message", cutText(alert.headline(), longestMessage)},
                             {"description", genieDescription(alert)}};
    for (const QString &name : fields.keys()) {
        const HttpReply reply = m_client.send(genieAction("PUT", alert.key, name, {{name, fields[name]}}));
        // Where the service refuses an update, the note still tells it.
        if (Delivery failure = failureOf(m_client, reply); failure.isDown)
            return failure;
    }
    return act(alert.key, "notes", alert.news);
}

Delivery Opsgenie::request(const HttpRequest &request)
{
    const HttpReply reply = m_client.send(request);
    if (!reply.isSuccess())
        return failureOf(m_client, reply);
    const QString id = reply.json()["requestId"].toString();
    if (id.isEmpty())
        return {.answer = m_client.error(Tr::tr("Its reply names no request. Check `url`.")).message};

    // The status is 404 until the request has been processed.
    constexpr std::chrono::milliseconds longestPause(2000);
    const QDeadlineTimer deadline(requestLimit);
    for (std::chrono::milliseconds pause(100);; pause *= 2) {
        const HttpReply status =
            m_client.send(HttpRequest::get("/v2/alerts/requests/" + pathSegment(id)), deadline);
        if (const QJsonValue data = status.json()["data"]; status.isSuccess() && data.isObject()) {
            const QString said = withoutSecrets(data["status"].toString(), m_client.connection().secrets);
            if (data["isSuccess"].toBool(data["success"].toBool()))
                return {Delivery::Outcome::Done, said, {.handle = data["alertId"].toString()}};
            if (said.contains("does not exist") || said.contains("already"))
                return {Delivery::Outcome::Moot, said};
            return {.answer = m_client.error(Tr::tr("It answered: %1").arg(said)).message};
        }
        if (status.status != 404 || pause > longestPause || !pauseFor(pause))
            return {Delivery::Outcome::Queued, Tr::tr("It took the request, and has not confirmed it.")};
    }
}

Result<ConnectionCheck> Opsgenie::check()
{
    const HttpReply reply = m_client.send(
        HttpRequest::get("/v2/alerts/requests/" + QUuid::createUuid().toString(QUuid::WithoutBraces)));
    if (!reply.isSuccess() && (reply.status != 404 || !reply.json()["requestId"].isString()))
        return m_client.errorOf(reply);
    ConnectionCheck found{Tr::tr("It accepts the key.")};
    if (m_client.connection().type == "opsgenie")
        found.warnings << Tr::tr("Atlassian ends Opsgenie on 2027-04-05. After your move to Jira Service "
                                 "Management, change `type` to jsm.");
    return found;
}

std::unique_ptr<AlertChannel> openOpsgenie(const Connection &connection)
{
    return std::make_unique<Opsgenie>(connection);
}

} // namespace plumbline
