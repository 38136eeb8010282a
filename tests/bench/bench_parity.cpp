#include "support/plumb_user.h"
#include "support/postgres_server.h"
#include "support/warehouse_owner.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <benchmark/benchmark.h>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

/// The same rows in real PostgreSQL and DuckDB, under other types, zones and collations; but for three.
struct Copies
{
    std::unique_ptr<PostgresServer> server;
    WarehouseOwner lake;
    PlumbUser user;
    QStringList altered;

    Result<> prepare(qint64 rows)
    {
        const QString fill =
            QString("insert into orders select n, 'C' || (n * 7919 % 100003), (n % 99991) * 0.01, "
                    "case when n % 11 > 0 then n % 256 * 0.00390625e0 end, "
                    "timestamptz '2026-01-01 00:00:00+00' + n * interval '3 seconds', "
                    "case n % 4 when 0 then 'Zoë' when 1 then 'ZOË ' when 2 then '' end "
                    "from generate_series(1::bigint, %2) as numbers(n);")
                .replace("%2)", QString::number(rows) + ')');
        altered = {QString::number(rows / 1000), QString::number(rows / 2 + 1), QString::number(rows - 2)};
        TRY_LET(started, PostgresServer::start());
        server = std::move(started);
        TRY(server->execute(
            "postgres", "alter database postgres set timezone = 'Asia/Kolkata';"
                        "create table orders (id bigint, customer text, amount numeric(12, 2), share float8, "
                        "placed_at timestamptz, note text);" +
                            fill + "alter table orders add primary key (id)"));
        TRY(server->execute("postgres", "vacuum analyze"));
        TRY_LET(options, lake.reset("duckdb", user.path()));
        TRY(lake.execute(
            "create table orders (id integer, customer varchar, amount decimal(18, 4), share double, "
            "placed_at timestamptz, note varchar collate nocase);" +
            fill + "update orders set amount = amount - 0.01 where id = " + altered[0] +
            "; update orders set note = lower(note) where id = " + altered[1] +
            "; update orders set placed_at = placed_at + interval '1 millisecond' where id = " + altered[2]));
        user.environment["SHOP_PASSWORD"] = server->password();
        user.write(
            "plumbline.yml",
            QString(
                "version: 1\nconnections:\n  lake: {type: duckdb, path: '%1'}\n  shop: {type: postgres, "
                "host: 127.0.0.1, port: %2, database: postgres, user: %3, password: 'env:SHOP_PASSWORD'}\n")
                .arg(options["path"], QString::number(server->port()), server->user()));
        return {};
    }
};

void postgresToDuckDb(benchmark::State &state)
{
    Copies copies;
    if (const auto prepared = copies.prepare(state.range(0)); !prepared)
        return state.SkipWithError(qPrintable(prepared.error().message));
    for ([[maybe_unused]] const auto iteration : state) {
        const Finished compared =
            copies.user.plumb({"parity", "shop:public.orders", "lake:main.orders", "--json"});
        const QJsonDocument reply = QJsonDocument::fromJson(compared.out.toUtf8());
        QStringList keys;
        for (const QJsonValue difference : reply["differences"]["keys"].toArray())
            keys << difference["key"][0].toString();
        if (!std::ranges::is_permutation(keys, copies.altered))
            return state.SkipWithError(
                qPrintable("It did not name the three keys: " + compared.err + compared.out.right(2000)));
        state.counters["rows_sent"] = reply["rows_read"].toDouble();
        state.counters["percent_sent"] =
            100 * reply["rows_read"].toDouble() / static_cast<double>(state.range(0));
    }
}

} // namespace

BENCHMARK(postgresToDuckDb)
    ->Arg(500'000)
    ->Arg(5'000'000)
    ->UseRealTime()
    ->Iterations(3)
    ->Unit(benchmark::kSecond);

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
