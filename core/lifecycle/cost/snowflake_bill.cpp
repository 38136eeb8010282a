#include "lifecycle/cost/billing.h"

namespace plumbline {
namespace {

/// Snowflake drops a comment that comes first, so dbt puts its own last there. Some packages write the same
/// into the tag.
constexpr auto snowflakeQueries = R"(with charged as (
    select query_id, %1 as day_number, warehouse_name, query_tag, credits_attributed_compute as credits
    from snowflake.account_usage.query_attribution_history where %2
), written as (
    select query_id, regexp_substr(query_text, %3, 1, 1, 'e') as node
    from snowflake.account_usage.query_history where %2 and query_text like '%node_id%'
)
select day_number, warehouse_name,
    coalesce(nullif(node, ''), nullif(regexp_substr(query_tag, %3, 1, 1, 'e'), '')) as node_id,
    case when length(query_tag) <= 60 and query_tag not like '{%' then query_tag end as plain_tag,
    sum(credits) as credits
from charged left join written on written.query_id = charged.query_id
group by 1, 2, 3, 4)";

constexpr auto snowflakeMetering = R"(select %1 as day_number, warehouse_name, sum(credits_used) as credits,
    sum(credits_used_compute - credits_attributed_compute_queries) as idle_credits,
    sum(credits_used_cloud_services) as service_credits
from snowflake.account_usage.warehouse_metering_history where %2
group by 1, 2)";

constexpr auto snowflakePools = R"(select warehouse_name, max_by(warehouse_size, start_time) as latest_size,
    max(bytes_spilled_to_remote_storage) as spilled
from snowflake.account_usage.query_history where %1 and warehouse_size is not null
group by 1)";

Result<> readSnowflakeWeek(const BillReading &reading, Warehouse &warehouse, const QString &during,
                           SpendByDay &days)
{
    const QString day = dayNumberOf(warehouse.dialect(), "START_TIME");
    TRY_LET(metered, warehouse.select(QString(snowflakeMetering).arg(day, during)));
    TRY_LET(queries, warehouse.select(QString(snowflakeQueries).arg(day, during, nodeIdPattern)));
    // The total is the meter's. Whatever else is known of it is taken from what is unattributed.
    const auto take = [&](const QStringList &row, SpendLine line, const QString &credits) -> Result<> {
        TRY_LET(quantity, billedQuantity(credits));
        QMap<QString, SpendLine> &lines = days[dayOfNumber(row[0].toLongLong())];
        line.pool = row[1];
        line.quantity = quantity;
        addSpend(lines, line);
        addSpend(lines, {.pool = row[1], .quantity = -quantity});
        return {};
    };
    for (const QStringList &row : std::as_const(metered.rows)) {
        TRY_LET(total, billedQuantity(row[2]));
        addSpend(days[dayOfNumber(row[0].toLongLong())], {.pool = row[1], .quantity = total});
        TRY(take(row, {SpendKind::Idle}, row[3]));
        TRY(take(row, {SpendKind::Overhead}, row[4]));
    }
    for (const QStringList &row : std::as_const(queries.rows))
        TRY(take(row, reading.attribution.lineOf(row[2], row[3]), row[4]));
    return {};
}

} // namespace

Result<SpendDays> readSnowflakeBill(const BillReading &reading)
{
    TRY_LET(warehouse, Result(reading.warehouse));
    Bill &bill = reading.bill;
    bill.unit = "credits";
    // That of QUERY_ATTRIBUTION_HISTORY, the slowest of the three views.
    bill.settledUntil = firstUnsettledDay(reading.now, std::chrono::hours(8));
    const auto during = [&](const QDate &from, const QDate &until) {
        return duringDays(warehouse->dialect(), "START_TIME", from, until);
    };
    const QDate today = reading.now.date();
    TRY_LET(pools,
            warehouse->select(QString(snowflakePools).arg(during(today.addDays(-14), today.addDays(1)))));
    bill.pools.clear();
    for (const QStringList &row : std::as_const(pools.rows))
        bill.pools.insert(row[0], {row[1], row[2].toDouble() > 0});
    return readByWeek(reading, [&](const QDate &from, const QDate &until, SpendByDay &days) {
        return readSnowflakeWeek(reading, *warehouse, during(from, until), days);
    });
}

} // namespace plumbline
