#include "lifecycle/answers/filter_template.h"

#include "base/enum_names.h"
#include "base/tr.h"
#include "sql/tokens.h"

#include <QRegularExpression>

namespace plumbline {
namespace {

QStringList quotedWordsIn(const QString &text)
{
    static const QRegularExpression quoted("['\"](\\w+)['\"]");
    QStringList words;
    for (const auto &match : quoted.globalMatch(text))
        words << match.captured(1);
    return words;
}

std::optional<Grouping> groupingCalled(const QString &call)
{
    static const QRegularExpression shape(
        R"(\A(?:(?:Time)?Dimension|Entity)\(([^()]*)\)(?:\.grain\(([^()]*)\))?\z)");
    static const QRegularExpression path(R"((?:entity_path\s*=\s*)?\[[^\]]*\])");
    const auto match = shape.match(call.trimmed());
    QString arguments = match.captured(1);
    const QStringList entities = quotedWordsIn(path.match(arguments).captured());
    const QStringList words = quotedWordsIn(arguments.remove(path) + match.captured(2));
    const auto grain = enumNamed<Grain>(words.value(1).toLower());
    if (words.isEmpty() || words.size() > 2 || (words.size() == 2 && !grain) ||
        arguments.contains("date_part"))
        return std::nullopt;
    const QString name = (entities + words.first(1)).join("__");
    Grouping grouping = name.contains("__") ? Grouping::parse(name) : Grouping{name};
    if (grain)
        grouping.grain = grain;
    return grouping;
}

} // namespace

Result<QString> renderFilter(const QString &filter,
                             const std::function<Result<QString>(const Grouping &)> &spell)
{
    Result<> outcome;
    const QString sql = plainTextOf(filter, tokenize(filter, Jinja::Present), [&](const Token &token) {
        if (token.kind != TokenKind::JinjaValue && token.kind != TokenKind::JinjaTag)
            return token.text;
        const auto grouping = token.kind == TokenKind::JinjaValue && token.text.size() > 4
                                  ? groupingCalled(token.text.mid(2).chopped(2))
                                  : std::nullopt;
        const Result<QString> spelled =
            grouping ? spell(*grouping)
                     : Error{Tr::tr("Its filter has `%1`, which Plumbline does not compile.")
                                 .arg(token.text.simplified())};
        if (!spelled && outcome)
            outcome = spelled.error();
        return spelled ? *spelled : QString();
    });
    TRY(outcome);
    return sql;
}

} // namespace plumbline
