#include "demo/settings_file.h"

namespace plumbline::demo {

QString settingsFile(const QString &ownerKey, const QString &leadKey, const QDate &trainedOn)
{
    return QString(
               R"(# The demo: a course platform, its books, and a trip service. SQLite stands in for each warehouse.
version: 1
connections:
  warehouse: {type: sqlite, path: warehouse.db}
  books: {type: sqlite, path: books.db}
  rides: {type: sqlite, path: rides.db}
  lake: {type: sqlite, path: lake.db}   # where the books are moving
projects:
  - {type: dbt, path: transform, connection: warehouse}
  - {type: meltano, path: load, connection: books}
  - {type: dbt, path: finance, connection: books}
  - {type: evidence, path: reports, connection: books}
  - {type: singlestore, path: rides, connection: rides}
# The job trip_health reports on the trips. Refunds are only compared with their model.
watch: {connections: [], exclude: [raw.refunds, fct_refunds, rpt_refund_trends]}
monitors:
  - table: raw.enrollments
    connection: warehouse
    time: _dlt_load_id
    every: 1d
  - table: fct_enrollments
    connection: warehouse
    time: created_at
    every: 1d
    delay: 7h   # built at 06:00
    fresh_within: 26h
    metrics: {sales: sum(price)}
  - table: xero.credit_notes
    connection: books
    time: issued_at
    load_time: _sdc_batched_at
    every: 1d
    delay: 3h   # loaded at 02:00
readers:
  - {name: board-pack, reads: [], schedule: "30 9 * * *", owner: Finance}
  - {name: drivers_app, kind: app, reads: [trip_earnings], owner: Operations}
  - {name: driver_payouts, reads: [trip_earnings], schedule: "0 3 * * *", money: true, owner: Payments}
  - name: late_payer_model
    owner: Finance
    features: {invoice_size: [xero.invoices.total]}
    training: {from: %3, to: %4}
definitions:
  sales: {table: fct_enrollments, connection: warehouse, value: sum(price), time: created_at, description: What learners paid.}
  refunded: {table: fct_refunds, connection: warehouse, value: sum(refund_amount), time: refunded_at, description: What they got back.}
  net_sales: {formula: 'sales - coalesce(refunded, 0)', owner: Finance}
  refund_rate: {ratio: [refunded, sales], owner: Finance}
privacy: {personal: ["xero.*.customer_id"]}
cost:
  warehouse:   # Snowflake and BigQuery need no query
    query: select day, item, amount from billing_export
    owners: {bi-tool: Finance}
policy:
  people:
    owner: {key: "%1"}
    lead: {key: "%2"}
  admins: [owner]
  domains:
    finance: {assets: ["*"], level: L2, approvers: [owner], escalate_to: [lead], expires_after: 2d}
  jobs:
    # With real dbt: [dbt, build, --full-refresh, --select, fct_enrollments, --target, prod]
    rebuild_enrollments: {command: [plumb, demo, ., --rebuild], rebuilds: [fct_enrollments]}
    rebuild_refunds: {command: [plumb, demo, ., --rebuild], rebuilds: [fct_refunds]}
)")
        .arg(ownerKey, leadKey, trainedOn.addDays(-20).toString(Qt::ISODate),
             trainedOn.toString(Qt::ISODate));
}

} // namespace plumbline::demo
