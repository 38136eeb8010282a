#include "lifecycle/cost/billing.h"

#include "base/tr.h"
#include "connectors/sources/cost_explorer.h"
#include "sql/tokens.h"

namespace plumbline {
namespace {

SpendDays withoutEmptyLines(const SpendByDay &byDay)
{
    SpendDays days;
    for (const auto &[day, lines] : byDay.asKeyValueRange()) {
        days[day] = lines.values();
        days[day].removeIf([](const SpendLine &line) { return line.quantity == 0; });
    }
    return days;
}

Result<SpendDays> readAwsBill(const BillReading &reading)
{
    constexpr int daysForecast = 30;
    Bill &bill = reading.bill;
    const QDate today = reading.now.date();
    CostExplorer explorer(reading.connection, reading.timeLimit);
    const auto count =
        qScopeGuard([&] { bill.requests[today.toString(Qt::ISODate)] += explorer.requestsSent(); });
    TRY_LET(costs, explorer.costs(reading.from, today.addDays(1)));
    bill.unit = costs.value(0, {.currency = "USD"}).currency;
    bill.price.reset();
    bill.settledUntil = firstUnsettledDay(reading.now, std::chrono::hours(24));
    SpendByDay days;
    for (const ServiceCost &cost : std::as_const(costs)) {
        TRY_LET(quantity, billedQuantity(cost.amount));
        addSpend(days[cost.day], {.kind = SpendKind::Service, .name = cost.service, .quantity = quantity});
    }
    // It changes once a day. Without it, the costs are still of use.
    if (bill.readAt.date() != today) {
        const auto forecast = explorer.forecast(today, today.addDays(daysForecast));
        bill.forecast.clear();
        bill.forecastFailure = forecast ? QString() : forecast.error().message;
        for (const ServiceCost &day : forecast ? *forecast : QList<ServiceCost>())
            bill.forecast[day.day.toString(Qt::ISODate)] = billionthsOf(day.amount).value_or(0);
    }
    return withoutEmptyLines(days);
}

Result<SpendDays> readQueriedBill(const BillReading &reading)
{
    TRY_LET(warehouse, Result(reading.warehouse));
    reading.bill.unit = reading.settings.currency;
    reading.bill.settledUntil = firstUnsettledDay(reading.now, std::chrono::hours(24));
    Tokens tokens = tokenize(reading.settings.query);
    if (tokens.value(tokens.size() - 1).is(";"))
        tokens.removeLast();
    const QString day = "substr(" + warehouse->dialect().text("billed.day") + ", 1, 10)";
    // SQLite alone sums what is no number, without a word.
    const QString isNoNumber =
        reading.connection.type == "sqlite" ? "cast(billed.amount as numeric) <> billed.amount" : "1 = 0";
    TRY_LET(rows,
            warehouse->select("select " + day + " as billed_day, billed.item, count(case when " + isNoNumber +
                              " then 1 end) as texts,\n    sum(billed.amount) as amount\nfrom (" +
                              plainTextOf(reading.settings.query, tokens) + ") as billed\nwhere " + day +
                              " >= '" + reading.from.toString(Qt::ISODate) + "' or coalesce(" + day +
                              ", '') not like '____-__-__'\ngroup by 1, 2"));
    SpendByDay days;
    for (const QStringList &row : std::as_const(rows.rows)) {
        const QDate billed = QDate::fromString(row[0], Qt::ISODate);
        if (!billed.isValid() || row[0].count('-') != 2)
            return Error{Tr::tr("Its `day` must be a date.")};
        if (row[2] != "0")
            return Error{Tr::tr("Its `amount` must be a number, and on %1 it is not.").arg(row[0])};
        TRY_LET(quantity, billedQuantity(row[3]));
        SpendLine line =
            row[1] == "idle" ? SpendLine{SpendKind::Idle} : reading.attribution.lineOf({}, row[1]);
        line.quantity = quantity;
        addSpend(days[billed], line);
    }
    return withoutEmptyLines(days);
}

} // namespace

Result<SpendDays> readBill(const BillReading &reading)
{
    const QString &type = reading.connection.type;
    reading.bill.platform = reading.settings.query.isEmpty() ? type : "query";
    reading.bill.perUnit = Bill::billionth;
    if (!reading.settings.query.isEmpty())
        return readQueriedBill(reading);
    if (type == "aws_cost")
        return readAwsBill(reading);
    if (type != "snowflake" && type != "bigquery")
        return Error{Tr::tr("Plumbline reads the bills of Snowflake, BigQuery and AWS. For another "
                            "warehouse, give a `query` with the columns `day`, `item` and `amount`.")};
    return type == "snowflake" ? readSnowflakeBill(reading) : readBigQueryBill(reading);
}

Result<std::optional<qint64>> readsByOthers(Warehouse &warehouse, const Connection &connection,
                                            const CostSettings &settings, const Relation &table,
                                            const QDateTime &now)
{
    const bool isSnowflake = connection.type == "snowflake";
    if (!isSnowflake && connection.type != "bigquery")
        return std::nullopt;
    const Dialect &dialect = warehouse.dialect();
    TRY_LET(history, isSnowflake ? QString("snowflake.account_usage.query_history")
                                 : bigQueryJobsView(connection, settings, dialect));
    const QString text = isSnowflake ? "query_text" : "query";
    const QStringList conditions = {
        duringDays(dialect, isSnowflake ? "START_TIME" : "creation_time", now.date().addDays(-30),
                   now.date().addDays(1)),
        isSnowflake ? "coalesce(query_tag, '') <> 'plumbline'"
                    : "not exists (select 1 from unnest(labels) as label where "
                      "label.value = 'plumbline' or label.key = 'dbt_invocation_id')",
        "lower(" + text + ") like " + dialect.literal('%' + table.table.toLower() + '%'),
        text + " not like '%\"node_id\"%'"};
    TRY_LET(rows, warehouse.select("select count(*) as query_count from " + history + "\nwhere " +
                                   conditions.join("\n    and ")));
    return rows.count("query_count");
}

QString dayNumberOf(const Dialect &dialect, const QString &column)
{
    return dialect.floor(dialect.epochSeconds({column, ColumnKind::TimestampWithZone}) + " / 86400");
}

QString duringDays(const Dialect &dialect, const QString &column, const QDate &from, const QDate &until)
{
    const Column time{column, ColumnKind::TimestampWithZone};
    return dialect.atOrAfter(time, from.startOfDay(Qt::UTC)) + " and not (" +
           dialect.atOrAfter(time, until.startOfDay(Qt::UTC)) + ')';
}

QDate dayOfNumber(qint64 number)
{
    return QDate(1970, 1, 1).addDays(number);
}

Result<SpendDays>
readByWeek(const BillReading &reading,
           const std::function<Result<>(const QDate &from, const QDate &until, SpendByDay &)> &read)
{
    constexpr int daysAtOnce = 7;
    SpendByDay days;
    for (QDate from = reading.from; from <= reading.now.date(); from = from.addDays(daysAtOnce))
        TRY(read(from, from.addDays(daysAtOnce), days));
    return withoutEmptyLines(days);
}

Result<qint64> billedQuantity(const QString &decimal)
{
    const auto quantity = decimal.isNull() ? 0 : billionthsOf(decimal);
    if (!quantity)
        return Error{Tr::tr("An amount of its bill is no number, or is above ten million.")};
    return *quantity;
}

QDate firstUnsettledDay(const QDateTime &now, Seconds lag)
{
    return now.toUTC().addSecs(-lag.count()).date();
}

} // namespace plumbline
