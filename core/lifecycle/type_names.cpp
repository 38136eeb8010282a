#include "lifecycle/type_names.h"

#include "detect/schema_changes.h"

#include <QHash>
#include <QRegularExpression>

namespace plumbline {

QString canonicalType(const QString &type, const QString &platform)
{
    static const QList<std::pair<QRegularExpression, QString>> synonyms = {
        {QRegularExpression(R"(\A(int4?|integer|signed)\b(\(\d+\))?)"), "int"},
        {QRegularExpression(R"(\A(int8|int64|bigint|long)\b(\(\d+\))?)"), "bigint"},
        {QRegularExpression(R"(\A(int2|smallint)\b(\(\d+\))?)"), "smallint"},
        {QRegularExpression(R"(\A(bool(ean)?|tinyint\(1\))\z)"), "boolean"},
        {QRegularExpression(R"(\A(numeric|number|dec)\b)"), "decimal"},
        {QRegularExpression(R"(\Adecimal\((\d+)\))"), R"(decimal(\1,0))"},
        {QRegularExpression(R"(\A(float8|float64|double precision)\b)"), "double"},
        {QRegularExpression(R"(\Afloat4\b)"), "real"},
        {QRegularExpression(R"(\Acharacter varying\b)"), "varchar"},
        {QRegularExpression(R"(\Acharacter\b)"), "char"},
        {QRegularExpression(R"(\A(time(?:stamp)?)(\(\d\))? with time zone)"), R"(\1tz\2)"},
        {QRegularExpression(" without time zone"), ""}};
    static const QRegularExpression spacing(R"(\s*([(),])\s*(?!with))");
    static const QRegularExpression text(R"(\A(text|string|(var)?char(\(\d+\))?)\z)");
    QString name = type.toLower().simplified().replace(spacing, R"(\1)");
    for (const auto &[pattern, replacement] : synonyms)
        name.replace(pattern, replacement);
    if ((platform == "duckdb" || platform == "snowflake") && name.contains(text))
        return "text";
    static const QHash<std::pair<QString, QString>, QString> own = {
        {{"postgres", "float"}, "double"},
        {{"duckdb", "float"}, "real"},
        {{"duckdb", "decimal"}, "decimal(18,3)"},
        {{"duckdb", "datetime"}, "timestamp"},
        {{"mysql", "real"}, "double"},
        {{"mysql", "decimal"}, "decimal(10,0)"},
        {{"mysql", "json"}, "longtext"},
        {{"bigquery", "int"}, "bigint"},
        {{"bigquery", "decimal"}, "decimal(38,9)"},
        {{"databricks", "decimal"}, "decimal(10,0)"},
        {{"singlestore", "decimal"}, "decimal(10,0)"},
        {{"redshift", "decimal"}, "decimal(18,0)"},
        {{"snowflake", "decimal"}, "decimal(38,0)"},
        {{"snowflake", "int"}, "decimal(38,0)"},
        {{"snowflake", "bigint"}, "decimal(38,0)"},
        {{"snowflake", "double"}, "float"}};
    return own.value({platform, name}, name);
}

std::optional<int> wholeDigitsOf(const QString &type, const QString &platform)
{
    static const QHash<QString, int> ofIntegers = {
        {"tinyint", 3}, {"smallint", 5}, {"int", 10}, {"bigint", 19}};
    static const QRegularExpression decimal(R"(\Adecimal\((\d+),(\d+)\)\z)");
    const QString name = canonicalType(type, platform);
    if (const auto match = decimal.match(name); match.hasMatch())
        return match.captured(1).toInt() - match.captured(2).toInt();
    return ofIntegers.contains(name) ? std::optional(ofIntegers[name]) : std::nullopt;
}

bool keepsEveryValue(const QString &from, const QString &to, const QString &platform)
{
    const QString old = canonicalType(from, platform);
    const QString now = canonicalType(to, platform);
    const std::optional<int> digits = wholeDigitsOf(from, platform);
    if (old == now)
        return !old.isEmpty();
    if (digits && !old.startsWith("decimal"))
        return now == "decimal" || wholeDigitsOf(to, platform) >= digits;
    if (old == "real" && now == "double")
        return true;
    // Without a size, any other type has a default one.
    return (now.contains('(') || QStringList{"decimal", "varchar", "text"}.contains(now)) &&
           isWidening(old, now);
}

} // namespace plumbline
