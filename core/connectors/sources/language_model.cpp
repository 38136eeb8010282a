#include "connectors/sources/language_model.h"

#include "base/tr.h"
#include "connectors/http/http_client.h"

#include <QJsonArray>

namespace plumbline {
namespace {

constexpr int mostReplyTokens = 8192;
constexpr Seconds longestThought(180);

bool isAnthropic(const Connection &connection)
{
    return connection.type == "anthropic";
}

std::unique_ptr<HttpClient> modelClient(const Connection &connection, Seconds timeLimit)
{
    auto http = std::make_unique<HttpClient>(
        connection, isAnthropic(connection) ? "https://api.anthropic.com" : "https://api.openai.com/v1",
        timeLimit);
    const QByteArray key = connection.options.value("api_key").toUtf8();
    if (isAnthropic(connection)) {
        http->setCredential("x-api-key", key);
        http->setHeader("anthropic-version", "2023-06-01");
    } else if (!key.isEmpty()) {
        http->setCredential("Authorization", "Bearer " + key);
    }
    return http;
}

HttpRequest modelRequest(const Connection &connection, const Prompt &prompt)
{
    const QJsonObject question{{"role", "user"}, {"content", prompt.message}};
    const QString model = connection.options.value("model");
    if (isAnthropic(connection))
        return HttpRequest::json("POST", "/v1/messages",
                                 {{"model", model},
                                  {"max_tokens", mostReplyTokens},
                                  {"system", prompt.instructions},
                                  {"messages", QJsonArray{question}}});
    // With no limit of tokens, for which OpenAI and the compatible servers have different names.
    return HttpRequest::json(
        "POST", "/chat/completions",
        {{"model", model},
         {"messages",
          QJsonArray{QJsonObject{{"role", "system"}, {"content", prompt.instructions}}, question}}});
}

} // namespace

bool isLanguageModel(const QString &connectionType)
{
    return connectionType == "anthropic" || connectionType == "openai";
}

Result<QString> askLanguageModel(const Connection &connection, const Prompt &prompt)
{
    const auto http = modelClient(connection, longestThought);
    HttpRequest request = modelRequest(connection, prompt);
    request.maxBytes = mebibyte;
    TRY_LET(json, http->call(request));
    const QJsonValue choice = json["choices"][0];
    QString text = choice["message"]["content"].toString();
    for (const QJsonValue block : json["content"].toArray())
        text += block["type"] == "text" ? block["text"].toString() : QString();
    const QString end = (isAnthropic(connection) ? json["stop_reason"] : choice["finish_reason"]).toString();
    if (end == "max_tokens" || end == "length" || end == "model_context_window_exceeded")
        return http->error(Tr::tr("Its reply was cut short, so nothing of it is used."));
    if (end == "refusal" || end == "content_filter" || text.trimmed().isEmpty())
        return http->error(Tr::tr("The model gave no reply."));
    return text;
}

Result<ConnectionCheck> checkLanguageModel(const Connection &connection, Seconds timeLimit)
{
    TRY(modelClient(connection, timeLimit)
            ->call(HttpRequest::get(isAnthropic(connection) ? "/v1/models" : "/models")));
    return ConnectionCheck{Tr::tr("It takes the key. No prompt was sent.")};
}

} // namespace plumbline
