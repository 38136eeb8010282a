#include "lifecycle/assistant/replies.h"

#include "base/json.h"
#include "base/tr.h"
#include "detect/picks/labels.h"
#include "sql/tokens.h"

#include <QDate>
#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

constexpr auto withheldValue = "(withheld)";

Error malformedReply()
{
    return {Tr::tr("The model's reply is not of the form that was asked for, so nothing of it is used.")};
}

using ReplyShape = QMap<QString, QJsonValue::Type>;

bool hasReplyShape(const QJsonValue &json, const ReplyShape &shape)
{
    const QJsonObject object = json.toObject();
    return !object.isEmpty() && std::ranges::all_of(object.keys(), [&](const QString &key) {
        return shape.contains(key) && (object[key].isNull() || object[key].type() == shape[key]);
    });
}

/// Models put JSON in a fence, and some think aloud before it.
Result<QJsonObject> replyObject(const QString &reply, const ReplyShape &shape)
{
    QString text = reply.section("</think>", -1).trimmed();
    if (text.startsWith("```") && text.endsWith("```") && text.contains('\n'))
        text = text.section('\n', 1).chopped(3);
    const Result<QJsonObject> object = parseUnambiguousJsonObject(text.toUtf8());
    return object && hasReplyShape(*object, shape) ? object : malformedReply();
}

bool onlyNamesATable(const QString &jinja)
{
    static const QRegularExpression plain(
        R"(\A\{\{\s*(this|(ref|source)\(\s*(('[\w.]+'|\x22[\w.]+\x22)\s*,?\s*){1,2}\))\s*\}\}\z)");
    return jinja.contains(plain);
}

/// What dbt runs, rather than the warehouse; and what would end the query.
QStringList activePartsOf(const QString &code)
{
    static const QRegularExpression jinja(R"(\{\{.*?(\}\}|\z)|\{%.*?(%\}|\z)|\{#|#\})",
                                          QRegularExpression::DotMatchesEverythingOption);
    // Dialects disagree on where a text ends, so a semicolon counts even within one; and again outside.
    QStringList parts(code.count(';'), ";");
    for (const Token &token : tokenize(code, Jinja::Present)) {
        if (token.is(";"))
            parts << "end of statement";
    }
    for (const auto &match : jinja.globalMatch(code)) {
        if (!onlyNamesATable(match.captured()))
            parts << match.captured();
    }
    return parts;
}

/// Follows a model's tokens, and tells whether one stands in an expression after a personal column.
class PersonalStretch
{
public:
    explicit PersonalStretch(const QStringList &columns) : m_columns(columns) {}

    bool covers(const Token &token)
    {
        m_selects.removeIf([&](int depth) { return depth > token.depth; });
        if (token.is("select"))
            m_selects << token.depth;
        if (token.isName() && m_columns.contains(token.name(), Qt::CaseInsensitive)) {
            m_depth = token.depth;
            return false;
        }
        if (token.depth <= m_depth && (token.isAnyOf({"or", "from", "group", "order", "select", "union"}) ||
                                       (token.is(",") && m_selects.contains(token.depth))))
            m_depth = -1;
        return m_depth >= 0;
    }

private:
    const QStringList &m_columns;
    QList<int> m_selects; ///< The depths of those that are open.
    int m_depth = -1;     ///< Of the personal column.
};

} // namespace

Result<QueryReply> readQueryReply(const QString &reply)
{
    TRY_LET(object, replyObject(reply, {{"metric", QJsonValue::String},
                                        {"by", QJsonValue::Array},
                                        {"from", QJsonValue::String},
                                        {"to", QJsonValue::String}}));
    QueryReply query{object.value("metric").toString(),
                     {},
                     object.value("from").toString(),
                     object.value("to").toString()};
    for (const QJsonValue name : object.value("by").toArray()) {
        if (!name.isString())
            return malformedReply();
        query.by << name.toString();
    }
    return query;
}

Result<EditsReply> readEditsReply(const QString &reply)
{
    constexpr qsizetype mostEdits = 20;
    TRY_LET(object, replyObject(reply, {{"title", QJsonValue::String},
                                        {"summary", QJsonValue::String},
                                        {"edits", QJsonValue::Array}}));
    EditsReply read{object.value("title").toString().simplified(),
                    object.value("summary").toString().simplified()};
    for (const QJsonValue edit : object.value("edits").toArray()) {
        if (!hasReplyShape(edit, {{"file", QJsonValue::String},
                                  {"find", QJsonValue::String},
                                  {"replace", QJsonValue::String}}) ||
            !edit["replace"].isString() || read.edits.size() == mostEdits)
            return malformedReply();
        read.edits << Replacement{edit["file"].toString(), edit["find"].toString(),
                                  edit["replace"].toString()};
    }
    return read;
}

Result<QString> withEdit(QString text, const Replacement &edit)
{
    const auto withItsLineBreaks = [hasReturns = text.contains("\r\n")](QString part) {
        return part.remove('\r').replace("\n", hasReturns ? "\r\n" : "\n");
    };
    const QString find = withItsLineBreaks(edit.find);
    if (find.isEmpty() || text.count(find) != 1)
        return Error{
            Tr::tr("The model's edit does not apply: what it replaces is not in the file exactly once.")}
            .at(edit.file);
    if (edit.replace.contains(QLatin1StringView(withheldValue)))
        return Error{
            Tr::tr("The model's edit needs a value that was withheld from it, so it is not proposed.")}
            .at(edit.file);
    QStringList before = activePartsOf(text);
    text.replace(text.indexOf(find), find.size(), withItsLineBreaks(edit.replace));
    for (const QString &part : activePartsOf(text)) {
        if (!before.removeOne(part))
            return Error{Tr::tr("The model's edit adds a statement, or Jinja other than `ref` and `source`, "
                                "so it is not proposed.")}
                .at(edit.file);
    }
    return text;
}

QString codeWithoutValues(const QString &code, const QStringList &personalColumns)
{
    static const QRegularExpression quoted(R"('[^']*'|"[^"]*")");
    const QString withheld = QString("'%1'").arg(withheldValue);
    PersonalStretch stretch(personalColumns);
    Token last;
    return plainTextOf(code, tokenize(code, Jinja::Present), [&](const Token &token) {
        const bool followsPersonal = stretch.covers(token);
        const Token previous = std::exchange(last, token);
        // BigQuery, MySQL and SQLite take double quotes for a text.
        const bool isValue = token.kind == TokenKind::String || token.kind == TokenKind::Number ||
                             (token.text.startsWith('"') && !previous.isAnyOf({".", "as"}));
        const bool isDay = QDate::fromString(token.text.mid(1, 10), Qt::ISODate).isValid();
        if (isValue)
            return followsPersonal || (looksPersonal(token.text) && !isDay) ? withheld : token.text;
        // Jinja can carry a value anywhere.
        const bool mayCarryValues =
            !personalColumns.isEmpty() && !token.isName() && !onlyNamesATable(token.text);
        QString text = token.text;
        for (const auto &match : quoted.globalMatch(token.text)) {
            if (mayCarryValues || looksPersonal(match.captured()))
                text.replace(match.captured(), withheld);
        }
        return text;
    });
}

} // namespace plumbline
