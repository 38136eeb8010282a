#include "demo/stories/royalties.h"

#include "base/tr.h"
#include "demo/dbt_player.h"
#include "demo/sqlite_writer.h"

#include <QLocale>

namespace plumbline::demo {

namespace {

constexpr int daysOfEnrollments = 49;
constexpr auto coursesDatabase = "/warehouse.db";
constexpr auto coursesProject = "/transform";

constexpr auto enrollmentsModel = R"({{
    config(
        materialized='incremental',
        unique_key='enrollment_id'
    )
}}

select
    enrollment_id,
    instructor_id,
    channel,
    price,
    created_at
from {{ source('raw', 'enrollments') }}

{% if is_incremental() %}
where created_at > (select max(created_at) from {{ this }})
{% endif %}
)";

constexpr auto refundsModel = R"({{ config(materialized='incremental', unique_key='refund_id') }}

select refund_id, refund_amount, refunded_at
from {{ source('raw', 'refunds') }}

{% if is_incremental() %}
where refunded_at > (select max(refunded_at) from {{ this }})
{% endif %}
)";

constexpr auto forgottenModel = R"({{ config(materialized='table') }}

select substr(refunded_at, 1, 10) as refunded_on, count(*) as refunds
from {{ source('raw', 'refunds') }}
group by 1
)";

constexpr auto coursesProperties = R"yaml(version: 2

sources:
  - name: raw
    schema: main
    meta: {owner: Data platform}
    tables:
      - {name: enrollments, identifier: raw_enrollments}
      - {name: refunds, identifier: raw_refunds}

models:
  - name: fct_enrollments
    config:
      meta: {owner: Analytics engineering}
  - name: fct_refunds
    config:
      meta:
        owner: Analytics engineering
        plumbline: {amount: refund_amount, currency: USD}
  - name: rpt_refund_trends
    config:
      meta: {owner: Analytics engineering}

exposures:
  - name: royalties_dashboard
    label: %1 royalties
    type: dashboard
    owner: {name: Finance}
    depends_on: [ref('fct_enrollments')]
  - name: payouts_monthly
    type: application
    owner: {name: Payments}
    depends_on: [ref('fct_enrollments')]
    config:
      meta:
        plumbline: {schedule: "0 9 %2 * *", money: true, amount: "round(price * 0.3, 2)", currency: USD}
  - name: refunds_report
    label: Weekly refunds
    type: dashboard
    owner: {name: Support}
    depends_on: [ref('fct_refunds')]
)yaml";

QDateTime importBefore(const QDateTime &build)
{
    return {build.date().addDays(-1), QTime(21, 0), Qt::UTC};
}

/// The first of the month, unless that is so near that the payout would have to be held: another story tells
/// that.
int payDayAfter(QDate today)
{
    return today.day() > 25 || today.day() < 4 ? 15 : 1;
}

/// One an hour; and once, a card issuer's 38 of the week before.
QStringList refundsUntil(const QDateTime &time, const QDateTime &lateAt)
{
    const qint64 lateHour = lateAt.toSecsSinceEpoch() / 3600;
    const QString insert = "insert or ignore into raw_refunds select ";
    QStringList statements = {
        "create table if not exists raw_refunds (refund_id integer primary key, refund_amount real, "
        "refunded_at text, _dlt_load_id text)",
        withNumbers(lateHour - 24LL * 14, time.toSecsSinceEpoch() / 3600) + insert +
            "n, 29, datetime(n * 3600 - 1200, 'unixepoch'), (n * 3600) || '.104729' from numbers"};
    if (time >= lateAt)
        statements << withNumbers(1, 38) + insert +
                          QString("n, 39, datetime((%1 - 48 - 3 * n) * 3600, 'unixepoch'), (%1 * 3600) || "
                                  "'.104729' from numbers")
                              .arg(lateHour);
    return statements;
}

} // namespace

Royalties::Royalties(QString folder, const QDateTime &badBuildAt)
    : m_folder(std::move(folder)),
      m_badBuildAt(badBuildAt),
      m_loader(m_folder + coursesDatabase, badBuildAt.date().addDays(-daysOfEnrollments).startOfDay(Qt::UTC),
               importBefore(badBuildAt), badBuildAt)
{
}

Story Royalties::story()
{
    return {"fct_enrollments", Tr::tr("Royalties"), Tr::tr("Every build passed, yet rows are missing.")};
}

Files Royalties::files() const
{
    return {{"transform/dbt_project.yml", "name: courses\nversion: \"1.0\"\nprofile: courses\n"},
            {"transform/models/properties.yml",
             QString(coursesProperties)
                 .arg(QLocale::c().monthName(importBefore(m_badBuildAt).date().month()),
                      QString::number(payDayAfter(m_badBuildAt.date())))},
            {"transform/models/fct_enrollments.sql", enrollmentsModel},
            {"transform/models/fct_refunds.sql", refundsModel},
            {"transform/models/rpt_refund_trends.sql", forgottenModel}};
}

Result<> Royalties::loadUntil(const QDateTime &time)
{
    TRY(m_loader.loadUntil(time));
    return writeToDatabase(m_folder + coursesDatabase,
                           refundsUntil(time, importBefore(m_badBuildAt).addDays(-1)));
}

Result<> Royalties::loadAndBuild(const QDateTime &time)
{
    TRY(loadUntil(time));
    return playDbtBuild(m_folder + coursesProject, m_folder + coursesDatabase,
                        std::exchange(m_isBuilt, true) ? Build::Incremental : Build::Full, time);
}

Result<> Royalties::rebuild(const QString &folder, const QDateTime &now)
{
    return playDbtBuild(folder + coursesProject, folder + coursesDatabase, Build::Full, now);
}

} // namespace plumbline::demo
