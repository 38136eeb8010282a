#include "lifecycle/parity/pairing.h"

#include "base/text.h"
#include "base/tr.h"
#include "lifecycle/type_names.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

enum class TypeFamily {
    Exact,
    Float,
    Text,
    Boolean,
    Date,
    Timestamp,
    Uuid,
    Bytes,
    Clock,
    Structured,
    Unknown
};

TypeFamily familyOf(const Column &column)
{
    using enum TypeFamily;
    static const QList<std::pair<QRegularExpression, TypeFamily>> named = {
        {QRegularExpression(R"(\A(bool(ean)?|tinyint\(1\))\z)"), Boolean},
        {QRegularExpression(R"(\Auuid\z)"), Uuid},
        {QRegularExpression(R"(\A(bytea|bytes|(var)?binary|(tiny|medium|long)?blob)(\(\d+\))?\z)"), Bytes},
        {QRegularExpression(R"(\Atime(\(\d\))?( without time zone)?\z)"), Clock},
        {QRegularExpression(R"(\A(enum|set)\()"), Text},
        {QRegularExpression(
             R"(\]\z|range\z|\A(jsonb?|variant|array|struct|record|map|union|object|interval|geo\w+|point|polygon|)"
             R"(xml|hstore|bit|vector|tsvector|time)\b)"),
         Structured}};
    static const QList<TypeFamily> byKind = {Unknown, Text, Exact, Exact, Float, Date, Timestamp, Timestamp};
    for (const auto &[pattern, family] : named) {
        if (column.type.toLower().contains(pattern) && (column.kind == ColumnKind::Other || family == Uuid))
            return family;
    }
    return byKind[static_cast<int>(column.kind)];
}

/// None if the type does not say.
std::optional<int> placesOf(const Column &column)
{
    static const QRegularExpression sized(R"(\(\s*\d+\s*(?:,\s*(\d+)\s*)?\))");
    const auto match = sized.match(column.type);
    if (column.kind == ColumnKind::Integer)
        return 0;
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

/// Whether the target's type can stand for the source's. Whether each value came through is for the
/// checksums.
bool canHold(const Column &source, const Column &target, const QStringList &platforms)
{
    using enum TypeFamily;
    const bool isLooselyTyped = platforms.contains("sqlite");
    const TypeFamily from = familyOf(source);
    const TypeFamily to = familyOf(target);
    const auto isPair = [&](TypeFamily one, TypeFamily other) {
        return (from == one && to == other) || (from == other && to == one);
    };
    if (from == Exact && to == Exact)
        return isLooselyTyped ||
               placesOf(source).value_or(0) <= placesOf(target).value_or(std::numeric_limits<int>::max());
    if (from == Float && to == Float)
        return source.isSinglePrecision || !target.isSinglePrecision;
    if (isLooselyTyped && (isPair(Text, Date) || isPair(Text, Timestamp) || isPair(Exact, Timestamp)))
        return true;
    return from == to || from == Unknown || to == Unknown || (from == Date && to == Timestamp) ||
           (from == Float && to == Exact && placesOf(target) != 0) || isPair(Boolean, Exact) ||
           isPair(Uuid, Text) || isPair(Clock, Text) || isPair(Structured, Text);
}

ValueForm formOf(const Column &source, const Column &target, const QStringList &platforms)
{
    using enum TypeFamily;
    static const QRegularExpression padded(R"(\A(n?char(acter)?|bpchar)(\(\d+\))?\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QList<TypeFamily> families = {familyOf(source), familyOf(target)};
    const auto onlyAre = [&](const QList<TypeFamily> &allowed) {
        return allowed.contains(families[0]) && allowed.contains(families[1]);
    };
    const bool isOneEngine = platforms[0] == platforms[1];
    const bool clocksAgree = std::ranges::all_of(
        platforms, [](const QString &platform) { return platform == "postgres" || platform == "duckdb"; });
    if (families.contains(Structured) || families.contains(Clock)) {
        const bool isSameType = isOneEngine && source.type.compare(target.type, Qt::CaseInsensitive) == 0;
        return isSameType || (clocksAgree && onlyAre({Clock, Text})) ? ValueForm::Text : ValueForm::Presence;
    }
    if (families.contains(Bytes))
        return onlyAre({Bytes, Unknown}) ? ValueForm::Bytes : ValueForm::Presence;
    if (families.contains(Uuid) || families.contains(Boolean))
        return families.contains(Uuid) ? ValueForm::Uuid : ValueForm::Boolean;
    if (source.isTime() || target.isTime())
        return ValueForm::Time;
    if (onlyAre({Exact, Float}))
        return families.contains(Float) ? ValueForm::Float : ValueForm::Number;
    return source.type.contains(padded) || target.type.contains(padded) ? ValueForm::PaddedText
                                                                        : ValueForm::Text;
}

bool isIgnored(const MovedObject &object, const QString &column)
{
    return std::ranges::any_of(object.ignored,
                               [&](const QString &pattern) { return globMatches(pattern, column); });
}

/// The first that either engine enforces, of columns that both have.
QStringList enforcedKeyOf(const Pairing &pairing, const MovedObject &object)
{
    for (const QStringList &key : pairing.source.uniqueKeys + pairing.target.uniqueKeys) {
        if (pairing.source.columnsNamed(key) && pairing.target.columnsNamed(key) &&
            std::ranges::none_of(key, [&](const QString &column) { return isIgnored(object, column); }))
            return key;
    }
    return {};
}

} // namespace

QList<ColumnPair> Pairing::summed() const
{
    QList<ColumnPair> pairs = values;
    pairs.removeIf([](const ColumnPair &pair) { return pair.form != ValueForm::Number; });
    return pairs;
}

QStringList Pairing::uncompared() const
{
    QStringList names;
    for (const ColumnPair &pair : key + values) {
        if (pair.form == ValueForm::Presence)
            names << pair.source.name;
    }
    return names;
}

double Pairing::toleranceOf(const ColumnPair &pair) const
{
    constexpr double ofSingles = 1e-6;
    return pair.hasSingle() ? std::max(tolerance, ofSingles) : tolerance;
}

Result<Pairing> pairColumns(const TableInfo &source, const TableInfo &target, const MovedObject &object,
                            const QStringList &platforms)
{
    Pairing pairing{.source = source, .target = target, .where = object.where};
    const QStringList keyNames = object.key.isEmpty() ? enforcedKeyOf(pairing, object) : object.key;
    TRY_LET(key, source.columnsNamed(keyNames));
    TRY_LET(targetKey, target.columnsNamed(keyNames));
    for (qsizetype at = 0; at < key.size(); ++at)
        pairing.key << ColumnPair{key[at], targetKey[at], formOf(key[at], targetKey[at], platforms)};

    QSet<QString> paired;
    for (const Column &column : source.columns) {
        const std::optional<Column> twin = target.column(column.name);
        const bool isOfKey = std::ranges::count(key, column.name, &Column::name) > 0;
        paired << twin.value_or(Column()).name;
        if (!isOfKey && isIgnored(object, column.name)) {
            pairing.ignored << column.name;
        } else if (!twin) {
            pairing.missing << column.name;
        } else {
            if (!canHold(column, *twin, platforms))
                pairing.mismatches << Tr::tr("%1 is %2 in the source, and %3 in the target")
                                          .arg(column.name, column.type, twin->type);
            if (const auto digits = wholeDigitsOf(twin->type, platforms[1]);
                digits && !platforms.contains("sqlite") && digits < wholeDigitsOf(column.type, platforms[0]))
                pairing.narrower << column.name;
            if (!isOfKey)
                pairing.values << ColumnPair{column, *twin, formOf(column, *twin, platforms)};
        }
    }
    for (const Column &column : target.columns) {
        if (!paired.contains(column.name))
            (isIgnored(object, column.name) ? pairing.ignored : pairing.added) << column.name;
    }
    return pairing;
}

} // namespace plumbline
