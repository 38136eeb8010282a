#include "demo/project_files.h"

#include "base/json.h"
#include "base/times.h"

#include <QLocale>

namespace plumbline::demo {
namespace {

constexpr auto settingsText =
    R"(# The demo: a course platform that pays its instructors 30 percent of each enrollment.
version: 1
connections:
  warehouse: {type: sqlite, path: warehouse.db}
projects:
  - {type: dbt, path: transform, connection: warehouse}
monitors:
  - table: raw.enrollments
    time: _dlt_load_id
    every: 1d
  - table: fct_enrollments
    time: created_at
    every: 1d
    delay: 7h   # built at 06:00
    metrics: {royalties: sum(royalty_amount)}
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
)";

constexpr auto dbtProjectText = R"(name: courses
version: "1.0"
profile: courses
)";

constexpr auto modelText = R"({{
    config(
        materialized='incremental',
        unique_key='enrollment_id'
    )
}}

select
    enrollment_id,
    instructor_id,
    channel,
    round(price * 0.30, 2) as royalty_amount,
    created_at
from {{ source('raw', 'enrollments') }}

{% if is_incremental() %}
where created_at > (select max(created_at) from {{ this }})
{% endif %}
)";

constexpr auto propertiesText = R"(version: 2

sources:
  - name: raw
    schema: main
    meta: {owner: Data platform}
    tables:
      - {name: enrollments, identifier: raw_enrollments}

models:
  - name: fct_enrollments
    config:
      meta:
        owner: Analytics engineering
        plumbline: {amount: royalty_amount, currency: USD}

exposures:
  - name: royalties_dashboard
    label: %1
    type: dashboard
    owner: {name: Finance}
    depends_on: [ref('fct_enrollments')]
  - name: payouts_monthly
    type: application
    owner: {name: Payments}
    depends_on: [ref('fct_enrollments')]
    config:
      meta:
        plumbline: {schedule: "0 9 1 * *", money: true}
)";

constexpr auto manifestText = R"({
  "metadata": {"dbt_schema_version": "https://schemas.getdbt.com/dbt/manifest/v12.json",
               "project_name": "courses", "adapter_type": "sqlite", "generated_at": %1},
  "sources": {
    "source.courses.raw.enrollments": {
      "resource_type": "source", "package_name": "courses", "source_name": "raw", "name": "enrollments",
      "schema": "main", "identifier": "raw_enrollments", "relation_name": "main.raw_enrollments",
      "source_meta": {"owner": "Data platform"}}},
  "nodes": {
    "model.courses.fct_enrollments": {
      "resource_type": "model", "package_name": "courses", "name": "fct_enrollments", "language": "sql",
      "original_file_path": "models/fct_enrollments.sql",
      "schema": "main", "alias": "fct_enrollments", "relation_name": "main.fct_enrollments",
      "config": {"materialized": "incremental", "unique_key": "enrollment_id",
                 "meta": {"owner": "Analytics engineering", "plumbline": {"amount": "royalty_amount", "currency": "USD"}}},
      "depends_on": {"nodes": ["source.courses.raw.enrollments"]},
      "raw_code": %2}},
  "exposures": {
    "exposure.courses.royalties_dashboard": {
      "resource_type": "exposure", "package_name": "courses", "name": "royalties_dashboard", "label": %3,
      "type": "dashboard", "owner": {"name": "Finance"}, "depends_on": {"nodes": ["model.courses.fct_enrollments"]}},
    "exposure.courses.payouts_monthly": {
      "resource_type": "exposure", "package_name": "courses", "name": "payouts_monthly", "type": "application",
      "owner": {"name": "Payments"}, "depends_on": {"nodes": ["model.courses.fct_enrollments"]},
      "config": {"meta": {"plumbline": {"schedule": "0 9 1 * *", "money": true}}}}}
})";

} // namespace

QString dashboardLabel(const QDate &importDay)
{
    return QLocale::c().monthName(importDay.month()) + " royalties";
}

QMap<QString, QString> projectFiles(const QMap<QString, QString> &keys, const QDate &importDay)
{
    return {{".gitignore", ".demo/\n.plumbline/\ntarget/\nwarehouse.db*\nreceipt.json\n"},
            {"plumbline.yml", QString(settingsText).arg(keys["owner"], keys["lead"])},
            {"transform/dbt_project.yml", dbtProjectText},
            {propertiesFile, QString(propertiesText).arg(dashboardLabel(importDay))},
            {modelFile, modelText}};
}

QJsonObject manifest(const QString &model, const QDateTime &now, const QString &dashboardLabel)
{
    const auto quoted = [](const QString &text) { return QString::fromUtf8(canonicalJson(text)); };
    return *parseJsonObject(
        QString(manifestText).arg(quoted(toRfc3339(now)), quoted(model), quoted(dashboardLabel)).toUtf8());
}

} // namespace plumbline::demo
