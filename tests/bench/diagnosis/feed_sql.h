#pragma once

#include "feed.h"

#include <span>

namespace plumbline::bench {

/// The warehouse, or the database that it copies.
enum class Side { Warehouse, Producer };

QString columnDefinition(const Design &design, Role role);
QString createSql(const Design &design, const Feed &feed, Side side);
QString insertSql(const Design &design, const Feed &feed, std::span<const Fact *const> facts, Side side);

/// What a fault changes in an event's JSON. Each is JSON text.
struct PayloadParts
{
    QString amount;
    QString measure; ///< The member that holds it, with its name.
};

inline constexpr auto payloadGroup = "detail";
QString payloadLiteral(const Design &design, const Fact &fact, const PayloadParts &parts = {});
QString keyLiteral(const Design &design, const Fact &fact);
QString decimalText(double value);

} // namespace plumbline::bench
