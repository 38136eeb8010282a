#include "demo/stories/credit_notes.h"

#include "base/files.h"
#include "base/tr.h"
#include "config/yaml/yaml_node.h"
#include "demo/dbt_player.h"
#include "demo/repository.h"
#include "demo/sqlite_writer.h"
#include "engine/workspace.h"

#include <QDir>
#include <algorithm>

namespace plumbline::demo {

namespace {

constexpr int daysOfBooks = 42;
constexpr auto booksDatabase = "/books.db";
constexpr auto accountingSystem = "/.demo/accounting.db";
constexpr auto meltanoFile = "load/meltano.yml";
constexpr auto stateId = "prod:tap-xero-to-target-sqlite";

constexpr auto meltanoText = R"(version: 1
default_environment: prod
environments:
  - name: prod
plugins:
  extractors:
    - name: tap-xero
      select:
%1  loaders:
    - name: target-sqlite
      config: {database: ../books.db}
schedules:
  - {name: nightly, extractor: tap-xero, loader: target-sqlite, interval: "0 2 * * *"}
)";

constexpr auto financeProperties = R"(version: 2

sources:
  - name: xero
    schema: main
    meta: {owner: Data platform}
    tables:
      - name: invoices
      - name: payments
      - name: credit_notes
        meta:
          plumbline: {amount: total, currency: USD}

models:
  - name: stg_xero__credit_notes
  - name: fct_net_revenue
    config:
      meta: {owner: Finance}
  - name: fct_customer_balances
    config:
      meta: {owner: Finance}
)";

constexpr auto netRevenueModel = R"({{ config(materialized='table') }}

select substr(issued_at, 1, 7) as period, sum(total) as net
from (
    select issued_at, total from {{ source('xero', 'invoices') }}
    union all
    select issued_at, -total from {{ ref('stg_xero__credit_notes') }}
) as entries
group by 1
)";

constexpr auto balancesModel = R"({{ config(materialized='table') }}

select customer_id, sum(total) as owed
from (
    select customer_id, total from {{ source('xero', 'invoices') }}
    union all
    select customer_id, -total from {{ source('xero', 'payments') }}
    union all
    select customer_id, -total from {{ ref('stg_xero__credit_notes') }}
) as entries
group by 1
)";

constexpr auto boardPackPage = R"(---
title: Board pack
---

```sql revenue
select period, net from books.net_revenue order by period
```

```sql debtors
select customer_id, owed from books.balances order by owed desc limit 10
```

<BarChart data={revenue} x=period y=net />
<DataTable data={debtors} />
)";

struct Stream
{
    QString name;
    int least = 0; ///< Documents in a day.
    int most = 0;
};

QList<Stream> streams()
{
    return {{"invoices", 150, 170}, {"payments", 120, 140}, {"credit_notes", 9, 40}};
}

QString stampOf(const QDateTime &time)
{
    return time.toString("''yyyy-MM-dd HH:mm:ss''");
}

Result<QList<Stream>> selectedStreams(const QString &folder)
{
    TRY_LET(project, readYamlFile(folder + '/' + meltanoFile, meltanoFile, RepeatedKeys::LastWins));
    const QList<YamlNode> rules = project["plugins"]["extractors"].children.value(0)["select"].children;
    QList<Stream> selected = streams();
    selected.removeIf([&](const Stream &stream) {
        return std::ranges::none_of(rules, [&](const YamlNode &rule) {
            return QDir::match(rule.text.section('.', 0, 0), stream.name);
        });
    });
    return selected;
}

/// Plays Meltano at each of `times`, by the selection on disk: each stream goes on from its bookmark. Then
/// dbt.
Result<> runMeltano(const QString &folder, const QList<QDateTime> &times)
{
    TRY_LET(selected, selectedStreams(folder));
    const auto attach = [&](const QString &file, const QString &name) -> QString {
        return "attach '" + QString(folder + file).replace('\'', "''") + "' as " + name;
    };
    QDir(folder).mkpath("load/.meltano");
    QStringList statements = {attach(accountingSystem, "xero"),
                              attach("/load/.meltano/meltano.db", "meltano"),
                              "create table if not exists meltano.state (state_id text primary key, "
                              "completed_state text, partial_state text)",
                              "create table if not exists meltano.runs (id integer primary key, job_name "
                              "text, state text, payload_flags integer, "
                              "started_at datetime, last_heartbeat_at datetime, ended_at datetime)"};
    QStringList bookmarks;
    for (const Stream &stream : streams()) {
        statements << "create table if not exists main." + stream.name +
                          " (id integer primary key, customer_id integer, total real, issued_at datetime, "
                          "_sdc_batched_at datetime)";
        bookmarks << QString("'%1', json_object('issued_at', (select max(issued_at) from main.%1))")
                         .arg(stream.name);
    }
    for (const QDateTime &time : times) {
        for (const Stream &stream : std::as_const(selected))
            statements << QString("insert into main.%1 select *, %2 from xero.%1 where issued_at <= %2 and "
                                  "id > (select coalesce(max(id), 0) from main.%1)")
                              .arg(stream.name, stampOf(time));
        statements << QString("insert into meltano.runs values (null, '%1', 'SUCCESS', 1, %2, %3, %3)")
                          .arg(stateId, stampOf(time.addSecs(-40)), stampOf(time));
    }
    statements << QString("replace into meltano.state values ('%1', json_object('singer_state', "
                          "json_object('bookmarks', json_object(%2))), '{}')")
                      .arg(stateId, bookmarks.join(", "));
    TRY(writeToDatabase(folder + booksDatabase, statements));
    return playDbtBuild(folder + "/finance", folder + booksDatabase, Build::Full, times.last());
}

Result<> runMeltanoNow(const QString &folder, Engine &engine)
{
    return runMeltano(folder, {engine.workspace().now()});
}

} // namespace

CreditNotes::CreditNotes(QString folder, const QDate &faultDay)
    : m_folder(std::move(folder)),
      m_faultDay(faultDay),
      m_nextRun(faultDay.addDays(1 - daysOfBooks), QTime(2, 0), Qt::UTC)
{
}

Story CreditNotes::story()
{
    return {"xero.credit_notes",
            Tr::tr("Credit notes"),
            Tr::tr("Every load succeeded, yet one table has stopped."),
            {Tr::tr("Run Meltano"),
             Tr::tr("Plumbline never runs your loader. Run it yourself, as the plan says."), runMeltanoNow}};
}

Files CreditNotes::files()
{
    return {{meltanoFile, QString(meltanoText).arg("        - \"*.*\"\n")},
            {"finance/dbt_project.yml", "name: finance\nversion: \"1.0\"\nprofile: finance\n"},
            {"finance/models/properties.yml", financeProperties},
            {"finance/models/stg_xero__credit_notes.sql",
             "select id, customer_id, total, issued_at\nfrom {{ source('xero', 'credit_notes') }}\n"},
            {"finance/models/fct_net_revenue.sql", netRevenueModel},
            {"finance/models/fct_customer_balances.sql", balancesModel},
            {"reports/sources/books/connection.yaml",
             "name: books\ntype: sqlite\noptions: {filename: ../../../books.db}\n"},
            {"reports/sources/books/net_revenue.sql", "select period, net from fct_net_revenue\n"},
            {"reports/sources/books/balances.sql", "select customer_id, owed from fct_customer_balances\n"},
            {"reports/pages/board-pack.md", boardPackPage}};
}

Result<> CreditNotes::issueUntil(const QDateTime &now) const
{
    // On the day of the fault, 211 notes of 228.00 and one of 192.00 come to 48,300.
    constexpr int notesOfTheFault = 212;
    QStringList statements;
    for (const Stream &stream : streams()) {
        const QString isFault =
            stream.name == "credit_notes" ? "day = " + QString::number(daysOfBooks) : "false";
        const QString midnight =
            QString::number(m_faultDay.addDays(-daysOfBooks).startOfDay(Qt::UTC).toSecsSinceEpoch());
        statements << QString("create table %1 as %2 select row_number() over (order by n) as id, 1 + %3 as "
                              "customer_id, "
                              "case when %4 then iif(slot = 0, 192, 228) else 150 + %5 end as total, "
                              "datetime(%6 + day * 86400 + iif(%4, 13 * 3600 + slot * 60, 9 * 3600 + slot * "
                              "8 * 3600 / count), 'unixepoch') as issued_at "
                              "from (select *, iif(%4, %7, %8) as count from (select n, n / 256 as day, n % "
                              "256 as slot from numbers)) "
                              "where slot < count and issued_at <= %9")
                          .arg(stream.name, withNumbers(0, (daysOfBooks + 3) * 256 - 1), scattered("n", 90),
                               isFault, scattered("n + 7", 160), midnight, QString::number(notesOfTheFault),
                               QString::number(stream.least) + " + " +
                                   scattered("day + 11", stream.most - stream.least + 1),
                               stampOf(now));
    }
    return writeToDatabase(m_folder + accountingSystem, statements);
}

Result<> CreditNotes::runUntil(const QDateTime &time)
{
    const QDateTime commitAt(m_faultDay, QTime(11, 20), Qt::UTC);
    if (m_nextRun > commitAt && m_nextRun.addDays(-1) < commitAt && m_nextRun <= time) {
        TRY(writeFile(
            m_folder + '/' + meltanoFile,
            QString(meltanoText)
                .arg("        # Only what the models read.\n        - invoices.*\n        - payments.*\n")
                .toUtf8()));
        TRY(commitFiles(m_folder, "Load only the streams that we use", commitAt));
    }
    QList<QDateTime> runs;
    for (; m_nextRun <= time; m_nextRun = m_nextRun.addDays(1))
        runs << m_nextRun;
    return runs.isEmpty() ? Result<>() : runMeltano(m_folder, runs);
}

} // namespace plumbline::demo
