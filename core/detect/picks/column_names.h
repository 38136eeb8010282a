#pragma once

#include "base/text.h"
#include "sql/dialect.h"

#include <span>

// What a column's name suggests. A name only nominates a column; a probe decides.
namespace plumbline {

struct LoaderColumnName
{
    const char *name;
    bool marksUpdates; ///< Its loader is known to stamp a changed row anew.
};

/// Best first: dlt, Singer and Meltano, Fivetran, Airbyte, Hevo, then the names that teams give their own.
std::span<const LoaderColumnName> loaderColumnNames();

bool isNamedAsAmount(const Column &column);
/// A price, rate, balance or total: its mean matters, though its sum may mean nothing.
bool isNamedLikeMoney(const Column &column);
/// A status or stage, which may change after a row lands.
bool isNamedAsProgress(const Column &column);
/// An id, code, flag, time or period, which is a number that measures nothing.
bool isNamedAsLabel(const Column &column);
/// How good a segment it sounds: 0 is best. None if it does not sound like one.
std::optional<qsizetype> segmentRank(const Column &column);
/// 0 for `id`, or `order_id` in `orders` or `fct_orders`; 1 for `order_id` in `web_orders`; else none.
std::optional<int> keyRank(const Column &column, const QString &table);
/// It is a loader's own, or dbt's.
bool isBookkeeping(const Column &column);

} // namespace plumbline
