#include "lifecycle/cost/billing.h"

#include "base/tr.h"

namespace plumbline {
namespace {

/// A script's bytes are its statements' too, so it counts for nothing itself. It alone has dbt's comment.
constexpr auto bigQueryJobs = R"(with labelled as (
    select job_id, parent_job_id, statement_type, total_bytes_billed, creation_time,
        coalesce(nullif(regexp_extract(query, %4), ''),
            (select max(label.value) from unnest(labels) as label where label.key = 'node_id')) as node_id,
        coalesce(
            (select max(label.value) from unnest(labels) as label
                where label.key = 'application' and label.value = 'plumbline'),
            (select max(label.value) from unnest(labels) as label where label.key = %5)) as plain_tag
    from %1 where %2 and job_type = 'QUERY'
), billed as (
    select *, %6 as day_number from labelled where %3 and coalesce(statement_type, '') <> 'SCRIPT'
)
select billed.day_number, coalesce(billed.node_id, script.node_id) as node_id,
    coalesce(billed.plain_tag, script.plain_tag) as plain_tag, sum(billed.total_bytes_billed) as bytes_billed
from billed left join labelled as script on script.job_id = billed.parent_job_id
group by 1, 2, 3)";

} // namespace

Result<QString> bigQueryJobsView(const Connection &connection, const CostSettings &settings,
                                 const Dialect &dialect)
{
    const QString region =
        (settings.region.isEmpty() ? connection.options.value("location") : settings.region).toLower();
    if (region.isEmpty())
        return Error{Tr::tr(
            "BigQuery lists its jobs by region. Give `region` here, or `location` in the connection.")};
    const QString project =
        connection.options.value("execution_project", connection.options.value("project"));
    return QString(dialect.identifier(project) + '.' +
                   dialect.identifier(region.startsWith("region-") ? region : "region-" + region) +
                   ".INFORMATION_SCHEMA.JOBS");
}

Result<SpendDays> readBigQueryBill(const BillReading &reading)
{
    TRY_LET(warehouse, Result(reading.warehouse));
    const Dialect &dialect = warehouse->dialect();
    TRY_LET(jobs, bigQueryJobsView(reading.connection, reading.settings, dialect));
    reading.bill.unit = "TiB";
    reading.bill.perUnit = qint64(1) << 40;
    // A query can run for six hours, and is billed at its end.
    reading.bill.settledUntil = firstUnsettledDay(reading.now, std::chrono::hours(6));
    return readByWeek(reading, [&](const QDate &from, const QDate &until, SpendByDay &days) -> Result<> {
        const auto since = [&](const QDate &first) {
            return duringDays(dialect, "creation_time", first, until);
        };
        TRY_LET(rows, warehouse->select(QString(bigQueryJobs)
                                            .arg(jobs, since(from.addDays(-1)), since(from), nodeIdPattern,
                                                 dialect.literal(reading.settings.label),
                                                 dayNumberOf(dialect, "creation_time"))));
        for (const QStringList &row : std::as_const(rows.rows)) {
            SpendLine line = reading.attribution.lineOf(row[1], row[2]);
            line.quantity = row[3].toLongLong();
            addSpend(days[dayOfNumber(row[0].toLongLong())], line);
        }
        return {};
    });
}

} // namespace plumbline
