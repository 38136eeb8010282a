#include "feed_sql.h"

#include <algorithm>

namespace plumbline::bench {
namespace {

QString timeTypeOf(const Design &design)
{
    if (design.timeType >= TimeType::EpochSeconds)
        return "bigint";
    if (design.timeType == TimeType::Timestamp)
        return "timestamp";
    return design.timeType == TimeType::IsoText && !design.onPostgres ? "text" : "timestamptz";
}

QString sqlTypeOf(const Design &design, Role role)
{
    switch (role) {
    case Role::Key:
        return design.keyType == KeyType::Text ? "text" : "bigint";
    case Role::Time:
    case Role::UpdatedAt:
        return timeTypeOf(design);
    case Role::LoadedAt:
        return "timestamp";
    case Role::Party:
    case Role::Sequence:
        return "integer";
    case Role::Amount:
        return design.has(WholeAmounts) ? "bigint" : "numeric(14, 2)";
    case Role::Measure:
    case Role::Overflow:
        return "double precision";
    case Role::TestFlag:
        return "boolean";
    case Role::Payload:
        return design.onPostgres ? "jsonb" : "text";
    default:
        return "text";
    }
}

quint64 scrambled(qint64 id)
{
    return quint64(id) * 0x9E3779B97F4A7C15ULL;
}

QString usualLiteral(const Design &design, const Fact &fact, Role role)
{
    static const QStringList agents = {"'Safari/17'", "'Chrome/126'", "'Chrome/125'", "'Firefox/128'",
                                       "'okhttp/4'"};
    const auto oneIn = [&](quint64 count) { return static_cast<int>((scrambled(fact.id) >> 33) % count); };
    switch (role) {
    case Role::Key:
        return keyLiteral(design, fact);
    case Role::Time:
    case Role::UpdatedAt:
        return design.timeLiteral(fact.at);
    case Role::LoadedAt:
        return textLiteral(utcText(fact.landsAt));
    case Role::Segment:
        return fact.segment < 0 ? "null" : textLiteral(design.names.segments[fact.segment]);
    case Role::Party:
        return QString::number(100 + fact.party);
    case Role::Status:
        return textLiteral(design.names.statuses[fact.status]);
    case Role::Amount:
        return decimalText(fact.amount);
    case Role::Measure:
        return decimalText(fact.measure);
    case Role::Host:
        return textLiteral(design.names.hostPrefix + QString::number(fact.host));
    case Role::Sequence:
        return QString::number(fact.sequence);
    case Role::Release:
        return QString("'4.%1.0'").arg(std::ranges::count_if(design.releases, [&](qint64 at) {
            return at <= fact.at;
        }));
    case Role::Agent:
        return agents[oneIn(5)];
    case Role::TestFlag:
        return "false";
    case Role::Payload:
        return payloadLiteral(design, fact);
    case Role::Note:
        return oneIn(4) == 0 ? QString("'see ticket %1'").arg(oneIn(9973)) : "null";
    case Role::Added:
        return QString("'v%1'").arg(oneIn(3));
    case Role::Overflow:
        break;
    }
    return "null";
}

QList<Role> columnsOn(const Feed &feed, Side side)
{
    QList<Role> columns = feed.columns;
    if (side == Side::Producer)
        columns.removeIf([](Role role) { return role >= Role::Payload && role != Role::UpdatedAt; });
    return columns;
}

} // namespace

QString keyLiteral(const Design &design, const Fact &fact)
{
    return design.keyType == KeyType::Text ? textLiteral('k' + QString::number(scrambled(fact.id), 36))
                                           : QString::number(fact.id);
}

QString decimalText(double value)
{
    return QString::number(value, 'g', 12);
}

QString payloadLiteral(const Design &design, const Fact &fact, const PayloadParts &parts)
{
    const auto name = [&](Role role) -> QString { return '"' + design.names.plain[role] + "\":"; };
    const QString measure =
        name(Role::Measure) + fact.produced.value(Role::Measure, decimalText(fact.measure));
    return "'{" + name(Role::Time) + '"' + isoText(fact.at) + "\"," + name(Role::Amount) +
           (parts.amount.isEmpty() ? decimalText(fact.amount) : parts.amount) + ',' +
           (parts.measure.isEmpty() ? QString("\"%1\":{%2}").arg(QString(payloadGroup), measure)
                                    : parts.measure) +
           "}'";
}

QString columnDefinition(const Design &design, Role role)
{
    const bool hasDefault = role == Role::Measure && !design.measureDefault.isEmpty();
    return design.column(role) + ' ' + sqlTypeOf(design, role) +
           (hasDefault ? QString(" default " + design.measureDefault) : QString());
}

QString createSql(const Design &design, const Feed &feed, Side side)
{
    QStringList columns;
    for (const Role role : columnsOn(feed, side)) {
        const bool isFractional = side == Side::Producer && role == Role::Amount;
        columns << (isFractional ? QString(design.column(role) + " numeric(14, 2)")
                                 : columnDefinition(design, role));
    }
    return "create table " + design.source(feed.table) + " (" + columns.join(", ") + ");";
}

QString insertSql(const Design &design, const Feed &feed, std::span<const Fact *const> facts, Side side)
{
    const QList<Role> columns = columnsOn(feed, side);
    QStringList names;
    for (const Role role : columns)
        names << design.column(role);
    QString sql = "insert into " + design.source(feed.table) + " (" + names.join(", ") + ") values ";
    for (const Fact *fact : facts) {
        sql += '(';
        for (const Role role : columns) {
            if (side == Side::Warehouse && fact->landed.contains(role))
                sql += fact->landed[role];
            else
                sql +=
                    fact->produced.contains(role) ? fact->produced[role] : usualLiteral(design, *fact, role);
            sql += ',';
        }
        sql.back() = ')';
        sql += ',';
    }
    sql.back() = ';';
    return sql;
}

} // namespace plumbline::bench
