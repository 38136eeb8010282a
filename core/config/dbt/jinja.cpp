#include "config/dbt/jinja.h"

#include "base/text.h"
#include "base/tr.h"

#include <QRegularExpression>

#include <cmath>

namespace plumbline {
namespace {

std::optional<QString> filtered(const QString &filter, const QString &value)
{
    // Every option is text here, so the filters that only set a type change nothing.
    static const QStringList casts = {"as_number", "as_bool", "as_text", "as_native", "string"};
    if (casts.contains(filter))
        return value;
    if (filter == "int")
        return QString::number(std::trunc(value.toDouble()), 'f', 0);
    if (filter == "lower")
        return value.toLower();
    if (filter == "upper")
        return value.toUpper();
    if (filter == "trim")
        return value.trimmed();
    return std::nullopt;
}

/// Recursive descent over one value. Each step gives none for what it does not understand.
class JinjaReader
{
public:
    explicit JinjaReader(QString source) : m_source(std::move(source)) {}

    std::optional<QString> render()
    {
        static const QRegularExpression opening(R"(\{[{%#])");
        QString text;
        for (auto tag = opening.match(m_source); tag.hasMatch(); tag = opening.match(m_source, m_at)) {
            text += m_source.mid(m_at, tag.capturedStart() - m_at);
            m_at = tag.capturedEnd();
            if (tag.captured() == "{#" && take(R"([\s\S]*?#\})"))
                continue;
            if (m_source.mid(m_at, 1) == "-") {
                ++m_at;
                while (!text.isEmpty() && text.back().isSpace())
                    text.chop(1);
            }
            const auto value = tag.captured() == "{{" ? expression() : std::nullopt;
            if (!value || !take(R"(-\}\}\s*|\}\})"))
                return std::nullopt;
            text += *value;
        }
        return text + m_source.mid(m_at);
    }

    QStringList secrets;
    QStringList unsetVariables;

private:
    /// Moves past white space and a match of `pattern`, if that is what comes next.
    std::optional<QString> take(const QString &pattern)
    {
        const auto match = QRegularExpression(R"(\G\s*()" + pattern + ')').match(m_source, m_at);
        if (!match.hasMatch())
            return std::nullopt;
        m_at = match.capturedEnd();
        return match.captured(1);
    }

    std::optional<QString> expression()
    {
        auto value = term();
        while (value && take("~")) {
            const auto next = term();
            value = next ? std::optional(*value + *next) : std::nullopt;
        }
        return value;
    }

    std::optional<QString> term()
    {
        auto value = primary();
        while (value && take(R"(\|)")) {
            value = filtered(take(R"(\w+)").value_or(QString()), *value);
            take(R"(\(\s*\))");
        }
        return value;
    }

    std::optional<QString> primary()
    {
        constexpr int maxTerms = 200;
        if (++m_terms > maxTerms)
            return std::nullopt;
        if (const auto quoted = take(R"('[^'\\]*'|"[^"\\]*")"))
            return quoted->mid(1, quoted->size() - 2);
        if (auto literal = take(R"(\d+(?:\.\d+)?|(?:[Tt]rue|[Ff]alse)\b)"))
            return literal;
        if (take(R"(env_var\s*\()"))
            return variable();
        const auto inner = take(R"(\()") ? expression() : std::nullopt;
        return take(R"(\))") ? inner : std::nullopt;
    }

    std::optional<QString> variable()
    {
        const auto name = expression();
        const bool hasDefault = take(R"(,\s*+(?:default\s*=)?+)") && !take(R"([Nn]one\b)");
        auto fallback = hasDefault ? expression() : QString();
        if (!name || !fallback || !take(R"(\))"))
            return std::nullopt;

        const QByteArray key = name->toLocal8Bit();
        if (!qEnvironmentVariableIsSet(key.constData())) {
            if (!hasDefault)
                unsetVariables << *name;
            return fallback;
        }
        QString value = qEnvironmentVariable(key.constData());
        if (name->startsWith("DBT_ENV_SECRET"))
            secrets << value;
        return value;
    }

    QString m_source;
    qsizetype m_at = 0;
    int m_terms = 0;
};

} // namespace

Result<RenderedValue> renderJinja(const YamlNode &node)
{
    constexpr qsizetype longestValue = 8192;
    if (node.text.size() > longestValue)
        return node.error(Tr::tr("This value is longer than the limit of %1 characters.").arg(longestValue));
    if (node.isList() || node.isMap())
        return node.error(Tr::tr("`%1` must be a single value.").arg(node.key));
    JinjaReader reader(node.text);
    const auto text = reader.render();
    if (!text)
        return node.error(Tr::tr("This value uses Jinja that Plumbline does not read. It reads "
                                 "{{ env_var('NAME') }} and {{ env_var('NAME', 'default') }}, with filters "
                                 "such as as_number. Write the value that way, or plainly."));
    if (reader.unsetVariables.isEmpty())
        return RenderedValue{*text, reader.secrets};
    return RenderedValue{
        .unset = node.error(Tr::tr("The environment variable %1 is not set. Set it where "
                                   "Plumbline runs, as you do for dbt.")
                                .arg(withoutSecrets(reader.unsetVariables.first(), reader.secrets)))};
}

Result<QString> renderedText(const YamlNode &node)
{
    TRY_LET(value, renderJinja(node));
    if (value.unset)
        return *value.unset;
    return value.text;
}

QString dbtEnvironmentSetting(const QString &name)
{
    const QString newer = qEnvironmentVariable(qPrintable("DBT_ENGINE_" + name));
    return newer.isEmpty() ? qEnvironmentVariable(qPrintable("DBT_" + name)) : newer;
}

} // namespace plumbline
